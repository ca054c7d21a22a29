#include "games/sokoban/levels/importer.h"

#include "common/storage/cause.h"
#include "common/storage/sqlite_names.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/zip.h"

namespace quartet::sokoban {
namespace {

bool isSolutionFile(const QString& name) {
    return name.endsWith(".sol", Qt::CaseInsensitive);
}

} // namespace

bool Importer::isNeededFor(const QStringList& paths) {
    const QFileInfo first(paths.value(0));
    QFile file(first.filePath());
    return paths.size() > 1 || first.isDir() ||
           (first.isFile() && file.open(QIODevice::ReadOnly) && isZip(file.read(4)));
}

Importer::Importer(Library& library, const QStringList& paths)
    : library_(library), earlier_(library.shelves()) {
    for (const QString& path : paths) {
        const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        if (info.isDir()) {
            walks_.emplace_back(QDir(info.filePath()));
        } else {
            files_.push_back(fileAt({info.dir().dirName(), info.path()},
                                    {info.fileName(), info.filesystemFilePath()}));
        }
    }
}

Importer::File Importer::fileAt(const Folder& folder, const ListedFile& file) const {
    return {folder, file.name, [path = file.path, database = library_.dataFolder().databaseFile()] {
                return belongsToSqlite(path, database) ? std::nullopt : readIfText(path, mostBytes);
            }};
}

std::optional<int> Importer::step() {
    if (!walks_.empty()) {
        attempt({}, [this] { listNextFolder(); });
        return 0;
    }
    if (files_.empty() || files_.front().folder != looseFolder_) {
        storeLoose();
    }
    if (files_.empty()) {
        return std::nullopt;
    }
    const File file = std::move(files_.front());
    files_.pop_front();
    looseFolder_ = file.folder;
    attempt(file.origin(), [&] { take(file); });
    ++filesDone_;
    return 100 * filesDone_ / (filesDone_ + static_cast<int>(files_.size()));
}

void Importer::listNextFolder() {
    const std::optional<ListedFile> next = walks_.front().next();
    if (!next) {
        walks_.pop_front();
        return;
    }
    const Folder folder{next->name, QFileInfo(next->path).filePath()};
    for (const ListedFile& file : listFolder(next->path, std::filesystem::file_type::regular)) {
        files_.push_back(fileAt(folder, file));
    }
}

void Importer::take(const File& file) {
    const std::optional<QByteArray> bytes = file.read();
    if (!bytes) {
        refuse(tr("It is not a level file."));
    }
    if (isZip(*bytes)) {
        unpack(file, *bytes);
    } else if (isSolutionFile(file.name) && !bytes->contains('#')) {
        looseSolutions_.append({file.name, *bytes});
    } else {
        const Source source{stemOf(file.name), false, {{file.name, *bytes}}};
        const Reading reading = readSource(source);
        if (reading.collection.levels.size() == 1) {
            looseLevels_ << source.files;
        } else {
            store(source, reading, file.origin());
        }
    }
}

void Importer::unpack(const File& zip, const QByteArray& bytes) {
    if (zip.isInZip) {
        refuse(tr("A zip inside a zip is not opened."));
    }
    std::vector<File> files;
    for (const ZipMember& member : unzip(bytes)) {
        const bool isAtTop = member.folder.isEmpty();
        const Folder folder{isAtTop ? stemOf(zip.name) : member.folder.section(u'/', -1),
                            zip.origin() + (isAtTop ? "\n" : "\n/" + member.folder)};
        const auto read = [member]() -> std::optional<QByteArray> {
            if (!member.fault.isEmpty()) {
                refuse(member.fault);
            }
            const QByteArray& content = member.file.bytes;
            return mayHoldLevels(content) ? std::optional(content) : std::nullopt;
        };
        files.push_back({folder, member.file.name, read, true});
    }
    // After the rest of its folder, whose loose files belong together.
    const auto after =
        std::ranges::find_if(files_, [&](const File& file) { return file.folder != zip.folder; });
    files_.insert(after, files.begin(), files.end());
}

void Importer::storeLoose() {
    const QList<SourceFile> levels = std::exchange(looseLevels_, {});
    QList<SourceFile> solutions = std::exchange(looseSolutions_, {});
    const auto storeAs = [&](const Source& source, const QString& origin) {
        attempt(origin, [&] {
            const Reading reading = readSource(source);
            store(source, reading, origin);
            solutions.removeIf(
                [&](const SourceFile& file) { return reading.usedFiles.contains(file.name); });
        });
    };
    if (levels.size() >= fewestToGather) {
        QList<SourceFile> all = levels + solutions;
        std::ranges::sort(all, {},
                          [](const SourceFile& file) { return naturalSortKey(file.name); });
        storeAs({looseFolder_.name, true, all}, looseFolder_.origin);
    } else {
        for (const SourceFile& level : levels) {
            QList<SourceFile> files = solutions;
            files.removeIf(
                [&](const SourceFile& file) { return stemOf(file.name) != stemOf(level.name); });
            files << level;
            storeAs({stemOf(level.name), files.size() > 1, files},
                    looseFolder_.origin + u'/' + level.name);
        }
    }
    for (const SourceFile& file : std::as_const(solutions)) {
        attempt(looseFolder_.origin + u'/' + file.name,
                [] { refuse(tr("It solves no level of the same name.")); });
    }
}

void Importer::store(const Source& source, const Reading& reading, const QString& origin) {
    const Library::Added added = library_.add(source, reading, origin, earlier_);
    const QList<Entry>& levels = reading.collection.levels;
    report_.collections << added;
    report_.levels += static_cast<int>(levels.size());
    if (std::ranges::any_of(levels, &Entry::hasMoves)) {
        report_.withMoves << added.id;
    }
}

void Importer::attempt(const QString& origin, const std::function<void()>& work) {
    try {
        work();
    } catch (const InvalidData& error) {
        report_.skipped.append(
            {QDir::toNativeSeparators(QString(origin).remove(u'\n')), causeOf(error)});
    }
}

} // namespace quartet::sokoban
