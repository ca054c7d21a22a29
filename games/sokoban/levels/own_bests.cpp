#include "games/sokoban/levels/own_bests.h"

#include <QStringList>

namespace quartet::sokoban {

void OwnBests::add(int moves, int pushes) {
    const Length length{moves, pushes};
    const Pair before = bests_.value_or(Pair{length, length});
    bests_ = {std::ranges::min(before.byMoves, length, {}, &Length::byMoves),
              std::ranges::min(before.byPushes, length, {}, &Length::byPushes)};
}

std::optional<Result> OwnBests::result() const {
    return bests_
               ? std::optional(Result{Outcome::Won, bests_->byMoves.moves, bests_->byMoves.pushes})
               : std::nullopt;
}

QString OwnBests::difference(Length before, Length now) {
    const int moves = std::abs(now.moves - before.moves);
    const int pushes = std::abs(now.pushes - before.pushes);
    const QString inMoves = now.moves < before.moves ? tr("%Ln move(s) fewer", nullptr, moves)
                                                     : tr("%Ln move(s) more", nullptr, moves);
    const QString inPushes = now.pushes < before.pushes ? tr("%Ln push(es) fewer", nullptr, pushes)
                                                        : tr("%Ln push(es) more", nullptr, pushes);
    if (moves == 0 || pushes == 0) {
        return moves == 0 ? inPushes : inMoves;
    }
    return tr("%1, %2").arg(inMoves, inPushes);
}

QString OwnBests::compare(const Game& game) const {
    if (!bests_ || !game.isSolved() || game.isAssisted()) {
        return {};
    }
    const Length now{game.moves(), game.pushes()};
    const bool gainsMoves = now.byMoves() < bests_->byMoves.byMoves();
    const bool gainsPushes = now.byPushes() < bests_->byPushes.byPushes();
    if (gainsMoves && gainsPushes) {
        return tr("Your best by moves and by pushes: %1.").arg(difference(bests_->byMoves, now));
    }
    if (gainsMoves) {
        return tr("Your best by moves: %1.").arg(difference(bests_->byMoves, now));
    }
    return gainsPushes ? tr("Your best by pushes: %1.").arg(difference(bests_->byPushes, now))
                       : QString();
}

} // namespace quartet::sokoban
