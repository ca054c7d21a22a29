#include "games/sokoban/ai/solver/feature_space_search.h"

#include "common/core/random.h"

#include <tuple>

namespace quartet::sokoban::solver {
namespace {

/// In place of a box's number.
constexpr int reminder = 255;
constexpr unsigned rankBits = 48;
constexpr std::uint64_t oneWeight = std::uint64_t{1} << rankBits;
constexpr int heaviest = 60'000;
constexpr unsigned bridgeBits = 6;
constexpr unsigned blockingBits = 8;
constexpr unsigned distanceBits = 12;
/// Of a cell's queued moves, so many may turn out to be repeats before its turn is over.
constexpr int triesPerTurn = 20;
/// With this many macro moves, listing them takes long enough to look at the clock in between.
constexpr std::size_t manyCandidates = 10'000;

std::uint64_t append(std::uint64_t rank, int value, unsigned bits) {
    return rank << bits | static_cast<std::uint64_t>(std::min(value, (1 << bits) - 1));
}

/// How many of a node's macro moves come before this batch: 0, 3, 21, 129 and so on.
std::size_t batchStart(int batch) {
    std::size_t start = 0;
    for (; batch > 0; --batch) {
        start = 6 * start + 3;
    }
    return start;
}

} // namespace

FeatureSpaceSearch::FeatureSpaceSearch(SearchContext& context, TranspositionTable& transpositions,
                                       Tuning tuning, FeatureEvaluator evaluator)
    : IncrementalSearch(context, transpositions), direction_(context.direction),
      state_(context.state), tuning_(tuning), evaluator_(std::move(evaluator)),
      pool_(&context.limits), nodes_(&pool_), cells_(&pool_), next_(cells_.end()),
      candidates_(&context.limits) {
    if (tuning.countsBlockedBoxes) {
        blockedBoxes_.emplace(direction_, context.limits);
    }
}

FeatureSpaceSearch::Rank FeatureSpaceSearch::rankOf(const Features& features) const {
    const auto [unpacked, outOfPlan, corrals, bridges, blockings, distance] = features;
    Rank rank = 0;
    switch (tuning_.priority) {
    case Priority::OutOfPlan:
        rank = append(append(append(0, outOfPlan, 6), unpacked, 10), corrals, 6);
        break;
    case Priority::Packing:
        rank = append(append(append(0, unpacked, 10), outOfPlan, 6), corrals, 6);
        break;
    case Priority::Corrals:
        rank = append(append(append(0, corrals, 6), outOfPlan, 6), unpacked, 10);
        break;
    case Priority::Sum:
        rank = append(append(0, unpacked + outOfPlan + corrals, 16), corrals, 6);
        break;
    }
    return append(append(append(rank, bridges, bridgeBits), blockings, blockingBits), distance,
                  distanceBits);
}

FeatureSpaceSearch::Cell& FeatureSpaceSearch::cellFor(Rank rank) {
    const unsigned ignored = distanceBits + blockingBits + (tuning_.hasFineCells ? 0 : bridgeBits);
    const auto area = static_cast<std::size_t>(direction_.board.area());
    return cells_.try_emplace(rank >> ignored, &pool_, area).first->second;
}

FeatureSpaceSearch::Cell* FeatureSpaceSearch::nextCell() {
    if (tuning_.greed > 0 && turnsInRound_ >= std::int64_t{tuning_.greed}
                                                  << std::countr_zero(round_)) {
        next_ = cells_.end();
    }
    for (std::size_t skipped = 0; skipped < cells_.size(); ++skipped) {
        if (next_ == cells_.end()) {
            next_ = cells_.begin();
            ++round_;
            turnsInRound_ = 0;
        }
        if (Cell& cell = (next_++)->second; !cell.openList.empty()) {
            ++turnsInRound_;
            state_.addWork(static_cast<int>(skipped));
            return &cell;
        }
    }
    return nullptr;
}

void FeatureSpaceSearch::addRoot(const SearchProblem::Root& root) {
    state_.arrange(root.position.boxes);
    visit(root.position.keeper, root.link, 0);
}

bool FeatureSpaceSearch::step() {
    Cell* const cell = nextCell();
    if (cell == nullptr) {
        return false;
    }
    const int before = tree().count();
    for (int tries = 0; tries < triesPerTurn && !cell->openList.empty() && tree().count() == before;
         ++tries) {
        const QueuedMove queued = cell->openList.top();
        cell->openList.pop();
        tryMove(queued);
    }
    return true;
}

void FeatureSpaceSearch::tryMove(const QueuedMove& queued) {
    state_.addWork(60);
    if (!resume(queued.node, node(queued.node).patternsKnown)) {
        return;
    }
    if (queued.box == reminder) {
        state_.walkFrom(tree().keeperOf(queued.node));
        state_.findCorrals();
        listCandidates(tree().linkOf(queued.node));
        queueBatch(queued.node, queued.side);
        return;
    }
    const Square keeper = queued.to + direction_.board.step(queued.side);
    state_.move(queued.box, queued.to);
    if (!context().deadlocks.isQuicklyProvedDead(state_, queued.to, keeper)) {
        visit(keeper, {queued.node, queued.box}, static_cast<int>(queued.order >> rankBits));
    }
}

void FeatureSpaceSearch::visit(Square keeper, ParentLink link, int weight) {
    const Arrival arrival = enterPosition(keeper, link);
    if (arrival == Arrival::Repeat) {
        return;
    }
    Node& added = nodes_.emplace_back(
        Node{nullptr, 0, std::min(weight, heaviest), context().deadlocks.patternCount()});
    if (arrival == Arrival::Leaf) {
        return;
    }
    const Features features = listCandidates(link);
    const Node* const parent = link.parent < 0 ? nullptr : &node(link.parent);
    added.bestRank = rankOf(features);
    if (blockedBoxes_) {
        added.bestRank |= static_cast<Rank>(blockedBoxes_->countBlocked(state_)) << rankBits;
    }
    // A setback stays in the cell of the best position on its path, or cells would multiply.
    if (parent != nullptr && parent->bestRank < added.bestRank) {
        added.bestRank = parent->bestRank;
        added.cell = parent->cell;
    } else {
        added.cell = &cellFor(added.bestRank);
    }
    if (tuning_.novelty != Novelty::None && isNovel(*added.cell) && parent != nullptr) {
        added.weight = tuning_.novelty == Novelty::MoveIsFree ? parent->weight : 0;
    }
    advise(tree().count() - 1, features);
    queueBatch(tree().count() - 1, 0);
}

bool FeatureSpaceSearch::isNovel(Cell& cell) const {
    unsigned news = 0;
    for (const Square box : state_.boxes()) {
        const unsigned facts = direction_.movesOf(state_, box) | only(sideCount);
        std::uint8_t& seen = cell.seen[static_cast<std::size_t>(box)];
        news |= facts & ~unsigned{seen};
        seen |= static_cast<std::uint8_t>(facts);
    }
    return news != 0;
}

/// Returns the features of the state's position.
Features FeatureSpaceSearch::listCandidates(ParentLink link) {
    context().moveGenerator.update();
    const Features features = evaluator_.evaluate(state_, context().moveGenerator);
    candidates_.clear();
    for (const int box : context().piCorrals.boxesToMove(state_)) {
        // Wherever the box that has just moved can go, it could have gone directly.
        if (link.parent < 0 || box != link.box) {
            listMacroMovesOf(box);
        }
        if (candidates_.size() > manyCandidates) {
            context().limits.check();
        }
    }
    state_.addWork(6 * static_cast<int>(candidates_.size()));
    return features;
}

void FeatureSpaceSearch::listMacroMovesOf(int box) {
    const SignedVector<Placement>& placements =
        context().moveGenerator.placementsOf(box, direction_.motion, direction_.liveSides);
    const std::uint64_t weight = tuning_.variesBoxes ? 2 * oneWeight : oneWeight;
    const std::uint64_t salt =
        state_.boxesKey() ^ direction_.board.keeperKey(placements[0].square) ^ tuning_.seed;
    const std::uint64_t jitterMask = (std::uint64_t{1} << tuning_.jitterBits) - 1;
    Random jitter(salt);
    evaluator_.lift(placements[0]);
    for (int index = 1; index < placements.count(); ++index) {
        const Features next = evaluator_.after(placements[index]);
        const Rank rank = rankOf(next) ^ (jitter.next() & jitterMask);
        candidates_.push_back(
            {weight | rank, next, box, placements[index].square, placements[index].side});
    }
    if (tuning_.variesBoxes && placements.count() > 1) {
        const auto own = std::span(candidates_).last(placements.size() - 1);
        std::ranges::min_element(own, {}, &Candidate::order)->order -= oneWeight;
    }
}

/// Queues, without weight, the best macro move of those that improve the position in some way.
template <typename Improves>
void FeatureSpaceSearch::adviseBest(int index, Improves improves) {
    constexpr int attempts = 4;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Candidate* best = nullptr;
        for (Candidate& candidate : candidates_) {
            if (candidate.status != Status::Dead && improves(candidate.features) &&
                (best == nullptr || candidate.order % oneWeight < best->order % oneWeight)) {
                best = &candidate;
            }
        }
        if (candidates_.size() > manyCandidates) {
            context().limits.check();
        }
        if (best == nullptr || best->status == Status::Advised) {
            return;
        }
        const Square from = state_.boxes()[best->box];
        state_.move(best->box, best->to);
        const bool isDead = context().deadlocks.isQuicklyProvedDead(
            state_, best->to, best->to + direction_.board.step(best->side));
        state_.move(best->box, from);
        best->status = isDead ? Status::Dead : Status::Advised;
        if (!isDead) {
            queue(index, best->order % oneWeight, best->box, best->to, best->side);
            return;
        }
    }
}

