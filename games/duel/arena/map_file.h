#pragma once

#include "games/duel/rules/map.h"

#include <QJsonObject>

namespace quartet::duel {

// All throw InvalidData with the cause, to which the caller adds the path.

/// Botzone's `width`, `height` and `obstacle`, in the object itself or in its `initdata`.
Map mapFromJson(const QJsonObject& json);
/// Rows of `.` and `#`, with or without an outer wall, or that JSON, in any encoding.
Map readMap(const QByteArray& bytes);
Map readMapFile(const QString& path);

} // namespace quartet::duel
