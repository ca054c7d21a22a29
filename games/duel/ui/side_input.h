#pragma once

#include "games/duel/arena/thinker.h"

#include <deque>

namespace quartet::duel {

/// Collects one side's moves, from a person's keys or from a bot, and shows them to nobody.
class SideInput : public QObject {
    Q_OBJECT

public:
    enum class Keying {
        /// Turn by turn against a person: until both have chosen, a key replaces the choice.
        Replacing,
        /// Turn by turn against a bot: keys typed ahead are all played.
        Queued,
        /// In real time: the snake goes straight on unless it is turned.
        Turning,
    };

    /// A person's seat.
    SideInput(Side side, Keying keying) : side_(side), keying_(keying) {}
    /// A bot's seat. The bot starts when it is first asked.
    SideInput(Side side, Entrant bot, std::uint64_t seed)
        : side_(side), bot_(std::move(bot)), seed_(seed) {}

    bool isBot() const { return bot_.has_value(); }
    bool isThinking() const { return isThinking_; }
    bool isReady() const;

    /// A key back into the neck is ignored.
    void steer(Direction direction, const Game& game);
    /// Sets a bot thinking about the next turn, unless it already is or has.
    void ask(const Game& game);
    /// The seat must be ready.
    Move take(const Game& game);

    void forgetKeys();
    /// Ends the bot's thread and processes.
    void dismiss();

signals:
    void decided();

private:
    Side side_;
    Keying keying_ = Keying::Queued;
    std::deque<Direction> keys_;

    std::optional<Entrant> bot_;
    std::uint64_t seed_ = 0;
    std::unique_ptr<Thinker> thinker_;
    std::optional<Move> answer_;
    bool isThinking_ = false;
};

} // namespace quartet::duel
