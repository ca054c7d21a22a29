#include "games/sokoban/ai/solver/macro_move_tidier.h"

#include "games/sokoban/ai/solver/macro_move_expander.h"

#include <tuple>

namespace quartet::sokoban::solver {
namespace {

/// In steps of the keeper.
constexpr int pushCost = 8;
constexpr int macroMoveCost = 2;
/// How many macro moves apart two may be, to be changed together.
constexpr int widestEdit = 60;
constexpr int farthestShift = 6;
constexpr int farthestTrade = 4;
constexpr int parkingTries = 6;

/// Hill climbing. An edit rewrites a stretch of macro moves so that the boxes end up as before, and
/// is kept if the stretch can still be played and costs less.
class MacroMoveTidier {
public:
    MacroMoveTidier(const SearchDirection& direction, SignedVector<MacroMove> macroMoves,
                    std::int64_t work, const ResourceLimits& limits);

    SignedVector<MacroMove> run();

private:
    /// The state before a macro move.
    struct Checkpoint {
        Position position;
        int cost = 0;
        int pushes = 0;
    };

    bool isSpent() const {
        return expander_.work() > work_ || limits_.obstacle() != Obstacle::None;
    }
    int costSoFar(int macroMoves) const;
    bool recordCheckpointsFrom(int first);
    SignedVector<MacroMove> stretch(int first, int last) const;
    bool tryEdit(int first, int last, SignedVector<MacroMove> edited);
    int nextOfBox(int index) const;

    bool join(int first);
    bool repark(int first);
    bool swapBoxes(int first);
    bool shift(int first);
    bool sweep(bool (MacroMoveTidier::*edit)(int));

