#include "games/duel/arena/user_file.h"

#include "common/core/invalid_data.h"
#include "common/storage/sqlite_names.h"
#include "games/shared/text/decoding.h"

#include <QFile>
#include <QJsonDocument>

namespace quartet::duel {

QByteArray bytesInFile(const QString& path, qint64 mostMebibytes) {
    if (belongsToSqlite(QFileInfo(path))) {
        throw InvalidData(Phrase("Duel", "it is a database"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InvalidData(file.errorString().toStdString());
    }
    const qint64 limit = mostMebibytes * 1024 * 1024;
    QByteArray bytes = file.read(limit + 1);
    if (bytes.size() > limit) {
        throw InvalidData(Phrase("Replay", "larger than the limit of %1 MiB"), mostMebibytes);
    }
    return bytes;
}

QString textIn(const QByteArray& bytes) {
    return decodeText(bytes, {}).text;
}

QJsonObject jsonObjectIn(const QString& text) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (error.error != QJsonParseError::NoError) {
        throw InvalidData(Phrase("Duel", "the JSON is broken: %1 at byte %2"),
                          error.errorString().toStdString(), error.offset);
    }
    return document.object();
}

} // namespace quartet::duel
