#include "games/snake/ai/party_bot.h"

#include "games/snake/ai/outlook.h"
#include "games/snake/rules/party_game.h"

#include <tuple>

namespace quartet::snake {
namespace {

struct Habits {
    /// The chance, in each step, of going straight on without looking.
    double slip = 0;
    /// Spaces of at least this many cells for each of its segments are all as good.
    double wantedRoom = 0;
    /// The chance of minding where other heads can go.
    double caution = 0;
    /// It goes for food only while it can reach so many cells before any other snake.
    int wantedTerritory = 0;
    bool foreseesTide = false;
};

constexpr std::array<Habits, 3> allHabits{
    {{0.06, 0, 0.6, 0, false}, {0.03, 1, 0.9, 0, false}, {0, 3, 1, 50, true}}};

/// The food or, once the tide is announced, the ground that stays dry the longest.
CellSet aimsIn(const Field& field, bool foreseesTide) {
    const GridSize size = field.maze().size();
    CellSet aims(size);
    if (const std::optional<int> tideAt = field.tideAt(); tideAt && foreseesTide) {
        const int late = *tideAt + (size.height / 2 - 3) * Field::stepsPerRing;
        size.forEachCell([&](Cell cell) {
            if (!field.isFlooded(cell, std::max(late, field.steps() + Field::stepsPerRing))) {
                aims.insert(cell);
            }
        });
    } else {
        for (const Food& food : field.foods()) {
            aims.insert(food.cell);
        }
    }
    return aims;
}

} // namespace

std::optional<Action> PartyBot::act(const Simulation& simulation) {
    const auto& game = static_cast<const PartyGame&>(simulation);
    const Field& field = game.field();
    const Snake& own = field.snake(seat_);
    const Habits habits = byDifficulty(skill_, allHabits);
    if (game.stage() != PartyGame::Stage::Running || own.outAt || random_.chance(habits.slip)) {
        return actionFor(own.facing);
    }
    const Outlook outlook(field, seat_);
    const CellSet aims = aimsIn(field, habits.foreseesTide);
    const int enough = 1 + static_cast<int>(habits.wantedRoom * (own.length() + own.growth));
    const bool isCautious = random_.chance(habits.caution);
    return actionFor(cheapestWay([&](Direction way) {
        const Prospect prospect = outlook.prospectOf(way, aims, {enough, habits.wantedTerritory});
        // A head-on crash is only possible, where a space shorter than the snake is certain death.
        return std::tuple(-std::min({prospect.room, enough, own.length()}),
                          isCautious && field.isContested(seat_, way),
                          -std::min(prospect.room, enough),
                          -std::min(prospect.territory, habits.wantedTerritory), prospect.distance,
                          random_.next());
    }));
}

} // namespace quartet::snake
