#pragma once

#include "common/core/replay.h"

#include <QJsonObject>

namespace quartet {

/// Turns a replay of version 1 into the current version. Throws InvalidData.
using ReplayUpgrade = QJsonObject (*)(QJsonObject);

/// A replay as JSON, the same in the database and in a file.
QByteArray writeReplay(const Replay& replay);

/// Takes UTF-8, or any Unicode encoding with a byte-order mark. Throws InvalidData.
Replay readReplay(const QByteArray& bytes, ReplayUpgrade upgrade);

inline constexpr const char* replaySuffix = "quartet-replay";

/// By its name or its first characters, as opposed to some other kind of file.
bool looksLikeReplay(const QString& path);

/// Both throw InvalidData with the cause, to which the caller adds the path.
void writeReplayFile(const QString& path, const Replay& replay);
Replay readReplayFile(const QString& path, ReplayUpgrade upgrade);

QJsonObject toJson(const Options& options);
/// Throws InvalidData for a value that is no text.
Options optionsFrom(const QJsonObject& json);

[[noreturn]] void rejectField(std::string_view field);

} // namespace quartet
