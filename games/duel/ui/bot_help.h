#pragma once

#include "common/core/track.h"
#include "common/platform/task.h"
#include "games/duel/rules/game.h"

#include <QAction>

namespace quartet::duel {

/// The tracks of a match up to that turn, with the last action of `helped` marked as such.
std::vector<Track> helpedTracks(const Game& match, int turns, Side helped);

/// Hint and Take back, for a person who plays a bot.
class BotHelp : public QObject {
    Q_OBJECT

public:
    BotHelp();

    QAction& hint() { return hint_; }
    QAction& takeBack() { return takeBack_; }
    void retranslate();

    /// Lets the expert think about the side's next move.
    void advise(const Game& game, Side side);
    std::optional<Direction> advice() const { return advice_; }
    /// For a position that is gone.
    void forget();

signals:
    void advised(quartet::Direction move);

private:
    QAction hint_;
    QAction takeBack_;
    std::optional<Direction> advice_;
    Task task_;
};

} // namespace quartet::duel
