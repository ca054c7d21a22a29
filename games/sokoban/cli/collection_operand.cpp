#include "games/sokoban/cli/collection_operand.h"

#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/reader.h"

namespace quartet::sokoban {

QCommandLineOption encodingOption() {
    return {"encoding", "Read the file in this encoding, such as GBK, instead of guessing.",
            "NAME"};
}

Collection collectionFor(const cli::Invocation& call) {
    const QString& path = call.operands.front();
    const Source source = sourceAt(path);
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

QString complaintAbout(const Collection& collection, int number) {
    return QString("level %1 cannot be played. %2")
        .arg(number)
        .arg(collection.levels[number - 1].problem);
}

} // namespace quartet::sokoban
