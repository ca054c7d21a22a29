#include "games/sokoban/ai/solver/feature_search.h"

#include "common/core/random.h"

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
/// Of a cell's options, so many may turn out to be repeats before its turn is over.
constexpr int triesPerTurn = 20;
/// With this many hauls, listing them takes long enough to look at the clock in between.
constexpr std::size_t manyCandidates = 10'000;

std::uint64_t append(std::uint64_t rank, int value, unsigned bits) {
    return rank << bits | static_cast<std::uint64_t>(std::min(value, (1 << bits) - 1));
}

/// How many of a node's hauls come before this batch: 0, 3, 21, 129 and so on.
std::size_t batchStart(int batch) {
    std::size_t start = 0;
    for (; batch > 0; --batch) {
        start = 6 * start + 3;
    }
    return start;
}

} // namespace

FeatureSearch::FeatureSearch(Workbench& bench, Registry& registry, Tactics tactics, Guide guide)
    : Search(bench, registry), course_(bench.course), room_(bench.room), tactics_(tactics),
      guide_(std::move(guide)), pool_(&bench.budget), nodes_(&pool_), cells_(&pool_),
      next_(cells_.end()), candidates_(&bench.budget) {
    if (tactics.untangles) {
        untangler_.emplace(course_, bench.budget);
    }
}

FeatureSearch::Rank FeatureSearch::rankOf(const Features& features) const {
    const auto [unpacked, stranded, corrals, bridges, blockings, distance] = features;
    Rank rank = 0;
    switch (tactics_.priority) {
    case Priority::Stranding:
        rank = append(append(append(0, stranded, 6), unpacked, 10), corrals, 6);
        break;
    case Priority::Packing:
        rank = append(append(append(0, unpacked, 10), stranded, 6), corrals, 6);
        break;
    case Priority::Corrals:
        rank = append(append(append(0, corrals, 6), stranded, 6), unpacked, 10);
        break;
    case Priority::Sum:
        rank = append(append(0, unpacked + stranded + corrals, 16), corrals, 6);
        break;
    }
    return append(append(append(rank, bridges, bridgeBits), blockings, blockingBits), distance,
                  distanceBits);
}

FeatureSearch::Cell& FeatureSearch::cellFor(Rank rank) {
    const unsigned ignored = distanceBits + blockingBits + (tactics_.hasFineCells ? 0 : bridgeBits);
    const auto area = static_cast<std::size_t>(course_.maze.area());
    return cells_.try_emplace(rank >> ignored, &pool_, area).first->second;
}

FeatureSearch::Cell* FeatureSearch::nextCell() {
    if (tactics_.greed > 0 && turnsInRound_ >= std::int64_t{tactics_.greed}
                                                   << std::countr_zero(round_)) {
        next_ = cells_.end();
    }
    for (std::size_t skipped = 0; skipped < cells_.size(); ++skipped) {
        if (next_ == cells_.end()) {
            next_ = cells_.begin();
            ++round_;
            turnsInRound_ = 0;
        }
        if (Cell& cell = (next_++)->second; !cell.options.empty()) {
            ++turnsInRound_;
            room_.addWork(static_cast<int>(skipped));
            return &cell;
        }
    }
    return nullptr;
}

void FeatureSearch::addRoot(const Problem::Root& root) {
    room_.arrange(root.position.boxes);
    visit(root.position.keeper, root.origin, 0);
}

bool FeatureSearch::step() {
    Cell* const cell = nextCell();
    if (cell == nullptr) {
        return false;
    }
    const int before = tree().count();
    for (int tries = 0; tries < triesPerTurn && !cell->options.empty() && tree().count() == before;
         ++tries) {
        const Option option = cell->options.top();
        cell->options.pop();
        tryOption(option);
    }
    return true;
}

void FeatureSearch::tryOption(const Option& option) {
    Pruner& pruner = bench().pruner;
    Node& parent = node(option.node);
    room_.addWork(60);
    if (parent.trapsKnown < 0) {
        return;
    }
    room_.arrange(tree().boxesOf(option.node));
    if (pruner.isInNewTrap(room_, tree().keeperOf(option.node), parent.trapsKnown)) {
        parent.trapsKnown = -1;
        return;
    }
    parent.trapsKnown = pruner.trapCount();
    if (option.box == reminder) {
        room_.walkFrom(tree().keeperOf(option.node));
        room_.findCorrals();
        listCandidates(tree().originOf(option.node));
        queueBatch(option.node, option.side);
        return;
    }
    const Square keeper = option.to + course_.maze.step(option.side);
    room_.move(option.box, option.to);
    if (!pruner.isPlainlyDead(room_, option.to, keeper)) {
        visit(keeper, {option.node, option.box}, static_cast<int>(option.order >> rankBits));
    }
}

