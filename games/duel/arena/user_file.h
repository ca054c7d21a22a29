#pragma once

#include <QJsonObject>

/// What the readers of maps, match logs and sources have in common. All throw InvalidData.
namespace quartet::duel {

/// In whatever encoding the bytes have, with `\n` for every line end.
QString textIn(const QByteArray& bytes);
QJsonObject jsonObjectIn(const QString& text);

} // namespace quartet::duel
