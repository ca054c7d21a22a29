#include "games/duel/ai/endgame.h"

#include "games/duel/ai/reachable_cells.h"

#include <algorithm>

namespace quartet::duel {
namespace {

/// When a snake is bound to die, even with the board to itself.
struct ForcedLoss {
    /// The most turns that it can last.
    int life = 0;
    /// All that it could enter in that time.
    Bitboard reachable;
};

class EndgameSolver {
public:
    EndgameSolver(const Position& position, int effortLimit)
        : position_(position), effortLimit_(effortLimit) {}

    int effort() const { return effort_; }

    std::optional<Score> solve(Side side) {
        const BySide<std::optional<ForcedLoss>> losses{forcedLossOf(Side::Blue),
                                                       forcedLossOf(Side::Red)};
        const std::optional<ForcedLoss>& own = losses[side];
        const std::optional<ForcedLoss>& rival = losses[other(side)];
        if (own && rival && own->life == rival->life) {
            const bool bothLast = lasts(side, own->life, rival->reachable) &&
                                  lasts(other(side), own->life, own->reachable);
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
    int turnOf(const ForcedLoss& loss) const { return position_.turns() + loss.life + 1; }

    std::optional<ForcedLoss> forcedLossOf(Side side) {
        // Any further ahead the snake could follow its own trail, and the paths of ReachableCells
        // never do.
        const int horizon = std::min(position_.headsVacatedIn() - 1, ReachableCells::mostSteps);
        const ReachableCells room(position_, side, horizon, position_.ground());
        const ReachableCells::Path path = longestPath(room);
        if (path.length < path.bound || path.length == horizon) {
            return std::nullopt;
        }
        return ForcedLoss{path.length, room.cellsWithin(path.length)};
    }

    bool outlasts(Side side, const ForcedLoss& rival) {
        return lasts(side, rival.life + 1, rival.reachable);
    }

    bool lasts(Side side, int turns, const Bitboard& forbidden) {
        return longestPath(ReachableCells(position_, side, turns, position_.ground() - forbidden))
                   .length == turns;
    }

    ReachableCells::Path longestPath(const ReachableCells& room) {
        const ReachableCells::Path path = room.longestPath(effortLimit_);
        effort_ += path.effort;
        return path;
    }

    const Position& position_;
    int effortLimit_;
    int effort_ = 0;
};

} // namespace

EndgameResult solveEndgame(const Position& position, Side side, int effortLimit) {
    EndgameSolver solver(position, effortLimit);
    const std::optional<Score> score = solver.solve(side);
    return {score, solver.effort()};
}

} // namespace quartet::duel
