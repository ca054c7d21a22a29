#include "games/sokoban/levels/library.h"

#include "games/shared/text/decoding.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/formats/sok_reader.h"
#include "games/sokoban/formats/writer.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QUuid>

#include <algorithm>

namespace quartet::sokoban {
namespace {

using Shelf = Library::Shelf;

constexpr QStringView ownPrefix = u"own-";
constexpr qsizetype idLength = 16;
constexpr const char* ownFileName = "levels.sok";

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

Shelf shelfOf(const QString& id, const Collection& collection) {
    return {id,
            collection.title,
            collection.author,
            collection.encoding,
            static_cast<int>(collection.levels.size()),
            id.startsWith(ownPrefix)};
}

/// `shelf.json`: what the list shows, and how to read the files beside it.
struct Label {
    Shelf shelf{};
    QString sourceName{};
    bool isFolder = false;
    QString chosenEncoding{};
};

QString filesOf(const QString& folder) {
    return folder + "/files";
}

Label readLabel(const QString& folder) {
    QFile file(folder + "/shelf.json");
    const QJsonObject json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray())
            .object();
    const QString id = QDir(folder).dirName();
    // A lost label must not hide the levels.
    const QString name = json.isEmpty()
                             ? stemOf(QDir(filesOf(folder)).entryList(QDir::Files).value(0))
                             : json["source"].toString();
    return {{id, json["title"].toString(name), json["author"].toString(),
             json["encoding"].toString(), json["levels"].toInt(), id.startsWith(ownPrefix)},
            name,
            json["isFolder"].toBool(),
            json["chosenEncoding"].toString()};
}

void writeLabel(const QString& folder, const Label& label) {
    const QJsonObject json{{"title", label.shelf.title},
                           {"author", label.shelf.author},
                           {"encoding", label.shelf.encoding},
                           {"levels", label.shelf.levels},
                           {"source", label.sourceName},
                           {"isFolder", label.isFolder},
                           {"chosenEncoding", label.chosenEncoding}};
    saveFile(folder + "/shelf.json", QJsonDocument(json).toJson());
}

Source storedSource(const QString& folder, const Label& label) {
    const QDir files(filesOf(folder));
    const QStringList names = files.entryList(QDir::Files);
    const bool isOneFile = !label.isFolder && names.size() == 1;
    Source source = sourceAt(isOneFile ? files.filePath(names.front()) : files.path());
    source.name = label.sourceName;
    return source;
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

[[noreturn]] void refuseToWriteIn(const QString& folder, const QString& cause) {
    refuse(FileMessages::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(folder), cause));
}

/// A hidden folder in the library, which is deleted with the object.
QTemporaryDir scratchIn(const QString& library) {
    QDir().mkpath(library);
    QTemporaryDir scratch(library + "/.scratch-XXXXXX");
    if (!scratch.isValid()) {
        refuseToWriteIn(library, scratch.errorString());
    }
    return scratch;
}

/// Fills a folder aside and renames it, so that no other window, nor a crash, sees half of it.
void store(const QString& library, const Label& label, const QList<SourceFile>& files) {
    const QTemporaryDir scratch = scratchIn(library);
    const QString draft = scratch.filePath(label.shelf.id);
    QDir().mkpath(filesOf(draft));
    for (const SourceFile& file : files) {
        // A hidden file would not be found again.
        const QString name = file.name.startsWith(u'.') ? u'_' + file.name : file.name;
        QFile copy(filesOf(draft) + u'/' + name);
        if (!copy.open(QIODevice::WriteOnly) || copy.write(file.bytes) != file.bytes.size() ||
            !copy.flush()) {
            refuseToWriteIn(library, copy.errorString());
        }
    }
    writeLabel(draft, label);
    const QString folder = library + u'/' + label.shelf.id;
    // If the folder is there by now, another window has stored the same content.
    if (!QDir().rename(draft, folder) && !QFileInfo(folder).isDir()) {
        refuseToWriteIn(folder, FileMessages::tr("the folder cannot be renamed"));
    }
}

/// Moves the folder out of sight first, for the same reason.
void discard(const QString& library, const QString& folder) {
    const QTemporaryDir scratch = scratchIn(library);
    if (!QDir().rename(folder, scratch.filePath("removed"))) {
        refuseToWriteIn(folder, FileMessages::tr("the folder cannot be renamed"));
    }
}

/// Moves an own collection into `removed`, as one file that is named after it.
void retire(const QString& folder, const QDir& removed) {
    constexpr qsizetype longestTitle = 40;
    static const QRegularExpression unsafe(R"([^\w -])",
                                           QRegularExpression::UseUnicodePropertiesOption);
    Shelf shelf = readLabel(folder).shelf;
    const QString moved = removed.filePath(shelf.id);
    // The whole folder first, so that another window's save either is in it or fails.
    if (!removed.mkpath(".") || !QDir().rename(folder, moved)) {
        refuseToWriteIn(folder, FileMessages::tr("the folder cannot be renamed"));
    }
    const QString name = shelf.title.remove(unsafe).left(longestTitle) + u' ' + shelf.id + ".sok";
    if (QFile::rename(filesOf(moved) + u'/' + ownFileName, removed.filePath(name.trimmed()))) {
        QDir(moved).removeRecursively();
    }
}

bool haveSameContent(const Entry& one, const Entry& other) {
    const auto contentOf = [](const Entry& level) {
        return std::tie(level.title, level.author, level.notes, level.rows, level.solutions);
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
            replace(path_, {shelf, source.name, source.isFolder, encoding}, source.files);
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
    std::ranges::sort(shelves, {}, [](const Shelf& shelf) {
        return std::pair(shelf.title.toCaseFolded(), shelf.id);
    });
    return shelves;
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

QString Library::import(const QString& fileOrFolder) {
    return add(sourceAt(fileOrFolder, dataFolder_.databaseFile()));
}

QString Library::importText(const QString& pasted) {
    return add({FileMessages::tr("Pasted levels"), false, {{"pasted.txt", pasted.toUtf8()}}});
}

QString Library::add(Source source) {
    const Reading reading = readSource(source);
    source.files.removeIf(
        [&](const SourceFile& file) { return !reading.usedFiles.contains(file.name); });
    const QString id = idOf(source);
    Label label{shelfOf(id, reading.collection), source.name, source.isFolder};
    const QString folder = path_ + u'/' + id;
    if (unstored_.contains(id) ||
        (holdsCopyOf(folder, label) && readLabel(folder).shelf.levels > 0)) {
        return id;
    }
    try {
        replace(path_, label, source.files);
    } catch (const InvalidData&) {
        label.shelf.isStored = false;
        unstored_.insert(id, {label.shelf, std::move(source)});
    }
    justRead_ = {id, reading.collection};
    return id;
}

void Library::setEncoding(const QString& id, const QString& encoding) {
    justRead_.reset();
    if (const auto unstored = unstored_.find(id); unstored != unstored_.end()) {
        unstored->shelf = shelfOf(id, readSource(unstored->source, encoding).collection);
        unstored->shelf.isStored = false;
        unstored->chosenEncoding = encoding;
        return;
    }
    const QString folder = folderOf(id);
    if (id.startsWith(ownPrefix)) {
        refuse(FileMessages::tr("Your own collections are always in UTF-8."));
    }
    Label label = readLabel(folder);
    label.shelf = shelfOf(id, readSource(storedSource(folder, label), encoding).collection);
    label.chosenEncoding = encoding;
    writeLabel(folder, label);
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
    store(path_, {shelfOf(id, collection)}, {{ownFileName, writeSok(collection)}});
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
    writeLabel(folder, {shelfOf(ownId, collection)});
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