void FeatureSearch::visit(Square keeper, Origin origin, int weight) {
    const Arrival arrival = arrive(keeper, origin);
    if (arrival == Arrival::Repeat) {
        return;
    }
    Node& added = nodes_.emplace_back(
        Node{nullptr, 0, std::min(weight, heaviest), bench().pruner.trapCount()});
    if (arrival == Arrival::Leaf) {
        return;
    }
    const Features features = listCandidates(origin);
    const Node* const parent = origin.parent < 0 ? nullptr : &node(origin.parent);
    added.bestRank = rankOf(features);
    if (untangler_) {
        added.bestRank |= static_cast<Rank>(untangler_->countTangled(room_)) << rankBits;
    }
    // A setback stays in the cell of the best position on its path, or cells would multiply.
    if (parent != nullptr && parent->bestRank < added.bestRank) {
        added.bestRank = parent->bestRank;
        added.cell = parent->cell;
    } else {
        added.cell = &cellFor(added.bestRank);
    }
    if (tactics_.novelty != Novelty::None && isNovel(*added.cell) && parent != nullptr) {
        added.weight = tactics_.novelty == Novelty::HaulIsFree ? parent->weight : 0;
    }
    advise(tree().count() - 1, features);
    queueBatch(tree().count() - 1, 0);
}

bool FeatureSearch::isNovel(Cell& cell) const {
    unsigned news = 0;
    for (const Square box : room_.boxes()) {
        const unsigned facts = course_.movesOf(room_, box) | only(sideCount);
        std::uint8_t& seen = cell.seen[static_cast<std::size_t>(box)];
        news |= facts & ~unsigned{seen};
        seen |= static_cast<std::uint8_t>(facts);
    }
    return news != 0;
}

/// Returns the features of the room's position.
Features FeatureSearch::listCandidates(Origin origin) {
    bench().hauler.survey();
    const Features features = guide_.assess(room_, bench().hauler);
    candidates_.clear();
    for (const int box : bench().fences.boxesToMove(room_)) {
        // Wherever the box that has just moved can go, it could have gone directly.
        if (origin.parent < 0 || box != origin.box) {
            listHaulsOf(box);
        }
        if (candidates_.size() > manyCandidates) {
            bench().budget.check();
        }
    }
    room_.addWork(6 * static_cast<int>(candidates_.size()));
    return features;
}

void FeatureSearch::listHaulsOf(int box) {
    const Table<Stop>& stops = bench().hauler.stopsOf(box, course_.motion, course_.permits);
    const std::uint64_t weight = tactics_.variesBoxes ? 2 * oneWeight : oneWeight;
    const std::uint64_t salt =
        room_.boxesKey() ^ course_.maze.keeperKey(stops[0].square) ^ tactics_.seed;
    const std::uint64_t jitterMask = (std::uint64_t{1} << tactics_.jitterBits) - 1;
    Random jitter(salt);
    guide_.lift(stops[0]);
    for (int index = 1; index < stops.count(); ++index) {
        const Features next = guide_.after(stops[index]);
        const Rank rank = rankOf(next) ^ (jitter.next() & jitterMask);
        candidates_.push_back({weight | rank, next, box, stops[index].square, stops[index].side});
    }
    if (tactics_.variesBoxes && stops.count() > 1) {
        const auto own = std::span(candidates_).last(stops.size() - 1);
        std::ranges::min_element(own, {}, &Candidate::order)->order -= oneWeight;
    }
}

/// Queues, without weight, the best haul of those that improve the position in some way.
template <typename Improves>
void FeatureSearch::adviseBest(int index, Improves improves) {
    constexpr int attempts = 4;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Candidate* best = nullptr;
        for (Candidate& candidate : candidates_) {
            if (candidate.fate != Fate::Dead && improves(candidate.features) &&
                (best == nullptr || candidate.order % oneWeight < best->order % oneWeight)) {
                best = &candidate;
            }
        }
        if (candidates_.size() > manyCandidates) {
            bench().budget.check();
        }
        if (best == nullptr || best->fate == Fate::Advised) {
            return;
        }
        const Square from = room_.boxes()[best->box];
        room_.move(best->box, best->to);
        const bool isDead =
            bench().pruner.isPlainlyDead(room_, best->to, best->to + course_.maze.step(best->side));
        room_.move(best->box, from);
        best->fate = isDead ? Fate::Dead : Fate::Advised;
        if (!isDead) {
            queue(index, best->order % oneWeight, best->box, best->to, best->side);
            return;
        }
    }
}

void FeatureSearch::advise(int index, const Features& now) {
    const auto keepsPacking = [&](const Features& next) {
        return next.unpacked <= now.unpacked && next.stranded <= now.stranded;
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
        return next.unpacked <= now.unpacked && next.stranded < now.stranded;
    });
    if (tactics_.trustsBest) {
        adviseBest(index, [](const Features&) { return true; });
    }
}

void FeatureSearch::queue(int index, std::uint64_t order, int box, Square to, Side side) {
    const Node& parent = node(index);
    parent.cell->options.push({order + static_cast<std::uint64_t>(parent.weight) * oneWeight, index,
                               static_cast<std::uint16_t>(to), static_cast<std::uint8_t>(box),
                               static_cast<std::uint8_t>(side)});
}

/// Most hauls are never tried, so only the next few are stored, and a reminder to list the rest.
void FeatureSearch::queueBatch(int index, int batch) {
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
        if (candidate.fate == Fate::Open) {
            queue(index, candidate.order, candidate.box, candidate.to, candidate.side);
        }
    }
}

} // namespace quartet::sokoban::solver
