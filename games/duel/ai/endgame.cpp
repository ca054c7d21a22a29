#include "games/duel/ai/endgame.h"

#include "games/duel/ai/room.h"

#include <algorithm>

namespace quartet::duel {
namespace {

/// When a snake is bound to die, even with the board to itself.
struct Doom {
    /// The most turns that it can last.
    int life = 0;
    /// All that it could enter in that time.
    Bitboard prison;
};

class EndgameSolver {
public:
    EndgameSolver(const Position& position, int effortLimit)
        : position_(position), effortLimit_(effortLimit) {}

    int effort() const { return effort_; }

    std::optional<Score> solve(Side side) {
        const BySide<std::optional<Doom>> dooms{doomOf(Side::Blue), doomOf(Side::Red)};
        const std::optional<Doom>& own = dooms[side];
        const std::optional<Doom>& rival = dooms[other(side)];
        if (own && rival && own->life == rival->life) {
            const bool bothLast =
                lasts(side, own->life, rival->prison) && lasts(other(side), own->life, own->prison);
            return bothLast ? std::optional(drawn) : std::nullopt;
        }
        if (rival && (!own || own->life > rival->life)) {
            return outlasts(side, *rival) ? std::optional(winOn(turnOf(*rival))) : std::nullopt;
        }
        if (own && outlasts(other(side), *own)) {
            return lossOn(turnOf(*own));
        }
        return std::nullopt;
    }

private:
    int turnOf(const Doom& doom) const { return position_.turns() + doom.life + 1; }

    std::optional<Doom> doomOf(Side side) {
        // Any further ahead the snake could follow its own trail, and a Room's paths never do.
        const int horizon = std::min(position_.headsVacatedIn() - 1, Room::mostSteps);
        const Room room(position_, side, horizon, position_.ground());
        const Room::Path path = longestPath(room);
        if (path.length < path.bound || path.length == horizon) {
            return std::nullopt;
        }
        return Doom{path.length, room.cellsWithin(path.length)};
    }

    bool outlasts(Side side, const Doom& rival) {
        return lasts(side, rival.life + 1, rival.prison);
    }

    bool lasts(Side side, int turns, const Bitboard& forbidden) {
        return longestPath(Room(position_, side, turns, position_.ground() - forbidden)).length ==
               turns;
    }

    Room::Path longestPath(const Room& room) {
        const Room::Path path = room.longestPath(effortLimit_);
        effort_ += path.effort;
        return path;
    }

    const Position& position_;
    int effortLimit_;
    int effort_ = 0;
};

} // namespace

Verdict solveEndgame(const Position& position, Side side, int effortLimit) {
    EndgameSolver solver(position, effortLimit);
    const std::optional<Score> score = solver.solve(side);
    return {score, solver.effort()};
}

} // namespace quartet::duel
