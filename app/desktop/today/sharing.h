#pragma once

#include "common/core/daily.h"
#include "common/ui/play/game_module.h"

namespace quartet {

struct DailyGame {
    const GameModule* game = nullptr;
    Day day = firstDay;
};

/// The texts by which friends pass on a game of the day, and what they made of it.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(quartet::Sharing)

public:
    explicit Sharing(const GameModules& games) : games_(games) {}

    QString codeOf(const DailyGame& daily) const;
    /// Reads a code, or a text with one in it. Throws InvalidData, with a sentence for the player.
    DailyGame read(const QString& typed) const;

    /// The game, date, result and code in one line. Empty unless a game of the day is over.
    std::optional<QString> resultLine(const Category& category, const Result& result) const;
    /// Such as "Won · Time: 1:12".
    static QString resultText(const GameModule& game, const Category& category,
                              const Result& result);
    /// The same without its first word.
    static QString figureText(const GameModule& game, const Category& category,
                              const Result& result);

private:
    const GameModules& games_;
};

} // namespace quartet
