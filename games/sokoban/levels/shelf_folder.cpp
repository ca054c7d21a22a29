#include "games/sokoban/levels/shelf_folder.h"

#include "games/sokoban/formats/faults.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace quartet::sokoban::shelf_folder {
namespace {

/// A hidden folder in the library, which is deleted with the object.
QTemporaryDir scratchIn(const QString& library) {
    QDir().mkpath(library);
    QTemporaryDir scratch(library + "/.scratch-XXXXXX");
    if (!scratch.isValid()) {
        refuseToWriteIn(library, scratch.errorString());
    }
    return scratch;
}

} // namespace

QString filesOf(const QString& folder) {
    return folder + "/files";
}

Label readLabel(const QString& folder) {
    QFile file(folder + "/shelf.json");
    const QJsonObject json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray())
            .object();
    const QString id = QDir(folder).dirName();
    const bool isGuessLikely = json["encoding"] != "UTF-8" && json["chosenEncoding"] == "";
    // A lost label must not hide the levels.
    const QString name = json.isEmpty()
                             ? stemOf(QDir(filesOf(folder)).entryList(QDir::Files).value(0))
                             : json["source"].toString();
    return {{id, json["title"].toString(name), json["author"].toString(),
             json["encoding"].toString(), json["levels"].toInt(), id.startsWith(ownPrefix), name,
             json["origin"].toString(), json["isEncodingGuessed"].toBool(isGuessLikely),
             json["solutionsCount"].toBool(true)},
            json["isFolder"].toBool(),
            json["chosenEncoding"].toString()};
}

void writeLabel(const QString& folder, const Label& label) {
    const QJsonObject json{{"title", label.shelf.title},
                           {"author", label.shelf.author},
                           {"encoding", label.shelf.encoding},
                           {"levels", label.shelf.levels},
                           {"source", label.shelf.sourceName},
                           {"origin", label.shelf.origin},
                           {"isEncodingGuessed", label.shelf.isEncodingGuessed},
                           {"solutionsCount", label.shelf.doSolutionsCount},
                           {"isFolder", label.isFolder},
                           {"chosenEncoding", label.chosenEncoding}};
    saveFile(folder + "/shelf.json", QJsonDocument(json).toJson());
}

Source storedSource(const QString& folder, const Label& label) {
    const QDir files(filesOf(folder));
    const QStringList names = files.entryList(QDir::Files);
    const bool isOneFile = !label.isFolder && names.size() == 1;
    Source source = sourceAt(isOneFile ? files.filePath(names.front()) : files.path());
    source.name = label.shelf.sourceName;
    return source;
}

void refuseToWriteIn(const QString& folder, const QString& cause) {
    refuse(FileMessages::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(folder), cause));
}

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

void discard(const QString& library, const QString& folder) {
    const QTemporaryDir scratch = scratchIn(library);
    if (!QDir().rename(folder, scratch.filePath("removed"))) {
        refuseToWriteIn(folder, FileMessages::tr("the folder cannot be renamed"));
    }
}

void retire(const QString& folder, const QDir& removed) {
    constexpr qsizetype longestTitle = 40;
    static const QRegularExpression unsafe(R"([^\w -])",
                                           QRegularExpression::UseUnicodePropertiesOption);
    Library::Shelf shelf = readLabel(folder).shelf;
    const QString moved = removed.filePath(shelf.id);
    if (!shelf.isOwn) {
        QDir(moved).removeRecursively(); // The id names the content, so this is another copy.
    }
    // The whole folder first, so that another window's save either is in it or fails.
    if (!removed.mkpath(".") || !QDir().rename(folder, moved)) {
        refuseToWriteIn(folder, FileMessages::tr("the folder cannot be renamed"));
    }
    const QString name = shelf.title.remove(unsafe).left(longestTitle) + u' ' + shelf.id + ".sok";
    if (shelf.isOwn &&
        QFile::rename(filesOf(moved) + u'/' + ownFileName, removed.filePath(name.trimmed()))) {
        QDir(moved).removeRecursively();
    }
}

} // namespace quartet::sokoban::shelf_folder
