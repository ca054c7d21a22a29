#include "games/duel/arena/thinker.h"

#include "games/duel/arena/seat.h"

namespace quartet::duel {

Thinker::Thinker(Entrant entrant, Side side, std::uint64_t seed)
    : job_([this, entrant = std::move(entrant), side, seed](const std::stop_token& stop) {
          serve(entrant, side, seed, stop);
      }) {}

void Thinker::think(const Game& game) {
    const std::scoped_lock lock(mutex_);
    questions_.push_back(game);
    asked_.notify_one();
}

void Thinker::serve(const Entrant& entrant, Side side, std::uint64_t seed,
                    const std::stop_token& stop) {
    const std::unique_ptr<Seat> seat = makeSeat(entrant, side, seed);
    while (const std::optional<Game> game = nextQuestion(stop)) {
        const Move move = seat->answer(*game, stop).move;
        // Qt drops the call if the thinker goes first.
        QMetaObject::invokeMethod(this, [this, move] { emit decided(move); }, Qt::QueuedConnection);
    }
}

std::optional<Game> Thinker::nextQuestion(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    asked_.wait(lock, stop, [this] { return !questions_.empty(); });
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    Game game = std::move(questions_.front());
    questions_.pop_front();
    return game;
}

} // namespace quartet::duel
