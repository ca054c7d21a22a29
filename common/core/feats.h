#pragma once

#include "common/core/session.h"

#include <stop_token>

namespace quartet {

/// What a seat has done in a game, as numbers with names, such as "apples" or "level/7".
/// More is better, and 0 is nothing.
using Feats = std::map<std::string, int, std::less<>>;

/// Every game has one feat that starts like this for each date whose game of the day was won.
inline constexpr const char* daysWon = "day/";

/// A replay that is played once more, to see what one seat did in it. It ends at the first help.
class Rerun {
public:
    /// Throws InvalidData if the set-up cannot be played. The replay must outlive this.
    Rerun(const GameRules& rules, const Replay& replay, int seat, std::stop_token stop);

    const Setup& setup() const { return session_.setup(); }
    const Mode& mode() const { return session_.mode(); }
    int seat() const { return seat_; }
    template <typename Game>
    const Game& game() const {
        return session_.game<Game>();
    }
    /// The seat's, so far.
    Result result() const { return session_.simulation().resultOf(seat_); }

    /// False at the end, and from the first step that had help. Throws InvalidData.
    bool step();
    /// Makes the steps that are left. A game with help stays unfinished.
    Outcome playOut();
    /// After that: whether the steps have led where the replay says, as far as can be told.
    bool isAsRecorded() const;

    /// Keeps the highest value of each feat.
    void note(const std::string& feat, int value = 1);
    const Feats& feats() const { return feats_; }

private:
    const Replay& replay_;
    int seat_;
    std::stop_token stop_;
    Session session_;
    Feats feats_;
};

/// How the feats of one game are found in its replays.
struct FeatFinder {
    GameRules rules;
    std::function<void(Rerun&)> find;
    /// Raised whenever `find` changes, so that the stored games are looked through again.
    int version = 1;

    /// The game may be unfinished. A bot has none, and neither has a replay that is damaged.
    Feats featsIn(const Replay& replay, int seat = 0, const std::stop_token& stop = {}) const;
};

} // namespace quartet
