#pragma once

#include "common/core/setup.h"
#include "games/snake/rules/level.h"

#include <QCoreApplication>
#include <QList>

namespace quartet::snake {

/// One level of a file, whether or not it can be played.
struct LevelEntry {
    /// In its file, from 1.
    int number = 0;
    QString name;
    /// Its own lines, without comments: a set-up's layout.
    std::string text{};
    std::optional<Level> level{};
    /// Why there is no level, naming the line.
    QString problem{};

    /// From a set-up's layout. Empty unless that can be played.
    static std::optional<LevelEntry> fromText(std::string_view text);

    bool isPlayable() const { return level.has_value(); }
};

/// The levels of one file.
struct LevelCollection {
    Q_DECLARE_TR_FUNCTIONS(quartet::snake::LevelCollection)

public:
    static constexpr int mostLevels = 200;

    /// In any encoding. Throws InvalidData if there is no level, or past a limit.
    static LevelCollection read(const QByteArray& bytes);
    /// Throws InvalidData if the file cannot be read, or is too large.
    static QByteArray bytesOf(const QString& path);
    /// Whether a file that starts like this is meant to hold Snake's levels.
    static bool recognises(const QByteArray& start);
    /// The bundled levels.
    static LevelCollection campaign();

    /// Null if no level that can be played has this key.
    const LevelEntry* find(std::string_view key) const;
    /// Such as "3. Round the Pond", in the player's language if it is the campaign's.
    QString numberedName(const LevelEntry& entry) const;

    QString title{};
    QList<LevelEntry> entries{};
    /// Its id in the player's library; empty for the campaign.
    QString id{};
};

/// For an entry that can be played.
Setup setupOf(const LevelCollection& collection, const LevelEntry& entry, Difficulty difficulty);

/// A name or a tip of the campaign's, in the player's language.
QString translatedLevelText(const std::string& english);

} // namespace quartet::snake
