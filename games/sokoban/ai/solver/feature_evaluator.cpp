#include "games/sokoban/ai/solver/feature_evaluator.h"

namespace quartet::sokoban::solver {
namespace {

/// The table takes time in proportion to the square of the floor.
constexpr int mostFloorForHotspots = 500;
constexpr int largestAreaForHotspots = 1500;

} // namespace

Hotspots::Hotspots(const SearchDirection& direction, ResourceLimits& limits)
    : area_(direction.board.area()) {
    const Squares& floor = direction.board.floor();
    if (floor.count() > mostFloorForHotspots || area_ > largestAreaForHotspots) {
        return;
    }
    limits.reserve(static_cast<std::size_t>(area_) * static_cast<std::size_t>(area_));
    pairs_ = Flags(area_ * area_);
    BoardState state(direction.board);
    MacroMoveGenerator moveGenerator(state);
    const SignedVector<TargetSet> unhindered = direction.targetsInReach(moveGenerator);
    for (const Square blocker : floor) {
        if (direction.liveSides[blocker] == 0 || direction.isTarget[blocker] != 0) {
            continue;
        }
        limits.check();
        state.arrange(std::array{blocker});
        moveGenerator.update();
        const SignedVector<TargetSet> hindered = direction.targetsInReach(moveGenerator);
        for (const Square square : floor) {
            if (square != blocker && direction.isTarget[square] == 0 &&
                hindered[square] != unhindered[square]) {
                ++pairs_[blocker * area_ + square];
                ++pairs_[square * area_ + blocker];
            }
        }
    }
}

void Hotspots::addTo(Flags& counts, Square box) const {
    if (!pairs_.empty()) {
        std::ranges::transform(counts, std::span(&pairs_[box * area_], counts.size()),
                               counts.begin(), std::plus<std::uint8_t>{});
    }
}

FeatureEvaluator::FeatureEvaluator(const SearchDirection& direction, PackingPlan plan,
                                   const Hotspots& hotspots, ResourceLimits& limits)
    : direction_(direction), hotspots_(hotspots), plan_(std::move(plan)),
      isPlanned_(direction.board.area()), doneBy_(plan_.count()), outOfPlanSquares_(plan_.count()),
      deadlines_(direction.board.area()), missing_(plan_.count()), outOfPlanCounts_(plan_.count()),
      dueCounts_(plan_.count()), blockings_(direction.board.area()) {
    const StaticBoard& board = direction.board;
    limits.reserve((2 * plan_.size() + 8) * static_cast<std::size_t>(board.area()));
    for (int stage = 0; stage < plan_.count(); ++stage) {
        members_.push_back(board.flagsFor(plan_[stage]));
        for (const Square square : plan_[stage]) {
            isPlanned_[square] = 1;
        }
        if (stage > 0) {
            doneBy_[stage] =
                doneBy_[stage - 1] + std::max(1, plan_[stage].count() - plan_[stage - 1].count());
        }
    }
    findOutOfPlanSquares(limits);
}

void FeatureEvaluator::findOutOfPlanSquares(ResourceLimits& limits) {
    BoardState state(direction_.board);
    MacroMoveGenerator moveGenerator(state);
    Flags isLost(direction_.board.area(), 1);
    for (int stage = plan_.count() - 1; stage >= 0; --stage) {
        limits.check();
        const int next = std::min(stage + 1, plan_.count() - 1);
        if (plan_[next].count() > plan_[stage].count()) {
            Squares wanted = plan_[next];
            std::erase_if(wanted, [&](Square square) { return isIn(stage, square); });
            state.arrange(plan_[stage]);
            moveGenerator.update();
            for (const Placement& placement :
                 moveGenerator.placementsFrom(wanted, reverseOf(direction_.motion))) {
                isLost[placement.square] = 0;
                deadlines_[placement.square] = std::max(deadlines_[placement.square], next);
            }
        }
        outOfPlanSquares_[stage] = isLost;
        for (const int kept : {stage, next}) {
            for (const Square square : plan_[kept]) {
                outOfPlanSquares_[stage][square] = 0;
            }
        }
    }
}

void FeatureEvaluator::findSurplus() {
    surplus_ = 0;
    surplusStage_ = -1;
    for (int stage = 0, due = 0; stage < plan_.count(); ++stage) {
        due += dueCounts_[stage];
        if (due - plan_[stage].count() >= surplus_) {
            surplus_ = due - plan_[stage].count();
            surplusStage_ = stage;
        }
    }
}

void FeatureEvaluator::count(Square square, int change) {
    dueCounts_[deadlines_[square]] += change;
    if (isPlanned_[square] != 0) {
        for (int stage = 1; stage < plan_.count(); ++stage) {
            missing_[stage] -= change * members_[stage][square];
        }
    }
}

FeatureEvaluator::Progress FeatureEvaluator::progressWith(std::optional<Square> extra) const {
    const auto missingFrom = [&](int stage) {
        return missing_[stage] - (extra && isIn(stage, *extra) ? 1 : 0);
    };
    int stage = plan_.count() - 1;
    while (missingFrom(stage) > 0) {
        --stage;
    }
    const int next = std::min(stage + 1, plan_.count() - 1);
    return {stage, doneBy_[next] - missingFrom(next)};
}

int FeatureEvaluator::outOfPlanAt(int stage) {
    int& count = outOfPlanCounts_[stage];
    if (count < 0) {
        count = 0;
        for (const Square box : *boxes_) {
            count += outOfPlanSquares_[stage][box];
        }
    }
    return count;
}

const Features& FeatureEvaluator::evaluate(BoardState& state,
                                           const MacroMoveGenerator& moveGenerator) {
    boxes_ = &state.boxes();
    lifted_ = {};
    outOfPlanCounts_.fill(-1);
    blockings_.fill(0);
    dueCounts_.fill(0);
    for (int stage = 0; stage < plan_.count(); ++stage) {
        missing_[stage] = plan_[stage].count();
    }
    features_ = {.corrals = state.corralCount(), .bridges = moveGenerator.bridges()};
    for (const Square box : *boxes_) {
        count(box, 1);
        if (direction_.isTarget[box] == 0) {
            features_.blockings += blockings_[box];
            features_.distance += direction_.distances[box];
            hotspots_.addTo(blockings_, box);
        }
    }
    const Progress progress = progressWith(std::nullopt);
    features_.unpacked = doneBy_.back() - progress.done;
    findSurplus();
    features_.outOfPlan = outOfPlanAt(progress.stage) + surplus_;
    state.addWork(8 * boxes_->count());
    return features_;
}

void FeatureEvaluator::lift(const Placement& start) {
    if (lifted_.square != 0) {
        count(lifted_.square, 1);
    }
    lifted_ = start;
    count(start.square, -1);
    findSurplus();
    withoutLifted_ = progressWith(std::nullopt);
}

Features FeatureEvaluator::after(const Placement& placement) {
    const Placement& start = lifted_;
    const Square from = start.square;
    const Square to = placement.square;
    const Progress progress = isPlanned_[to] != 0 ? progressWith(to) : withoutLifted_;
    const Flags& isOutOfPlan = outOfPlanSquares_[progress.stage];
    return {.unpacked = doneBy_.back() - progress.done,
            .outOfPlan = outOfPlanAt(progress.stage) - isOutOfPlan[from] + isOutOfPlan[to] +
                         surplus_ + (deadlines_[to] <= surplusStage_ ? 1 : 0),
            .corrals = features_.corrals - start.parts + placement.parts,
            .bridges = placement.bridges,
            .blockings = std::max(0, features_.blockings - blockings_[from] + blockings_[to] -
                                         hotspots_.between(from, to)),
            .distance = features_.distance - direction_.distances[from] + direction_.distances[to]};
}

} // namespace quartet::sokoban::solver
