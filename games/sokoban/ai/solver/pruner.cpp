#include "games/sokoban/ai/solver/pruner.h"

#include <utility>

namespace quartet::sokoban::solver {
namespace {

/// Beyond this many, a corral's boxes are too many for a small search.
constexpr int mostBoxesInTrap = 12;
/// How many positions the search of a corral may try.
constexpr int patienceWhenPushing = 60;
constexpr int patienceWhenPulling = 30;

bool touchesCorral(const Room& room, Square box) {
    for (int place = 0; place < 8; ++place) {
        if (room.corralAt(box + room.maze().ring(place)) >= 0) {
            return true;
        }
    }
    return false;
}

void addBoxesBeside(const Room& room, Square square, Squares& boxes) {
    for (Side side = 0; side < sideCount; ++side) {
        const Square next = square + room.maze().step(side);
        if (room.hasBox(next) && std::ranges::find(boxes, next) == boxes.end()) {
            boxes.push_back(next);
        }
    }
}

std::size_t cacheSizeFor(const Maze& maze) {
    const std::size_t boxes = std::min<std::size_t>(maze.goals().size(), 9);
    return std::size_t{256} << boxes;
}

} // namespace

Pruner::Pruner(const Course& course, Budget& budget)
    : course_(course), maze_(course.maze), budget_(budget), freezer_(course, budget),
      arena_(&budget), traps_(&budget), trapsAt_(static_cast<std::size_t>(maze_.area()), &budget),
      acquitted_(cacheSizeFor(maze_), &budget), scratch_(maze_),
      fences_(course, FenceFinder::Boxes::Some) {}

std::uint64_t Pruner::signatureOf(const Squares& boxes) {
    std::uint64_t signature = 0;
    for (const Square box : boxes) {
        signature |= std::uint64_t{1} << (static_cast<unsigned>(box) % 64);
    }
    return signature;
}

bool Pruner::holds(int index, const Room& room, Square keeper) const {
    const Trap& trap = traps_[static_cast<std::size_t>(index)];
    const auto hasBox = [&](Square square) { return room.hasBox(square); };
    return std::ranges::all_of(trap.boxes, hasBox) && trap.zone[static_cast<std::size_t>(keeper)] &&
           (trap.sealed.empty() ||
            // A target that is empty in the scratch room may hold one of the boxes left out.
            (&room != &scratch_ && !std::ranges::all_of(trap.sealed, hasBox)));
}

bool Pruner::isInTrap(Room& room, Square box, Square keeper) const {
    const auto& entries = trapsAt_[static_cast<std::size_t>(box)];
    const std::uint64_t absent = ~signatureOf(room.boxes());
    room.addWork(10 + static_cast<int>(entries.size()) / 4);
    return std::ranges::any_of(entries, [&](const TrapEntry& entry) {
        return (entry.signature & absent) == 0 && holds(entry.trap, room, keeper);
    });
}

bool Pruner::isInNewTrap(const Room& room, Square keeper, int known) const {
    if (known == trapCount()) {
        return false;
    }
    const std::uint64_t absent = ~signatureOf(room.boxes());
    for (const Square box : room.boxes()) {
        const auto& entries = trapsAt_[static_cast<std::size_t>(box)];
        for (auto entry = entries.rbegin(); entry != entries.rend() && entry->trap >= known;
             ++entry) {
            if ((entry->signature & absent) == 0 && holds(entry->trap, room, keeper)) {
                return true;
            }
        }
    }
    return false;
}

bool Pruner::isPlainlyDead(Room& room, Square box, Square keeper) {
    return freezer_.isFrozenAstray(room, box) || isInTrap(room, box, keeper);
}

bool Pruner::isDead(Room& room, std::optional<Square> movedBox) {
    if (freezer_.isHopeless(room)) {
        return true;
    }

    const std::int64_t workBefore = scratch_.work();
    bool isDead = false;
    for (int corral = 0; corral < room.corralCount() && !isDead; ++corral) {
        bool isNear = !movedBox;
        for (int place = 0; place < 8 && !isNear; ++place) {
            isNear = room.corralAt(*movedBox + maze_.ring(place)) == corral;
        }
        isDead = isNear && isCorralDead(room, corral);
    }
    room.addWork(static_cast<int>(scratch_.work() - workBefore));
    return isDead;
}

bool Pruner::isCorralDead(Room& room, int corral) {
    Squares boxes;
    Squares sealed;
    for (const Square square : room.corral(corral)) {
        addBoxesBeside(room, square, boxes);
        if (course_.isTarget[square] != 0) {
            sealed.push_back(square);
        }
    }
    const int fenceLength = boxes.count();
    for (int index = 0; index < fenceLength; ++index) {
        addBoxesBeside(room, boxes[index], boxes);
    }
    std::uint64_t key = maze_.keeperKey(room.corral(corral).front());
    for (const Square box : boxes) {
        key ^= maze_.boxKey(box);
    }
    std::uint64_t& slot = acquitted_[key & (acquitted_.size() - 1)];
    room.addWork(40);
    if (slot == key || boxes.count() > mostBoxesInTrap || boxes.count() == room.boxes().count()) {
        return false;
    }
    if (provesDead(room, std::move(boxes), sealed)) {
        return true;
    }
    slot = key;
    return false;
}

bool Pruner::provesDead(const Room& room, Squares boxes, const Squares& sealed) {
    const int patience = course_.motion == Motion::Push ? patienceWhenPushing : patienceWhenPulling;
    if (tryToOpen(boxes, room.keeper(), sealed, patience) != Fate::Dead) {
        return false;
    }
    const Squares none;
    const Squares& needed =
        sealed.empty() || tryToOpen(boxes, room.keeper(), none, patience) == Fate::Dead ? none
                                                                                        : sealed;
    for (int index = boxes.count() - 1; index >= 0 && boxes.count() > 1; --index) {
        Squares fewer = boxes;
        fewer.erase(fewer.begin() + index);
        if (tryToOpen(fewer, room.keeper(), needed, patience) == Fate::Dead) {
            boxes = std::move(fewer);
        }
    }
    learn(boxes, room.keeper(), needed);
    return true;
}

/// Searches until no corral is left, or the boxes are home and no target has been shut off.
Pruner::Fate Pruner::tryToOpen(const Squares& boxes, Square keeper, const Squares& sealed,
                               int patience) {
    budget_.check();
    trialBoxes_ = boxes;
    trials_.assign(1, {0, boxes.count(), keeper, !sealed.empty()});
    open_.assign(1, {0, 0});
    tried_.clear();
    while (!open_.empty()) {
        if (std::cmp_greater_equal(tried_.size(), patience)) {
            return Fate::Undecided;
        }
        std::ranges::pop_heap(open_, std::greater{});
        const Trial trial = trials_[open_.back().second];
        open_.pop_back();
        if (extend(trial, sealed) == Fate::Free) {
            return Fate::Free;
        }
    }
    return Fate::Dead;
}

Pruner::Fate Pruner::extend(Trial trial, const Squares& sealed) {
    Room& room = scratch_;
    room.arrange(std::span(&trialBoxes_[trial.firstBox], static_cast<std::size_t>(trial.boxCount)));
    room.walkFrom(trial.keeper);
    if (room.reachesAll()) {
        return Fate::Free;
    }
    const bool isSealed = trial.isSealed && std::ranges::all_of(sealed, [&](Square target) {
                              return room.isFree(target) && !room.reaches(target);
                          });
    const std::uint64_t key = isSealed ? ~room.key() : room.key();
    if (std::ranges::find(tried_, key) != tried_.end()) {
        return Fate::Undecided;
    }
    tried_.push_back(key);
    room.findCorrals();
    // A box that has come clear of the corrals is taken off, which keeps the search small.
    if (trial.firstBox > 0 && !touchesCorral(room, room.boxes().back())) {
        --trial.boxCount;
        room.arrange(
            std::span(&trialBoxes_[trial.firstBox], static_cast<std::size_t>(trial.boxCount)));
        room.walkFrom(trial.keeper);
        const std::uint64_t fewerKey = isSealed ? ~room.key() : room.key();
        if (std::ranges::find(tried_, fewerKey) != tried_.end()) {
            return Fate::Undecided;
        }
        tried_.back() = fewerKey;
        room.findCorrals();
    }
    if (!isSealed && course_.countOnTargets(room.boxes()) == trial.boxCount) {
        return Fate::Free;
    }
    offerMoves(trial.boxCount, isSealed);
    return Fate::Undecided;
}

void Pruner::offerMoves(int boxCount, bool isSealed) {
    Room& room = scratch_;
    const int rank = 4 * room.corralCount() + boxCount;
    for (const int box : fences_.boxesToMove(room)) {
        const Square from = room.boxes()[box];
        for (Sides sides = course_.movesOf(room, from); sides != 0;) {
            const Side side = takeLowest(sides);
            const Square to = maze_.destination(from, side, course_.motion);
            const Square keeper = to + maze_.step(side);
            room.move(box, to);
            if (!isPlainlyDead(room, to, keeper)) {
                open_.emplace_back(2 * rank + (touchesCorral(room, from) ? 0 : 1), trials_.count());
                std::ranges::push_heap(open_, std::greater{});
                trials_.push_back({trialBoxes_.count(), boxCount, keeper, isSealed});
                trialBoxes_.insert(trialBoxes_.end(), room.boxes().begin(), room.boxes().end());
                std::swap(trialBoxes_[trials_.back().firstBox + box], trialBoxes_.back());
            }
            room.move(box, from);
            room.addWork(20);
        }
    }
}

void Pruner::learn(const Squares& boxes, Square keeper, const Squares& sealed) {
    scratch_.arrange(Position{boxes, keeper});
    Trap trap{{boxes.begin(), boxes.end(), &arena_},
              {sealed.begin(), sealed.end(), &arena_},
              std::pmr::vector<bool>(static_cast<std::size_t>(maze_.area()), false, &arena_)};
    for (const Square square : maze_.floor()) {
        trap.zone[static_cast<std::size_t>(square)] = scratch_.reaches(square);
    }
    traps_.push_back(std::move(trap));
    for (const Square box : boxes) {
        trapsAt_[static_cast<std::size_t>(box)].push_back({signatureOf(boxes), trapCount() - 1});
    }
}

} // namespace quartet::sokoban::solver
