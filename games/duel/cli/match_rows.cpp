#include "games/duel/cli/match_rows.h"

namespace quartet::duel {
namespace {

/// The loser's fault. A draw with two different ones names A's first.
QString reasonFor(const Game& game, Side sideOfA) {
    QStringList reasons;
    for (const Side side : {sideOfA, other(sideOfA)}) {
        if (const auto fault = game.snake(side).fault) {
            reasons << QString::fromUtf8(faultId(*fault));
        }
    }
    reasons.removeDuplicates();
    return reasons.join('+');
}

} // namespace

QStringList matchFields() {
    return {"seed", "blue", "winner", "turns", "reason", "height", "width"};
}

QVariantList matchRow(std::uint64_t seed, Side sideOfA, const Game& game) {
    QString winner = "draw";
    if (const auto side = game.winner()) {
        winner = side == sideOfA ? "a" : "b";
    }
    return {quint64{seed},        sideOfA == Side::Blue ? "a" : "b", winner,
            game.turns(),         reasonFor(game, sideOfA),          game.map().size.height,
            game.map().size.width};
}

} // namespace quartet::duel
