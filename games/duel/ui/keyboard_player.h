#pragma once

#include "common/core/player.h"
#include "games/duel/rules/game.h"

#include <deque>

namespace quartet::duel {

/// Collects one person's moves from keys or a pad, and shows them to nobody.
class KeyboardPlayer final : public Player {
public:
    enum class Keying {
        /// Turn by turn against a person: until both have chosen, a key replaces the choice.
        Replacing,
        /// Turn by turn against a bot: keys typed ahead are all played.
        Queued,
        /// In real time: the snake goes straight on unless it is turned.
        Turning,
    };

    KeyboardPlayer(Side side, Keying keying) : side_(side), keying_(keying) {}

    /// A key back into the neck is ignored.
    void steer(Direction direction, const Game& game);
    void forgetKeys() { keys_.clear(); }
    /// Turn by turn, a deadly move is then not taken while there is a safe one.
    void setGuarded(bool isGuarded) { isGuarded_ = isGuarded; }
    bool refuses(Direction direction, const Game& game) const;
    /// Its next action says so.
    void markHelped() { isHelped_ = true; }

    void prepare(const Simulation& game) override;
    void startOver() override { sent_.reset(); }
    bool isReady() const override { return keying_ == Keying::Turning || !keys_.empty(); }
    std::optional<Action> act(const Simulation& game) override;

private:
    Side side_;
    Keying keying_;
    std::deque<Direction> keys_;
    /// Its last action, and the turn. Over a network, that turn is played only a moment later.
    std::optional<std::pair<Direction, int>> sent_;
    bool isGuarded_ = false;
    bool isHelped_ = false;
};

} // namespace quartet::duel