void FeatureSpaceSearch::advise(int index, const Features& now) {
    const auto keepsPacking = [&](const Features& next) {
        return next.unpacked <= now.unpacked && next.outOfPlan <= now.outOfPlan;
    };
    const auto keepsFloor = [&](const Features& next) {
        return keepsPacking(next) && next.corrals <= now.corrals;
    };
    adviseBest(index, [&](const Features& next) { return next.unpacked < now.unpacked; });
    adviseBest(index, [&](const Features& next) {
        return keepsPacking(next) && next.corrals < now.corrals;
    });
    adviseBest(index, [&](const Features& next) {
        return keepsFloor(next) && next.bridges < now.bridges;
    });
    adviseBest(index, [&](const Features& next) {
        return keepsFloor(next) && next.bridges <= now.bridges && next.blockings < now.blockings;
    });
    adviseBest(index, [&](const Features& next) {
        return next.unpacked <= now.unpacked && next.outOfPlan < now.outOfPlan;
    });
    if (tuning_.trustsBest) {
        adviseBest(index, [](const Features&) { return true; });
    }
}

void FeatureSpaceSearch::queue(int index, std::uint64_t order, int box, Square to, Side side) {
    const Node& parent = node(index);
    parent.cell->openList.push({order + static_cast<std::uint64_t>(parent.weight) * oneWeight,
                                index, static_cast<std::uint16_t>(to),
                                static_cast<std::uint8_t>(box), static_cast<std::uint8_t>(side)});
}

/// Most macro moves are never tried, so only the next few are stored, and a reminder to list the
/// rest.
void FeatureSpaceSearch::queueBatch(int index, int batch) {
    const auto isBefore = [](const Candidate& one, const Candidate& other) {
        return std::tie(one.order, one.box, one.to, one.side) <
               std::tie(other.order, other.box, other.to, other.side);
    };
    // A reminder is not worth it for the last two or three.
    const bool isLast = batchStart(batch + 1) + 3 >= candidates_.size();
    const auto first = candidates_.begin() + static_cast<std::ptrdiff_t>(batchStart(batch));
    const auto end = isLast
                         ? candidates_.end()
                         : candidates_.begin() + static_cast<std::ptrdiff_t>(batchStart(batch + 1));
    if (!isLast) {
        std::partial_sort(candidates_.begin(), end + 1, candidates_.end(), isBefore);
        queue(index, end->order, reminder, 0, batch + 1);
    } else if (batch > 0) {
        std::ranges::nth_element(candidates_, first, isBefore);
    }
    for (const Candidate& candidate : std::span(first, end)) {
        if (candidate.status == Status::Open) {
            queue(index, candidate.order, candidate.box, candidate.to, candidate.side);
        }
    }
}

} // namespace quartet::sokoban::solver
