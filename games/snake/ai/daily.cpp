#include "games/snake/ai/daily.h"

#include "common/core/checksum.h"
#include "common/core/session.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/rules/rules.h"

#include <sstream>

namespace quartet::snake {
namespace {

using enum Goal::Kind;
using enum World;

constexpr std::chrono::seconds shortestWin{60};
constexpr std::chrono::seconds longestWin{150};

constexpr std::array easyPlans{
    DailyPlan{Phrase("Daily", "Apple Orchard"), Garden, {Apples, 20}},
    DailyPlan{Phrase("Daily", "Berry Trail"), Garden, {Berries}, {.hasBerries = true}, 0},
    DailyPlan{Phrase("Daily", "Mouse Meadow"), Garden, {Mice, 16}},
    DailyPlan{Phrase("Daily", "Cave Picnic"), Cave, {Apples, 24}, {.hasPortals = true}}};

constexpr std::array mediumPlans{
    DailyPlan{Phrase("Daily", "Temple Treasure"),
              Temple,
              {Berries},
              {.hasBerries = true, .hasVault = true},
              0},
    DailyPlan{Phrase("Daily", "Hide and Squeak"), Cave, {Mice, 23}, {.hasPortals = true}},
    DailyPlan{Phrase("Daily", "Thin Ice"), Glacier, {Apples, 26}, {.rollerPairs = 1}},
    DailyPlan{Phrase("Daily", "Jungle Race"), Jungle, {Race, 28}, {.rivals = 1}},
    DailyPlan{Phrase("Daily", "Growing Pains"), Temple, {Apples, 24}, {}, 2}};

constexpr std::array hardPlans{
    DailyPlan{Phrase("Daily", "Frozen Berries"),
              Glacier,
              {Berries},
              {.hasBerries = true, .rollerPairs = 3},
              0},
    DailyPlan{
        Phrase("Daily", "Wild Chase"), Cave, {Mice, 22}, {.hasPortals = true, .rollerPairs = 2}},
    DailyPlan{Phrase("Daily", "Guarded Vault"),
              Temple,
              {Berries},
              {.hasBerries = true, .hasVault = true, .rollerPairs = 2},
              0},
    DailyPlan{
        Phrase("Daily", "Grand Race"), Jungle, {Race, 38}, {.hasPortals = true, .rivals = 2}}};

std::string levelText(const DailyPlan& plan, Random& random) {
    constexpr std::array goalWords{"apples", "race", "mice", "berries", "burrow"};
    const Goal& goal = plan.goal;
    std::ostringstream text;
    text << "World: " << worldId(plan.world) << "\nGrowth: " << plan.growth
         << "\nGoal: " << goalWords.at(static_cast<std::size_t>(goal.kind));
    if (goal.kind == Berries) {
        text << "\nLength: 6";
    } else {
        text << ' ' << goal.count << "\nFood: " << 1 + plan.pieces.rivals;
    }
    text << '\n' << generateMaze(plan.pieces, random);
    return text.str();
}

std::optional<int> stepsOfCleanWin(const Setup& setup) {
    const Duration step = stepLength(setup.category);
    Session session(rules(), setup);
    session.seat(0, std::make_shared<LevelPlayer>(step, setup.seed));
    const auto& game = session.game<LevelGame>();
    while (!game.bumpedAt() && session.steps() * step < longestWin && session.step()) {
    }
    return game.result().outcome == Outcome::Won && session.steps() * step >= shortestWin
               ? std::optional(session.steps())
               : std::nullopt;
}

} // namespace

DailyPlan dailyPlan(Day day) {
    const auto plans = byDifficulty<std::span<const DailyPlan>>(
        difficultyOfDay(day), {easyPlans, mediumPlans, hardPlans});
    return plans[static_cast<std::size_t>(dayNumber(day)) % plans.size()];
}

Setup dailySetup(Day day) {
    Setup setup{dailyChoice(rules(), day), rules().version};
    // The weekend has more in the way. A single heart at a sprint would be for few.
    setup.category.difficulty = std::min(difficultyOfDay(day), Difficulty::Medium);
    Random random(Checksum().add(setup.category.game).add(dayId(day)).value());
    while (true) {
        setup.layout = levelText(dailyPlan(day), random);
        setup.seed = random.next() >> 32U;
        if (const std::optional<int> steps = stepsOfCleanWin(setup)) {
            const auto [second, third] = starLimitsAround(*steps);
            std::ostringstream text;
            text << "Stars: " << second << ' ' << third << '\n' << setup.layout;
            setup.layout = text.str();
            return setup;
        }
    }
}

} // namespace quartet::snake
