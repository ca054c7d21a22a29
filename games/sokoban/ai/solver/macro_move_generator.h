#pragma once

#include "games/sokoban/ai/solver/board_state.h"

namespace quartet::sokoban::solver {

/// For each square, the sides on which the keeper may be when a box arrives there. A dead square
/// has none.
using LiveSides = SignedVector<std::uint8_t>;

/// A place that a box can be taken to.
struct Placement {
    Square square = 0;
    Side side = 0;
    /// All that the keeper can walk round to from `side`.
    Sides sides = 0;
    /// In pushes or pulls.
    int distance = 0;
    /// The placement before, or negative at the start.
    int previous = -1;
    /// Into how many parts a box here cuts the floor round it.
    int parts = 0;
    /// MacroMoveGenerator::bridges() with the box here.
    int bridges = 0;

    bool finishes(const MacroMove& macroMove) const {
        return square == macroMove.to && (sides & only(macroMove.side)) != 0;
    }
};

/// Finds everywhere that one box can go, in time proportional to the answer.
///
/// It never floods the floor to learn whether the keeper can get round the box. On a plane, a box
/// separates two of its neighbours exactly if it closes a loop of obstacles between them, so it is
/// enough to know which obstacles touch.
class MacroMoveGenerator {
public:
    explicit MacroMoveGenerator(BoardState& state);

    /// To be called whenever the boxes have changed.
    void update();

    /// The placements of a box of the state, nearest first, starting with where it is.
    /// With `until`, the list may end once it has a placement that finishes that macro move.
    const SignedVector<Placement>& placementsOf(int box, Motion motion, const LiveSides& liveSides,
                                                const std::optional<MacroMove>& until = {});
    /// The placements of one more box, which starts on any of these squares with the keeper on any
    /// side.
    const SignedVector<Placement>& placementsFrom(std::span<const Square> squares, Motion motion);

    /// How many islands of wall the boxes join up. Each such bridge closes a way round.
    int bridges() const { return board_.islandCount() - whole_.walledCount; }

    const BoardState& state() const { return state_; }

private:
    /// Obstacles that touch, directly or not. Each component is named by its lowest member.
    struct Components {
        SignedVector<int> names;
        int walledCount = 0;
    };
    struct Split {
        Sides sides = 0;
        int parts = 0;
    };

    void findComponents(Components& components, int without);
    Split splitAt(Square square, Side side) const;
    int bridgesWith(Square square) const;
    void clearPlacements();
    void arrive(Square square, Side side, int distance, int previous);
    void spread(Motion motion, const LiveSides* liveSides, const std::optional<MacroMove>& until);

    BoardState& state_;
    const StaticBoard& board_;
    std::vector<std::pair<int, int>> contacts_;
    Components whole_;
    Components withoutBox_;
    const Components* components_ = &whole_;
    SignedVector<Placement> placements_;
    SignedVector<Sides> seen_;
};

} // namespace quartet::sokoban::solver
