#include "games/sokoban/ai/solver/deadlock_detector.h"

#include <utility>

namespace quartet::sokoban::solver {
namespace {

/// Beyond this many, a corral's boxes are too many for a small search.
constexpr int mostBoxesInPattern = 12;
/// How many positions the search of a corral may try.
constexpr int nodeLimitWhenPushing = 60;
constexpr int nodeLimitWhenPulling = 30;

bool touchesCorral(const BoardState& state, Square box) {
    for (int place = 0; place < 8; ++place) {
        if (state.corralAt(box + state.board().ring(place)) >= 0) {
            return true;
        }
    }
    return false;
}

void addBoxesBeside(const BoardState& state, Square square, Squares& boxes) {
    for (Side side = 0; side < sideCount; ++side) {
        const Square next = square + state.board().step(side);
        if (state.hasBox(next) && std::ranges::find(boxes, next) == boxes.end()) {
            boxes.push_back(next);
        }
    }
}

std::size_t cacheSizeFor(const StaticBoard& board) {
    const std::size_t boxes = std::min<std::size_t>(board.goals().size(), 9);
    return std::size_t{256} << boxes;
}

} // namespace

DeadlockDetector::DeadlockDetector(const SearchDirection& direction, ResourceLimits& limits)
    : direction_(direction), board_(direction.board), limits_(limits), freeze_(direction, limits),
      arena_(&limits), patterns_(&limits),
      patternsAt_(static_cast<std::size_t>(board_.area()), &limits),
      unproved_(cacheSizeFor(board_), &limits), scratch_(board_),
      piCorrals_(direction, PiCorralFinder::Boxes::Some) {}

std::uint64_t DeadlockDetector::signatureOf(const Squares& boxes) {
    std::uint64_t signature = 0;
    for (const Square box : boxes) {
        signature |= std::uint64_t{1} << (static_cast<unsigned>(box) % 64);
    }
    return signature;
}

bool DeadlockDetector::holds(int index, const BoardState& state, Square keeper) const {
    const DeadlockPattern& pattern = patterns_[static_cast<std::size_t>(index)];
    const auto hasBox = [&](Square square) { return state.hasBox(square); };
    return std::ranges::all_of(pattern.boxes, hasBox) &&
           pattern.zone[static_cast<std::size_t>(keeper)] &&
           (pattern.sealed.empty() ||
            // A target that is empty in the scratch state may hold one of the boxes left out.
            (&state != &scratch_ && !std::ranges::all_of(pattern.sealed, hasBox)));
}

bool DeadlockDetector::matchesPattern(BoardState& state, Square box, Square keeper) const {
    const auto& entries = patternsAt_[static_cast<std::size_t>(box)];
    const std::uint64_t absent = ~signatureOf(state.boxes());
    state.addWork(10 + static_cast<int>(entries.size()) / 4);
    return std::ranges::any_of(entries, [&](const PatternEntry& entry) {
        return (entry.signature & absent) == 0 && holds(entry.pattern, state, keeper);
    });
}

bool DeadlockDetector::matchesNewPattern(const BoardState& state, Square keeper, int known) const {
    if (known == patternCount()) {
        return false;
    }
    const std::uint64_t absent = ~signatureOf(state.boxes());
    for (const Square box : state.boxes()) {
        const auto& entries = patternsAt_[static_cast<std::size_t>(box)];
        for (auto entry = entries.rbegin(); entry != entries.rend() && entry->pattern >= known;
             ++entry) {
            if ((entry->signature & absent) == 0 && holds(entry->pattern, state, keeper)) {
                return true;
            }
        }
    }
    return false;
}

bool DeadlockDetector::isQuicklyProvedDead(BoardState& state, Square box, Square keeper) {
    return freeze_.isFrozenOffTarget(state, box) || matchesPattern(state, box, keeper);
}

bool DeadlockDetector::isDead(BoardState& state, std::optional<Square> movedBox) {
    if (freeze_.isDeadlocked(state)) {
        return true;
    }

    const std::int64_t workBefore = scratch_.work();
    bool isDead = false;
    for (int corral = 0; corral < state.corralCount() && !isDead; ++corral) {
        bool isNear = !movedBox;
        for (int place = 0; place < 8 && !isNear; ++place) {
            isNear = state.corralAt(*movedBox + board_.ring(place)) == corral;
        }
        isDead = isNear && isCorralDead(state, corral);
    }
    state.addWork(static_cast<int>(scratch_.work() - workBefore));
    return isDead;
}

bool DeadlockDetector::isCorralDead(BoardState& state, int corral) {
    Squares boxes;
    Squares sealed;
    for (const Square square : state.corral(corral)) {
        addBoxesBeside(state, square, boxes);
        if (direction_.isTarget[square] != 0) {
            sealed.push_back(square);
        }
    }
    const int boundaryLength = boxes.count();
    for (int index = 0; index < boundaryLength; ++index) {
        addBoxesBeside(state, boxes[index], boxes);
    }
    std::uint64_t key = board_.keeperKey(state.corral(corral).front());
    for (const Square box : boxes) {
        key ^= board_.boxKey(box);
    }
    std::uint64_t& slot = unproved_[key & (unproved_.size() - 1)];
    state.addWork(40);
    if (slot == key || boxes.count() > mostBoxesInPattern ||
        boxes.count() == state.boxes().count()) {
        return false;
    }
    if (provesDead(state, std::move(boxes), sealed)) {
        return true;
    }
    slot = key;
    return false;
}

bool DeadlockDetector::provesDead(const BoardState& state, Squares boxes, const Squares& sealed) {
    const int nodeLimit =
        direction_.motion == Motion::Push ? nodeLimitWhenPushing : nodeLimitWhenPulling;
    if (tryToOpen(boxes, state.keeper(), sealed, nodeLimit) != CorralStatus::Dead) {
        return false;
    }
    const Squares none;
    const Squares& needed =
        sealed.empty() || tryToOpen(boxes, state.keeper(), none, nodeLimit) == CorralStatus::Dead
            ? none
            : sealed;
    for (int index = boxes.count() - 1; index >= 0 && boxes.count() > 1; --index) {
        Squares fewer = boxes;
        fewer.erase(fewer.begin() + index);
        if (tryToOpen(fewer, state.keeper(), needed, nodeLimit) == CorralStatus::Dead) {
            boxes = std::move(fewer);
        }
    }
    learn(boxes, state.keeper(), needed);
    return true;
}

/// Searches until no corral is left, or the boxes are home and no target has been shut off.
DeadlockDetector::CorralStatus DeadlockDetector::tryToOpen(const Squares& boxes, Square keeper,
                                                           const Squares& sealed, int nodeLimit) {
    limits_.check();
    nodeBoxes_ = boxes;
    nodes_.assign(1, {0, boxes.count(), keeper, !sealed.empty()});
    open_.assign(1, {0, 0});
    tried_.clear();
    while (!open_.empty()) {
        if (std::cmp_greater_equal(tried_.size(), nodeLimit)) {
            return CorralStatus::Undecided;
        }
        std::ranges::pop_heap(open_, std::greater{});
        const CorralNode node = nodes_[open_.back().second];
        open_.pop_back();
        if (expand(node, sealed) == CorralStatus::Free) {
            return CorralStatus::Free;
        }
    }
    return CorralStatus::Dead;
}

DeadlockDetector::CorralStatus DeadlockDetector::expand(CorralNode node, const Squares& sealed) {
    BoardState& state = scratch_;
    state.arrange(std::span(&nodeBoxes_[node.firstBox], static_cast<std::size_t>(node.boxCount)));
    state.walkFrom(node.keeper);
    if (state.reachesAll()) {
        return CorralStatus::Free;
    }
    const bool isSealed = node.isSealed && std::ranges::all_of(sealed, [&](Square target) {
                              return state.isFree(target) && !state.reaches(target);
                          });
    const std::uint64_t key = isSealed ? ~state.key() : state.key();
    if (std::ranges::find(tried_, key) != tried_.end()) {
        return CorralStatus::Undecided;
    }
    tried_.push_back(key);
    state.findCorrals();
    // A box that has come clear of the corrals is taken off, which keeps the search small.
    if (node.firstBox > 0 && !touchesCorral(state, state.boxes().back())) {
        --node.boxCount;
        state.arrange(
            std::span(&nodeBoxes_[node.firstBox], static_cast<std::size_t>(node.boxCount)));
        state.walkFrom(node.keeper);
        const std::uint64_t fewerKey = isSealed ? ~state.key() : state.key();
        if (std::ranges::find(tried_, fewerKey) != tried_.end()) {
            return CorralStatus::Undecided;
        }
        tried_.back() = fewerKey;
        state.findCorrals();
    }
    if (!isSealed && direction_.countOnTargets(state.boxes()) == node.boxCount) {
        return CorralStatus::Free;
    }
    offerMoves(node.boxCount, isSealed);
    return CorralStatus::Undecided;
}

void DeadlockDetector::offerMoves(int boxCount, bool isSealed) {
    BoardState& state = scratch_;
    const int rank = 4 * state.corralCount() + boxCount;
    for (const int box : piCorrals_.boxesToMove(state)) {
        const Square from = state.boxes()[box];
        for (Sides sides = direction_.movesOf(state, from); sides != 0;) {
            const Side side = takeLowest(sides);
            const Square to = board_.destination(from, side, direction_.motion);
            const Square keeper = to + board_.step(side);
            state.move(box, to);
            if (!isQuicklyProvedDead(state, to, keeper)) {
                open_.emplace_back(2 * rank + (touchesCorral(state, from) ? 0 : 1), nodes_.count());
                std::ranges::push_heap(open_, std::greater{});
                nodes_.push_back({nodeBoxes_.count(), boxCount, keeper, isSealed});
                nodeBoxes_.insert(nodeBoxes_.end(), state.boxes().begin(), state.boxes().end());
                std::swap(nodeBoxes_[nodes_.back().firstBox + box], nodeBoxes_.back());
            }
            state.move(box, from);
            state.addWork(20);
        }
    }
}

void DeadlockDetector::learn(const Squares& boxes, Square keeper, const Squares& sealed) {
    scratch_.arrange(Position{boxes, keeper});
    DeadlockPattern pattern{
        {boxes.begin(), boxes.end(), &arena_},
        {sealed.begin(), sealed.end(), &arena_},
        std::pmr::vector<bool>(static_cast<std::size_t>(board_.area()), false, &arena_)};
    for (const Square square : board_.floor()) {
        pattern.zone[static_cast<std::size_t>(square)] = scratch_.reaches(square);
    }
    patterns_.push_back(std::move(pattern));
    for (const Square box : boxes) {
        patternsAt_[static_cast<std::size_t>(box)].push_back(
            {signatureOf(boxes), patternCount() - 1});
    }
}

} // namespace quartet::sokoban::solver
