#pragma once

#include "games/sokoban/ai/solver/room.h"

namespace quartet::sokoban::solver {

/// For each square, the sides on which the keeper may be when a box arrives there.
using Permits = Table<std::uint8_t>;

/// A place that a box can be taken to.
struct Stop {
    Square square = 0;
    Side side = 0;
    /// All that the keeper can walk round to from `side`.
    Sides sides = 0;
    /// In pushes or pulls.
    int distance = 0;
    /// The stop before, or negative at the start.
    int previous = -1;
    /// Into how many parts a box here cuts the floor round it.
    int parts = 0;
    /// Hauler::bridges() with the box here.
    int bridges = 0;

    bool finishes(const Haul& haul) const {
        return square == haul.to && (sides & only(haul.side)) != 0;
    }
};

/// Finds everywhere that one box can go, in time proportional to the answer.
///
/// It never floods the floor to learn whether the keeper can get round the box. On a plane, a box
/// separates two of its neighbours exactly if it closes a loop of obstacles between them, so it is
/// enough to know which obstacles touch.
class Hauler {
public:
    explicit Hauler(Room& room);

    /// To be called whenever the boxes have changed.
    void survey();

    /// The stops of a box of the room, nearest first, starting with where it is.
    /// With `until`, the list may end once it has a stop that finishes that haul.
    const Table<Stop>& stopsOf(int box, Motion motion, const Permits& permits,
                               const std::optional<Haul>& until = {});
    /// The stops of one more box, which starts on any of these squares with the keeper on any side.
    const Table<Stop>& stopsFrom(std::span<const Square> squares, Motion motion);

    /// How many islands of wall the boxes join up. Each such bridge closes a way round.
    int bridges() const { return maze_.islandCount() - whole_.walledCount; }

    const Room& room() const { return room_; }

private:
    /// Obstacles that touch, directly or not. Each clump is named by its lowest member.
    struct Clumps {
        Table<int> names;
        int walledCount = 0;
    };
    struct Split {
        Sides sides = 0;
        int parts = 0;
    };

    void gather(Clumps& clumps, int without);
    Split splitAt(Square square, Side side) const;
    int bridgesWith(Square square) const;
    void forgetStops();
    void arrive(Square square, Side side, int distance, int previous);
    void spread(Motion motion, const Permits* permits, const std::optional<Haul>& until);

    Room& room_;
    const Maze& maze_;
    std::vector<std::pair<int, int>> contacts_;
    Clumps whole_;
    Clumps withoutBox_;
    const Clumps* clumps_ = &whole_;
    Table<Stop> stops_;
    Table<Sides> seen_;
};

} // namespace quartet::sokoban::solver
