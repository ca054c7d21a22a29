#include "games/sokoban/levels/library.h"

#include "games/shared/text/decoding.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/folder_listing.h"
#include "games/sokoban/formats/sok_reader.h"
#include "games/sokoban/formats/writer.h"
#include "games/sokoban/levels/shelf_folder.h"

#include <QCryptographicHash>
#include <QLockFile>
#include <QMap>
#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace quartet::sokoban {
namespace {

using namespace shelf_folder;
using Shelf = Library::Shelf;

constexpr qsizetype idLength = 16;

bool isId(const QString& name) {
    static const QRegularExpression pattern(R"(\A(?:own-)?[0-9a-f]{16}\z)");
    return pattern.match(name).hasMatch();
}

QString idOf(const Source& source) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const SourceFile& file : source.files) {
        // In a folder the names are content too: they order the levels, and may be their titles.
        const QString name = source.isFolder ? file.name : QString();
        hash.addData(QString("%1/%2/").arg(name, QString::number(file.bytes.size())).toUtf8());
        hash.addData(file.bytes);
    }
    return QString::fromLatin1(hash.result().toHex().first(idLength));
}

Shelf describing(Shelf shelf, const Collection& collection) {
    shelf.title = collection.title;
    shelf.author = collection.author;
    shelf.encoding = collection.encoding;
    shelf.isEncodingGuessed = collection.isEncodingGuessed;
    shelf.levels = static_cast<int>(collection.levels.size());
    return shelf;
}

Label ownLabel(const QString& id, const Collection& collection) {
    return {describing({.id = id, .isOwn = true}, collection)};
}

QList<Shelf> byTitle(const QList<Shelf>& shelves) {
    QMap<std::pair<QString, QString>, Shelf> sorted;
    for (const Shelf& shelf : shelves) {
        sorted.insert({naturalSortKey(shelf.title), shelf.id}, shelf);
    }
    return sorted.values();
}

/// Pasted text has no file name to tell it from the last, so it is numbered.
QString nameForPasted(const QList<Shelf>& shelves) {
    const QString first = FileMessages::tr("Pasted levels");
    QString name = first;
    for (int number = 2; std::ranges::count(shelves, name, &Shelf::title) > 0; ++number) {
        name = first + u' ' + QString::number(number);
    }
    return name;
}

QString indexOf(const QString& folder) {
    return folder + "/index";
}

/// Unlike an imported collection, it may be empty.
Collection readOwn(const QString& folder) {
    const Source source = sourceAt(filesOf(folder) + u'/' + ownFileName);
    const DecodedText decoded = decodeText(source.files.value(0).bytes, {});
    ReadQuota quota;
    Collection collection = readSok(decoded.text, quota);
    collection.encoding = decoded.encoding;
    return collection;
}

bool haveSameContent(const Entry& one, const Entry& other) {
    const auto contentOf = [](const Entry& level) {
        return std::tie(level.title, level.author, level.notes, level.rows, level.solutions,
                        level.snapshots);
    };
    return contentOf(one) == contentOf(other);
}

void replace(const QString& library, const Label& label, const QList<SourceFile>& files) {
    if (const QString folder = library + u'/' + label.shelf.id; QFileInfo::exists(folder)) {
        discard(library, folder); // It is damaged, and here is the original.
    }
    store(library, label, files);
}

bool holdsCopyOf(const QString& folder, const Label& wanted) {
    try {
        return idOf(storedSource(folder, wanted)) == wanted.shelf.id;
    } catch (const InvalidData&) {
        return false;
    }
}

} // namespace

Library::Library(const DataFolder& folder) : dataFolder_(folder), path_(folder.path + "/levels") {}

Library::~Library() {
    storeUnstored();
}

void Library::storeUnstored() const {
    unstored_.removeIf([this](const auto& entry) {
        const auto& [shelf, source, encoding] = entry.value();
        try {
            replace(path_, {shelf, source.isFolder, encoding}, source.files);
            return true;
        } catch (const InvalidData&) {
            return false;
        }
    });
}

