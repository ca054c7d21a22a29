#include "games/sokoban/ai/generator/generator.h"

#include "games/sokoban/ai/generator/backward_search.h"
#include "games/sokoban/ai/generator/design.h"
#include "games/sokoban/ai/generator/measure.h"

#include <algorithm>
#include <functional>
#include <set>

// Every number here decides which level a seed gives, and so what everyone's daily level is. No
// expression draws two random numbers, since compilers evaluate operands in different orders.

namespace quartet::sokoban {
namespace {

using namespace generator;

struct DifficultyParameters {
    /// Each seed aims at an intricacy of its own, and works overtime to reach the least.
    int leastIntricacy = 0;
    int lowestAim = 0;
    int highestAim = 0;
    std::array<int, 6> boxes{};
    std::array<GridSize, 6> frames{};
    /// Small symmetric rooms are few, and would come round again too soon.
    int percentSymmetric = 0;
    /// How many positions an attempt may search. With overtime, all together get twice as many.
    std::int64_t work = 0;
    /// A room with more solvable positions than this is too open to be worth searching.
    std::size_t positions = 0;
};

constexpr std::array<DifficultyParameters, 3> parametersByDifficulty{{
    {.leastIntricacy = 12,
     .lowestAim = 14,
     .highestAim = 24,
     .boxes = {2, 2, 3, 3, 3, 3},
     .frames = {{{6, 6}, {9, 4}, {7, 5}, {8, 5}, {7, 6}, {9, 5}}},
     .percentSymmetric = 20,
     .work = 80'000,
     .positions = 3'800},
    {.leastIntricacy = 34,
     .lowestAim = 35,
     .highestAim = 45,
     .boxes = {3, 3, 3, 4, 4, 5},
     .frames = {{{6, 6}, {8, 6}, {7, 6}, {8, 5}, {9, 5}, {7, 7}}},
     .percentSymmetric = 50,
     .work = 600'000,
     .positions = 7'900},
    {.leastIntricacy = 60,
     .lowestAim = 64,
     .highestAim = 106,
     .boxes = {3, 4, 4, 4, 5, 5},
     .frames = {{{7, 7}, {8, 6}, {8, 7}, {9, 6}, {9, 7}, {10, 6}}},
     .percentSymmetric = 60,
     .work = 950'000,
     .positions = 12'000},
}};

DesignStyle drawStyle(const DifficultyParameters& parameters, bool mayBeSymmetric, Random& random) {
    using enum Symmetry;
    constexpr std::array symmetries{LeftRight, LeftRight, LeftRight, TopBottom,
                                    HalfTurn,  HalfTurn,  Diagonal,  QuarterTurn};
    DesignStyle style;
    style.frame = pickFrom(parameters.frames, random);
    style.boxes = pickFrom(parameters.boxes, random);
    if (mayBeSymmetric && random.below(100) < parameters.percentSymmetric) {
        style.symmetry = pickFrom(symmetries, random);
    }
    style.hasSymmetricGoals = style.symmetry != None && random.below(4) != 0;
    if (style.symmetry == Diagonal || style.symmetry == QuarterTurn) {
        const int side = (style.frame.width + style.frame.height) / 2;
        style.frame = {side, side};
    }
    if (style.hasSymmetricGoals && random.below(2) == 0) {
        style.boxes += style.boxes % 2;
    }
    style.floor = style.frame.area() * (50 + random.below(16)) / 100;
    style.pillars = pickFrom(std::array{0, 0, 1, 1, 1, 2}, random);
    return style;
}

struct Candidate {
    DesignStyle style{};
    Design design{};
    SolvablePosition start{};
    int intricacy = 0;
    /// Less for missing the aim, and for every flaw in its looks.
    int fitness = 0;
    std::size_t positions = 0;
};

/// Takes the best of some random designs in one style, and then follows the mutations that pay.
class HillClimber {
public:
    /// `workLeft` is the work that is left for this attempt and any after it. A symmetric room
    /// often comes to nothing, so it is tried only while there is enough for another.
    HillClimber(const DifficultyParameters& parameters, int aim, std::int64_t workLeft,
                Random& random)
        : parameters_(parameters), aim_(aim), workLeft_(workLeft), random_(random),
          style_(drawStyle(parameters, 2 * workLeft > 3 * parameters.work, random)),
          designer_(style_, random) {}

    /// Nothing if another attempt would do better.
    std::optional<Candidate> run(const std::stop_token& stop,
                                 const std::function<void()>& afterStep) {
        while (!isFinished()) {
            if (stop.stop_requested() || isHopeless()) {
                return std::nullopt;
            }
            advance();
            afterStep();
        }
        return best_;
    }

    /// In positions searched; making a design takes as long as searching some.
    std::int64_t work() const { return search_.work() + 20 * designs_; }

private:
    static constexpr int noFitness = -100'000;
    static constexpr int perIntricacy = 8;
    static constexpr int forSymmetricBoxes = 40;

    bool isFinished() const {
        return best_ && work() >= (best_->intricacy >= parameters_.leastIntricacy
                                       ? std::min(parameters_.work, workLeft_)
                                       : workLeft_);
    }

    bool isHopeless() const {
        if (!best_) {
            return designs_ > 300 || work() > parameters_.work / 10;
        }
        return work() > parameters_.work / 3 && workLeft_ - work() > parameters_.work &&
               5 * best_->intricacy < 4 * parameters_.leastIntricacy;
    }

    void advance() {
        ++designs_;
        const bool varies = current_ && work() > parameters_.work / 10;
        auto design = varies ? designer_.mutate(current_->design) : designer_.randomDesign();
        if (design && evaluated_.contains(*design)) {
            design = designer_.mutate(*design);
        }
        // A slightly worse design is followed too, less and less so, to get out of dead ends.
        const std::int64_t left = std::max(parameters_.work - work(), parameters_.work / 4);
        const auto slack = static_cast<int>(aim_ * left / (3 * parameters_.work));
        const int needed = current_ ? current_->fitness - random_.below(1 + slack) : noFitness;
        if (const auto next = design ? evaluate(*design, needed) : std::nullopt) {
            current_ = next;
            if (!best_ || next->fitness > best_->fitness) {
                best_ = next;
            }
        }
    }

    /// Nothing if the design falls short of the fitness that is needed.
    std::optional<Candidate> evaluate(const Design& design, int needed) {
        const int shapePenalty = designer_.shapePenalty(design);
        if (forSymmetricBoxes - shapePenalty < needed || !evaluated_.insert(design).second) {
            return std::nullopt;
        }
        // A room that is far more open than the present one is costly, and seldom better.
        const std::size_t most =
            current_ ? std::min(parameters_.positions, 2 * current_->positions + 500)
                     : parameters_.positions / 3;
        const auto starts = search_.run({style_.frame, design.floor}, design.goals, most);
        std::optional<Candidate> best;
        // Only the farthest positions use the whole room.
        for (auto start = starts.rbegin();
             start != starts.rend() && 4 * start->boxLines > 3 * starts.back().boxLines; ++start) {
            // Changing box after every line is mere shuffling, and earns no more.
            const int changes = std::min(start->boxChanges, 2 * start->boxLines / 3);
            const int reached = intricacy({.boxLines = start->boxLines, .boxChanges = changes});
            const int miss = std::max({0, aim_ - reached, reached - aim_ * 6 / 5});
            const int upperBound = forSymmetricBoxes - shapePenalty - perIntricacy * miss;
            if (upperBound < needed) {
                continue;
            }
            if (const int fitness = upperBound - flawsOf(*start, design); fitness >= needed) {
                best = {style_, design, *start, reached, fitness, starts.size()};
                needed = fitness + 1;
            }
        }
        return best;
    }

    int flawsOf(const SolvablePosition& start, const Design& design) const {
        const int placed = std::popcount(start.boxes & design.goals);
        const bool isShutIn = std::popcount(start.region & ~design.goals) < 3;
        const bool isPattern =
            style_.hasSymmetricGoals && style_.mirrored(start.boxes) == start.boxes;
        return aim_ * placed * (placed + 1) / 4 + 10 * placed + (isShutIn ? 24 : 0) +
               (isPattern ? 0 : forSymmetricBoxes);
    }

    const DifficultyParameters& parameters_;
    int aim_;
    std::int64_t workLeft_;
    Random& random_;
    DesignStyle style_;
    Designer designer_;
    BackwardSearch search_;
    std::set<Design> evaluated_;
    std::int64_t designs_ = 0;
    std::optional<Candidate> current_;
    std::optional<Candidate> best_;
};

GeneratedLevel finish(const Candidate& candidate, Random& random) {
    const SquareSet vacant = candidate.start.region & ~candidate.design.goals;
    Puzzle puzzle{candidate.style.frame, candidate.design.floor, candidate.design.goals,
                  candidate.start.boxes,
                  pickFrom(vacant != 0 ? vacant : candidate.start.region, random)};
    std::vector<Direction> solution = bestSolution(puzzle, Metric::Moves);
    strip(puzzle, solution, [&](SquareSet squares) { return candidate.style.mirrored(squares); });
    return {puzzle.toBoard(), std::move(solution)};
}

} // namespace

std::optional<GeneratedLevel> generate(std::uint64_t seed, Difficulty difficulty,
                                       const std::stop_token& stop, int effort,
                                       std::atomic<int>* percent) {
    DifficultyParameters parameters = byDifficulty(difficulty, parametersByDifficulty);
    parameters.work *= std::max(effort, 1);
    parameters.positions *= static_cast<std::size_t>(std::clamp(effort, 1, 3));
    Random random(Random(seed).next() + static_cast<std::uint64_t>(difficulty));
    const int aim =
        parameters.lowestAim + random.below(parameters.highestAim - parameters.lowestAim + 1);
    for (std::int64_t workLeft = 2 * parameters.work; !stop.stop_requested();) {
        HillClimber attempt(parameters, aim, workLeft, random);
        const auto report = [&] {
            if (percent != nullptr) {
                const std::int64_t done = 2 * parameters.work - workLeft + attempt.work();
                *percent =
                    std::clamp(static_cast<int>(70 * done / parameters.work), percent->load(), 99);
            }
        };
        if (const std::optional<Candidate> found = attempt.run(stop, report)) {
            return finish(*found, random);
        }
        // Even the last of many attempts needs some work to give a fair level.
        workLeft = std::max(workLeft - attempt.work(), parameters.work / 2);
    }
    return std::nullopt;
}

} // namespace quartet::sokoban
