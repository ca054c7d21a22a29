#pragma once

#include "common/core/replay.h"

#include <QByteArray>
#include <QString>

namespace quartet {

/// A record as JSON, the same in the database and in a file. See docs/data.md.
QByteArray writeReplay(const Replay& record);

/// Takes UTF-8, or any Unicode encoding with a byte-order mark. Throws InvalidData.
Replay readReplay(const QByteArray& bytes);

inline constexpr const char* replaySuffix = "quartet-replay";

/// By its name or its first characters, as opposed to some other kind of file.
bool looksLikeReplay(const QString& path);

/// Both throw InvalidData with the cause, to which the caller adds the path.
void writeReplayFile(const QString& path, const Replay& record);
Replay readReplayFile(const QString& path);

} // namespace quartet
