#include "games/sokoban/cli/collection_operand.h"

#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/reader.h"

#include <QDir>

#include <set>

namespace quartet::sokoban {
namespace {

Collection collectionIn(const Source& source, const cli::Invocation& call) {
    const QString& path = call.operands.front();
    try {
        Collection collection = readSource(source, call.flags.value("encoding")).collection;
        if (collection.isEncodingGuessed) {
            call.flags.complain(path + ": its encoding was guessed; if titles look wrong, name it "
                                       "with --encoding");
        }
        return collection;
    } catch (const InvalidData& error) {
        refuse(path + ": " + QString::fromUtf8(error.what()));
    }
}

bool hasBoardsOfItsOwn(const SourceFile& file, const Collection& folder) {
    Collection held;
    try {
        held = readCollection(file.bytes);
    } catch (const InvalidData&) {
        return false; // It has no level to lose.
    }
    std::set<std::string_view> boards;
    for (const Entry& level : folder.levels) {
        boards.insert(level.rows);
    }
    return !std::ranges::all_of(held.levels,
                                [&](const Entry& level) { return boards.contains(level.rows); });
}

} // namespace

QCommandLineOption encodingOption() {
    return {"encoding", "Read the file in this encoding, such as GBK, instead of guessing.",
            "NAME"};
}

Collection collectionFor(const cli::Invocation& call) {
    return collectionIn(sourceAt(call.operands.front(), call.folder.databaseFile()), call);
}

Collection collectionFor(const cli::Invocation& call, const QString& output) {
    Source source = sourceAt(call.operands.front(), call.folder.databaseFile());
    const QDir folder(call.operands.front());
    const QString target = QFileInfo(output).canonicalFilePath();
    std::optional<SourceFile> replaced;
    if (source.isFolder && !target.isEmpty()) {
        source.files.removeIf([&](const SourceFile& file) {
            const bool isOutput = QFileInfo(folder, file.name).canonicalFilePath() == target;
            if (isOutput) {
                replaced = file;
            }
            return isOutput;
        });
    }
    Collection collection = collectionIn(source, call);
    if (replaced && hasBoardsOfItsOwn(*replaced, collection)) {
        refuse(output + " has levels that no other file of the folder has; remove it, or write to "
                        "another name");
    }
    return collection;
}

QString complaintAbout(const Collection& collection, int number) {
    return QString("level %1 cannot be played. %2")
        .arg(number)
        .arg(collection.levels[number - 1].problem);
}

} // namespace quartet::sokoban
