#include "games/sokoban/editor/carry_over.h"

namespace quartet::sokoban::editor {
namespace {

std::optional<Solution> fitted(const Solution& solution, const Board& board) {
    for (int number = 0; number < Orientation::count; ++number) {
        Solution laid = solution;
        for (Direction& move : laid.moves) {
            move = Orientation::fromNumber(number).apply(move);
        }
        if (const Replayed replayed = replayMoves(board, laid.moves);
            replayed.result == Replayed::Result::Solved) {
            laid.pushes = replayed.pushes;
            return laid;
        }
    }
    return std::nullopt;
}

} // namespace

QList<Solution> carriedOver(const QList<Solution>& solutions, const Entry& edited) {
    if (!edited.isPlayable()) {
        return {};
    }
    const Board board = edited.board();
    QList<Solution> carried;
    for (const Solution& solution : solutions) {
        if (const std::optional<Solution> laid = fitted(solution, board)) {
            carried << *laid;
        }
    }
    return carried;
}

QList<Snapshot> snapshotsCarriedOver(const Entry& level, const Entry& edited) {
    const auto orientation = level.isPlayable() && edited.isPlayable()
                                 ? BoardKeys::of(level.board()).orientationOf(edited.key)
                                 : std::nullopt;
    if (!orientation) {
        return {};
    }
    QList<Snapshot> carried = level.snapshots;
    for (Snapshot& snapshot : carried) {
        snapshot.moves = reoriented(snapshot.moves, *orientation);
    }
    return carried;
}

} // namespace quartet::sokoban::editor