QList<Shelf> Library::shelves() const {
    storeUnstored();
    QList<Shelf> shelves;
    for (const QString& id : QDir(path_).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (isId(id) && !unstored_.contains(id)) {
            shelves << readLabel(path_ + u'/' + id).shelf;
        }
    }
    for (const Unstored& unstored : unstored_) {
        shelves << unstored.shelf;
    }
    return byTitle(shelves);
}

Collection Library::load(const QString& id) const {
    if (auto fresh = std::exchange(justRead_, std::nullopt); fresh && fresh->first == id) {
        return std::move(fresh->second);
    }
    if (const auto unstored = unstored_.find(id); unstored != unstored_.end()) {
        return readSource(unstored->source, unstored->chosenEncoding).collection;
    }
    const QString folder = folderOf(id);
    if (id.startsWith(ownPrefix)) {
        return readOwn(folder);
    }
    const Label label = readLabel(folder);
    return readSource(storedSource(folder, label), label.chosenEncoding, label.shelf.encoding)
        .collection;
}

QList<LevelSummary> Library::summarise(const QString& id) const {
    // An own collection may change at any time, and is small.
    if (id.startsWith(ownPrefix) || unstored_.contains(id)) {
        return summariesOf(load(id));
    }
    const QString index = indexOf(path_ + u'/' + id);
    if (auto stored = readIndex(index)) {
        return std::move(*stored);
    }
    QList<LevelSummary> levels = summariesOf(load(id));
    writeIndex(index, levels);
    return levels;
}

QString Library::import(const QString& fileOrFolder) {
    const Source source = sourceAt(fileOrFolder, dataFolder_.databaseFile());
    return add(source, readSource(source), QFileInfo(fileOrFolder).absoluteFilePath(), shelves())
        .id;
}

QString Library::importText(const QString& pasted) {
    const Source source{nameForPasted(shelves()), false, {{"pasted.txt", pasted.toUtf8()}}};
    return add(source, readSource(source), {}, {}).id;
}

Library::Added Library::add(Source source, const Reading& reading, const QString& origin,
                            const QList<Shelf>& earlier) {
    source.files.removeIf(
        [&](const SourceFile& file) { return !reading.usedFiles.contains(file.name); });
    const QString id = idOf(source);
    Label label{
        describing(
            {.id = id, .sourceName = source.name, .origin = origin, .doSolutionsCount = false},
            reading.collection),
        source.isFolder};
    const QString folder = path_ + u'/' + id;
    if (unstored_.contains(id) ||
        (holdsCopyOf(folder, label) && readLabel(folder).shelf.levels > 0)) {
        return {id, Added::Effect::Unchanged};
    }
    const QList<LevelSummary> levels = summariesOf(reading.collection);
    const auto outdated = std::ranges::find_if(
        earlier, [&](const Shelf& old) { return isUpdatedBy(old, label.shelf, levels); });
    const bool updates = outdated != earlier.end();
    label.shelf.doSolutionsCount = updates && outdated->doSolutionsCount;
    justRead_ = {id, reading.collection};
    try {
        replace(path_, label, source.files);
    } catch (const InvalidData&) {
        label.shelf.isStored = false;
        unstored_.insert(id, {label.shelf, std::move(source)});
        return {id, Added::Effect::New};
    }
    writeIndex(indexOf(folder), levels);
    if (updates) {
        retire(path_ + u'/' + outdated->id, removedFolder());
    }
    return {id, updates ? Added::Effect::Updated : Added::Effect::New};
}