    const SearchDirection& direction_;
    std::int64_t work_;
    const ResourceLimits& limits_;
    MacroMoveExpander expander_;
    BoardState state_;
    MacroMoveGenerator moveGenerator_;
    SignedVector<MacroMove> macroMoves_;
    SignedVector<Checkpoint> checkpoints_;
};

MacroMoveTidier::MacroMoveTidier(const SearchDirection& direction,
                                 SignedVector<MacroMove> macroMoves, std::int64_t work,
                                 const ResourceLimits& limits)
    : direction_(direction), work_(work), limits_(limits), expander_(direction),
      state_(direction.board), moveGenerator_(state_), macroMoves_(std::move(macroMoves)) {
    checkpoints_.push_back({direction.board.start()});
}

int MacroMoveTidier::costSoFar(int macroMoves) const {
    return pushCost * expander_.pushes() + static_cast<int>(expander_.moves().size()) +
           macroMoveCost * macroMoves;
}

bool MacroMoveTidier::recordCheckpointsFrom(int first) {
    checkpoints_.resize(static_cast<std::size_t>(first) + 1);
    expander_.restartAt(checkpoints_[first].position);
    for (int index = first; index < macroMoves_.count(); ++index) {
        if (limits_.obstacle() != Obstacle::None || !expander_.play(macroMoves_[index])) {
            return false;
        }
        checkpoints_.push_back({expander_.position(),
                                checkpoints_[first].cost + costSoFar(index + 1 - first),
                                checkpoints_[first].pushes + expander_.pushes()});
    }
    return true;
}

SignedVector<MacroMove> MacroMoveTidier::stretch(int first, int last) const {
    SignedVector<MacroMove> part;
    part.assign(macroMoves_.begin() + first, macroMoves_.begin() + last + 1);
    return part;
}

bool MacroMoveTidier::tryEdit(int first, int last, SignedVector<MacroMove> edited) {
    // The next macro move is played too, since the walk to it may have changed.
    if (last + 1 < macroMoves_.count()) {
        edited.push_back(macroMoves_[++last]);
    }
    const Checkpoint& end = checkpoints_[last + 1];
    const bool mayEndAnywhere = last + 1 == macroMoves_.count() && !direction_.board.finish();
    expander_.restartAt(checkpoints_[first].position);
    SignedVector<MacroMove> played;
    SignedVector<Checkpoint> checkpoints;
    for (const MacroMove& macroMove : edited) {
        const int pushes = expander_.pushes();
        if (isSpent() || !expander_.play(macroMove)) {
            return false;
        }
        if (expander_.pushes() > pushes) {
            played.push_back(macroMove);
            checkpoints.push_back({expander_.position(),
                                   checkpoints_[first].cost + costSoFar(played.count()),
                                   checkpoints_[first].pushes + expander_.pushes()});
        }
        if (!checkpoints.empty() &&
            (checkpoints.back().cost >= end.cost || checkpoints.back().pushes > end.pushes)) {
            return false;
        }
    }
    if (played.empty() || (!mayEndAnywhere && !expander_.keeperReaches(end.position.keeper))) {
        return false;
    }
    const int cheaper = end.cost - checkpoints.back().cost;
    const int shorter = end.pushes - checkpoints.back().pushes;
    for (int index = last + 2; index < checkpoints_.count(); ++index) {
        checkpoints_[index].cost -= cheaper;
        checkpoints_[index].pushes -= shorter;
    }
    checkpoints_.insert(
        checkpoints_.erase(checkpoints_.begin() + first + 1, checkpoints_.begin() + last + 2),
        checkpoints.begin(), checkpoints.end());
    macroMoves_.insert(
        macroMoves_.erase(macroMoves_.begin() + first, macroMoves_.begin() + last + 1),
        played.begin(), played.end());
    return true;
}

/// The next macro move of the same box, or a negative number.
int MacroMoveTidier::nextOfBox(int index) const {
    for (int next = index + 1; next < std::min(macroMoves_.count(), index + widestEdit); ++next) {
        if (macroMoves_[next].from == macroMoves_[index].to) {
            return next;
        }
    }
    return -1;
}

/// Makes one of two macro moves of a box: at the time of the second, or else of the first.
bool MacroMoveTidier::join(int first) {
    const int last = nextOfBox(first);
    if (last < 0) {
        return false;
    }
    const MacroMove joined{macroMoves_[first].from, macroMoves_[last].to, macroMoves_[last].side};
    SignedVector<MacroMove> late = stretch(first + 1, last);
    late.back() = joined;
    SignedVector<MacroMove> early = stretch(first, last - 1);
    early.front() = joined;
    return tryEdit(first, last, late) || tryEdit(first, last, early);
}

/// Leaves a box, between two of its macro moves, somewhere that is less out of its way.
bool MacroMoveTidier::repark(int first) {
    const int last = nextOfBox(first);
    if (last < 0) {
        return false;
    }
    Squares others = checkpoints_[last].position.boxes;
    std::erase(others, macroMoves_[last].from);
    state_.arrange(others);
    moveGenerator_.update();
    SignedVector<int> onward(direction_.board.area(), -1);
    for (const Placement& placement :
         moveGenerator_.placementsFrom(std::array{macroMoves_[last].to}, Motion::Pull)) {
        onward[placement.square] =
            onward[placement.square] < 0 ? placement.distance : onward[placement.square];
    }
    const int now = checkpoints_[first + 1].pushes - checkpoints_[first].pushes +
                    checkpoints_[last + 1].pushes - checkpoints_[last].pushes;
    std::vector<std::tuple<int, Square, Side>> places;
    expander_.restartAt(checkpoints_[first].position);
    for (const Placement& placement : expander_.placementsOf(macroMoves_[first].from)) {
        const int pushes = placement.distance + onward[placement.square];
        if (placement.distance > 0 && onward[placement.square] > 0 && pushes < now) {
            // A place where the box cuts no way is the likeliest to do.
            places.emplace_back(pushes + 6 * placement.parts + 3 * placement.bridges,
                                placement.square, placement.side);
        }
    }
    std::ranges::sort(places);
    places.resize(std::min<std::size_t>(places.size(), parkingTries));
    return std::ranges::any_of(places, [&](const auto& place) {
        SignedVector<MacroMove> edited = stretch(first, last);
        std::tie(std::ignore, edited.front().to, edited.front().side) = place;
        edited.back().from = edited.front().to;
        return tryEdit(first, last, edited);
    });
}

/// Boxes are alike, so two macro moves may trade theirs. And where a later macro move refills the
/// square that this one empties, that box may do this one's journey instead.
bool MacroMoveTidier::swapBoxes(int first) {
    for (int last = first + 1; last < std::min(macroMoves_.count(), first + widestEdit); ++last) {
        SignedVector<MacroMove> edited;
        if (macroMoves_[last].to == macroMoves_[first].from) {
            edited = stretch(first, last - 1);
        } else if (last - first <= farthestTrade &&
                   macroMoves_[last].from != macroMoves_[first].to) {
            edited = stretch(first, last);
            edited.back().from = macroMoves_[first].from;
        } else {
            continue;
        }
        edited.front().from = macroMoves_[last].from;
        if (tryEdit(first, last, edited)) {
            return true;
        }
    }
    return false;
}

/// Puts a macro move off, or brings a later one forward to its place.
bool MacroMoveTidier::shift(int first) {
    for (int last = first + 1; last < std::min(macroMoves_.count(), first + farthestShift);
         ++last) {
        SignedVector<MacroMove> later = stretch(first, last);
        SignedVector<MacroMove> sooner = later;
        std::ranges::rotate(later, later.begin() + 1);
        std::ranges::rotate(sooner, sooner.end() - 1);
        if (tryEdit(first, last, later) || (last > first + 1 && tryEdit(first, last, sooner))) {
            return true;
        }
    }
    return false;
}

bool MacroMoveTidier::sweep(bool (MacroMoveTidier::*edit)(int)) {
    bool hasImproved = false;
    for (int first = 0; first < macroMoves_.count() && !isSpent();) {
        if ((this->*edit)(first)) {
            hasImproved = true;
        } else {
            ++first;
        }
    }
    return hasImproved;
}

SignedVector<MacroMove> MacroMoveTidier::run() {
    for (bool goesOn = recordCheckpointsFrom(0); goesOn;) {
        while (sweep(&MacroMoveTidier::join)) {
        }
        goesOn = false;
        for (const auto edit :
             {&MacroMoveTidier::repark, &MacroMoveTidier::shift, &MacroMoveTidier::swapBoxes}) {
            goesOn = sweep(edit) || goesOn;
        }
    }
    return macroMoves_;
}

} // namespace

SignedVector<MacroMove> tidyMacroMoves(const SearchDirection& direction,
                                       SignedVector<MacroMove> macroMoves, std::int64_t work,
                                       const ResourceLimits& limits) {
    return MacroMoveTidier(direction, std::move(macroMoves), work, limits).run();
}

} // namespace quartet::sokoban::solver
