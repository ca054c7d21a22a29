#pragma once

#include <QJsonObject>

/// What the readers of maps, match logs and sources have in common. All throw InvalidData.
namespace quartet::duel {

QByteArray bytesInFile(const QString& path, qint64 mostMebibytes);
/// In whatever encoding they have, with `\n` for every line end.
QString textIn(const QByteArray& bytes);
QJsonObject jsonObjectIn(const QString& text);

} // namespace quartet::duel