/// A name alone proves nothing, so most of the old boards must be there again. A file from
/// elsewhere updates only a collection whose own file is gone, and that has no moves to lose.
bool Library::isUpdatedBy(const Shelf& old, const Shelf& fresh,
                          const QList<LevelSummary>& levels) const {
    const bool isSameFile = old.origin == fresh.origin;
    if (old.isOwn || !old.isStored || old.id == fresh.id || old.sourceName != fresh.sourceName ||
        (!isSameFile && QFileInfo::exists(old.origin.section(u'\n', 0, 0)))) {
        return false;
    }
    QSet<std::uint64_t> shapes;
    for (const LevelSummary& level : levels) {
        shapes << level.keys.shape();
    }
    try {
        const QList<LevelSummary> former = summarise(old.id);
        const auto kept = std::ranges::count_if(
            former, [&](const LevelSummary& level) { return shapes.contains(level.keys.shape()); });
        return 2 * kept >= former.size() &&
               (isSameFile || std::ranges::none_of(former, &LevelSummary::hasMoves));
    } catch (const InvalidData&) {
        return false;
    }
}

void Library::setEncoding(const QString& id, const QString& encoding) {
    justRead_.reset();
    if (const auto unstored = unstored_.find(id); unstored != unstored_.end()) {
        unstored->shelf =
            describing(unstored->shelf, readSource(unstored->source, encoding).collection);
        unstored->chosenEncoding = encoding;
        return;
    }
    const QString folder = folderOf(id);
    if (id.startsWith(ownPrefix)) {
        refuse(FileMessages::tr("Your own collections are always in UTF-8."));
    }
    Label label = readLabel(folder);
    label.shelf =
        describing(label.shelf, readSource(storedSource(folder, label), encoding).collection);
    label.chosenEncoding = encoding;
    writeLabel(folder, label);
    QFile::remove(indexOf(folder));
}

void Library::remove(const QString& id) {
    justRead_.reset();
    // Another window may have removed it already.
    if (!unstored_.remove(id) && isId(id) && QFileInfo::exists(path_ + u'/' + id)) {
        id.startsWith(ownPrefix) ? retire(folderOf(id), removedFolder())
                                 : discard(path_, folderOf(id));
    }
}

QString Library::createOwn(const QString& title, const QString& author) {
    const QString id =
        ownPrefix.toString() + QUuid::createUuid().toString(QUuid::Id128).last(idLength);
    const Collection collection{.title = title, .author = author, .encoding = "UTF-8"};
    store(path_, ownLabel(id, collection), {{ownFileName, writeSok(collection)}});
    return id;
}

int Library::saveLevel(const QString& ownId, const Entry& level,
                       const std::optional<Replaced>& replaced) {
    if (!ownId.startsWith(ownPrefix)) {
        refuse(FileMessages::tr("Levels can be saved only in your own collections."));
    }
    const QString folder = folderOf(ownId);
    // Without the lock, of two windows that save at once only the later would keep its level.
    constexpr std::chrono::seconds patience(5);
    QLockFile lock(folder + "/lock");
    if (!lock.tryLock(patience)) {
        refuseToWriteIn(folder, lock.error() == QLockFile::LockFailedError
                                    ? FileMessages::tr("another window is saving there")
                                    : FileMessages::tr("the folder is read-only or the disk full"));
    }
    Collection collection = readOwn(folder);
    const int count = static_cast<int>(collection.levels.size());
    int index = count;
    if (replaced && replaced->index >= 0 && replaced->index < count) {
        index = replaced->index;
        const Entry& stored = collection.levels.at(index);
        if (!haveSameContent(stored, replaced->level) && !haveSameContent(stored, level)) {
            throw LevelChanged(
                FileMessages::tr("Another window has changed this level since you opened it.")
                    .toStdString());
        }
    }
    collection.levels.resize(std::max(count, index + 1));
    collection.levels[index] = level;
    writeCollectionFile(filesOf(folder) + u'/' + ownFileName, collection);
    writeLabel(folder, ownLabel(ownId, collection));
    return index;
}

QString Library::folderOf(const QString& id) const {
    const QString folder = path_ + u'/' + id;
    if (!isId(id) || !QFileInfo(folder).isDir()) {
        refuse(FileMessages::tr("The collection is no longer in the library."));
    }
    return folder;
}

} // namespace quartet::sokoban
