#include "games/snake/ai/meal_search.h"

#include "games/snake/ai/forecast.h"
#include "games/snake/ai/pockets.h"
#include "games/snake/ai/untidiness.h"

#include <cmath>

namespace quartet::snake {
namespace {

/// How much an early arrival counts against untidiness when the beam is full.
constexpr float haste = 0.4F;
/// Once there is a route, longer ones are still tried: by these steps, and by a multiple of its
/// expected wait, which is about what they could save.
constexpr int leastPatience = 16;
constexpr float patiencePerWait = 2;
/// Above this side, a shape outlasts more meals and so counts for more.
constexpr float sideOfPlainForesight = 20;

// These bound the time of a search. Each step may spend a share of the tips that are left, so a
// long search narrows; it also judges fewer of the meals that it finds.
constexpr int tipsPerSearch = 56000;
constexpr int sharesOfTips = 180;
constexpr int narrowestBeam = 8;
constexpr int stepsPerSkippedStep = 32;
/// Longer routes are rare, and little better than the tour.
constexpr int longestRoute = 1400;

float foresightFor(int area) {
    return std::max(1.0F, std::sqrt(static_cast<float>(area)) / sideOfPlainForesight);
}

} // namespace

Timetable mealVacancies(const Field& field, const Lanes& lanes, const Position& position) {
    Timetable vacancy = vacancies(field, position);
    // The tail stays put during a meal, and only the meal that wins may leave both twins held.
    const Square apple = position.foods.front();
    const auto twin = lanes.twinOf(apple);
    if (twin && vacancy[*twin] > 0 && position.body.size() + 1 < field.area()) {
        vacancy[apple] = vacancy[*twin] + 1;
    }
    return vacancy;
}

Path searchMeal(const Lanes& lanes, const Position& position, const Timetable& vacancy,
                Pockets pockets) {
    const Square apple = position.foods.front();
    const Untidiness untidiness(lanes, vacancy, position.length());
    Forecast forecast(lanes, vacancy, apple);
    Beam beam(lanes.exits(), vacancy, position.head());
    const auto area = static_cast<int>(vacancy.size());
    int latest = std::min(area, longestRoute);

    const auto rate = [&](const Beam::Tip& tip, Square next) -> std::optional<Beam::Rating> {
        if (tip.square == apple) {
            return std::nullopt;
        }
        const int step = beam.steps() + 1;
        const int arrival =
            next == apple ? step : forecast.arrival(next, step, tip.rating.arrival, latest);
        if (arrival > latest) {
            return std::nullopt;
        }
        const float cost = tip.rating.cost + untidiness.ofStep(beam, tip, next, arrival);
        return {{cost + haste * static_cast<float>(arrival), cost, arrival}};
    };

    const float foresight = foresightFor(area);
    Path best;
    float bestCost = std::numeric_limits<float>::max();
    int nextJudged = 0;
    int tipsLeft = tipsPerSearch;
    while (beam.grow(std::max(narrowestBeam, tipsLeft / sharesOfTips), rate)) {
        tipsLeft -= static_cast<int>(beam.tips().size());
        const int steps = beam.steps();
        const auto meal = std::ranges::find(beam.tips(), apple, &Beam::Tip::square);
        if (meal == beam.tips().end() || steps < nextJudged) {
            continue;
        }
        nextJudged = steps + steps / stepsPerSkippedStep;
        const float costWithoutWait = static_cast<float>(steps) + foresight * meal->rating.cost;
        if (costWithoutWait >= bestCost) {
            continue;
        }
        Path route = beam.routeOf(*meal);
        const float wait = expectedWait(lanes, position.after(route).body);
        const float cost = costWithoutWait + foresight * wait;
        if (cost < bestCost && (wait == 0 || pockets == Pockets::Priced)) {
            best = std::move(route);
            bestCost = cost;
            const int patience = leastPatience + static_cast<int>(patiencePerWait * wait);
            latest = std::min(steps + patience, longestRoute);
        }
    }
    return best;
}

} // namespace quartet::snake
