#include "games/snake/levels/level_library.h"

#include "common/storage/cause.h"
#include "common/storage/whole_file.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace quartet::snake {
namespace {

constexpr const char* folderName = "snake-levels";
constexpr const char* suffix = ".snake";
/// An id is so many digits of a hash, a hyphen and the title. It is also the copy's name.
constexpr int hashLength = 8;
constexpr int longestTitle = 50;

} // namespace

GameTables LevelLibrary::tables() {
    return {"snake", {}, {folderName}};
}

LevelLibrary::LevelLibrary(const DataFolder& folder) : folder_(folder.path + '/' + folderName) {}

QString LevelLibrary::pathOf(const QString& id) const {
    return folder_.filePath(id + suffix);
}

QStringList LevelLibrary::ids() const {
    QStringList ids;
    for (const QFileInfo& file :
         QDir(folder_.path()).entryInfoList({QString('*') + suffix}, QDir::Files)) {
        ids << file.completeBaseName();
    }
    std::ranges::sort(ids, [](const QString& one, const QString& other) {
        return titleOf(one).localeAwareCompare(titleOf(other)) < 0;
    });
    return ids;
}

QString LevelLibrary::titleOf(const QString& id) {
    return id.size() > hashLength && id[hashLength] == '-' ? id.mid(hashLength + 1) : id;
}

LevelCollection LevelLibrary::load(const QString& id) const {
    // The id may come from anybody's replay, so it is never taken for a path.
    if (!ids().contains(id)) {
        throw InvalidData(tr("these levels have been removed").toStdString());
    }
    LevelCollection collection = LevelCollection::read(LevelCollection::bytesOf(pathOf(id)));
    collection.id = id;
    collection.title = collection.title.isEmpty() ? titleOf(id) : collection.title;
    return collection;
}

QString LevelLibrary::import(const QString& path) const {
    const QFileInfo file(path);
    return add(LevelCollection::bytesOf(path), file.absoluteFilePath(), file.completeBaseName());
}

QString LevelLibrary::importText(const QString& pasted) const {
    return add(pasted.toUtf8(), pasted, tr("Pasted levels"));
}

QString LevelLibrary::add(const QByteArray& bytes, const QString& origin,
                          const QString& fallbackTitle) const {
    const LevelCollection collection = LevelCollection::read(bytes);
    if (std::ranges::none_of(collection.entries, &LevelEntry::isPlayable)) {
        throw InvalidData(collection.entries.first().problem.toStdString());
    }
    const QString title = collection.title.isEmpty() ? fallbackTitle : collection.title;
    const QByteArray hash =
        QCryptographicHash::hash((origin + title).toUtf8(), QCryptographicHash::Sha256);
    static const QRegularExpression unfit(R"([\\/:*?"<>|\p{C}])");
    const QString id =
        hash.toHex().left(hashLength) + '-' + title.left(longestTitle).replace(unfit, "_");
    folder_.mkpath(".");
    try {
        replaceFile(pathOf(id), bytes);
    } catch (const InvalidData& error) {
        throw InvalidData(
            tr("no copy can be kept in the data folder: %1").arg(causeOf(error)).toStdString());
    }
    return id;
}

void LevelLibrary::remove(const QString& id) const {
    if (QFile file(pathOf(id)); file.exists() && !file.remove()) {
        throw InvalidData(file.errorString().toStdString());
    }
}

} // namespace quartet::snake
