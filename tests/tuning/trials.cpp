#include "tests/tuning/trials.h"

#include "games/duel/ai/expert_bot.h"
#include "tests/games/duel/bot_matches.h"
#include "tests/tuning/samples.h"

#include <cmath>
#include <iomanip>
#include <iostream>

namespace quartet::tuning {

using namespace duel;

namespace {

struct Figure {
    std::string_view name;
    float Tuning::* member;
    float step;
    /// The wins less the losses of the side that had it raised.
    int lead = 0;
};

} // namespace

void tryTunings(std::ostream& out, std::uint64_t firstSeed, std::uint64_t games,
                Duration moveTime) {
    std::array figures{Figure{"exploration", &Tuning::exploration, 0.03F},
                       Figure{"selfInterest", &Tuning::selfInterest, 0.2F},
                       Figure{"resolve", &Tuning::resolve, 0.7F},
                       Figure{"visitShare", &Tuning::visitShare, 0.1F},
                       Figure{"childShare", &Tuning::childShare, 0.12F},
                       Figure{"caution", &Tuning::caution, 0.12F},
                       Figure{"anticipation", &Tuning::anticipation, 0.3F},
                       Figure{"familiarity", &Tuning::familiarity, 0.08F}};
    for (std::uint64_t seed = firstSeed; seed < firstSeed + games; ++seed) {
        Random random(seed);
        BySide<Tuning> tunings;
        for (const Figure& figure : figures) {
            const float step = random.chance(0.5) ? figure.step : -figure.step;
            tunings.blue.*figure.member += step;
            tunings.red.*figure.member -= step;
        }
        ExpertBot blue({.tuning = tunings.blue}, random.next(), testing::cpuTime);
        ExpertBot red({.tuning = tunings.red}, random.next(), testing::cpuTime);
        Game game = gameFor(seed);
        testing::playOut(game, blue, red, {.time = moveTime});
        if (const std::optional<Side> winner = game.winner()) {
            for (Figure& figure : figures) {
                const bool hadItRaised = tunings[*winner].*figure.member > Tuning{}.*figure.member;
                figure.lead += hadItRaised ? 1 : -1;
            }
        }
    }
    const auto count = static_cast<double>(games);
    for (const auto& [name, member, step, lead] : figures) {
        out << std::fixed << std::setprecision(2) << name << ' ' << Tuning{}.*member + step
            << " against " << Tuning{}.*member - step << ": " << std::setprecision(1)
            << 50 + 50 * lead / count << "% +- " << 50 / std::sqrt(count) << '\n';
    }
}

} // namespace quartet::tuning
