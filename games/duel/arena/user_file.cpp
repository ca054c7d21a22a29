#include "games/duel/arena/user_file.h"

#include "common/core/invalid_data.h"
#include "games/shared/text/decoding.h"

#include <QJsonDocument>

namespace quartet::duel {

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
