// Plays Duel's built-in bots against each other, and prints the points that the stronger takes.
#include "common/core/parse_number.h"
#include "games/duel/ai/searching_bot.h"
#include "games/duel/rules/rules.h"
#include "tests/games/duel/bot_matches.h"

#include <cmath>
#include <iomanip>
#include <iostream>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

constexpr std::string_view usage =
    "Usage: bench_duel_ladder [all|medium|hard|expert|reference [MAPS [MOVE_MS [FIRST_SEED]]]]\n"
    "A level plays the one below it, and the reference plays the expert. Each rule set gets\n"
    "MAPS maps (100), each played from both corners at MOVE_MS (20) of CPU time a move.\n";

struct Player {
    std::string_view name;
    BotMaker make;
};

Player playerAt(BotLevel level) {
    return {levelId(level), [level](std::uint64_t seed) { return makeBot(level, seed, cpuTime); }};
}

struct Pairing {
    std::string_view id;
    Player first;
    Player second;
};

std::vector<Pairing> allPairings() {
    using enum BotLevel;
    // The search of the medium and hard levels, as deep as the budget allows.
    const Player reference{"reference", [](std::uint64_t seed) {
                               return std::make_unique<SearchingBot>(SearchingBot::Strength{}, seed,
                                                                     cpuTime);
                           }};
    return {{levelId(Medium), playerAt(Medium), playerAt(Easy)},
            {levelId(Hard), playerAt(Hard), playerAt(Medium)},
            {levelId(Expert), playerAt(Expert), playerAt(Hard)},
            {reference.name, playerAt(Expert), reference}};
}

/// Of the share of points, taking the games as independent.
double standardError(const MatchResult& result) {
    const double meanSquare = (result.wins + result.draws / 4.0) / result.games();
    return std::sqrt((meanSquare - std::pow(result.shareOfPoints(), 2)) / result.games());
}

void playAndPrint(const Pairing& pairing, MatchPlan plan) {
    for (const RuleSet rules : {RuleSet::Classic, RuleSet::Arena}) {
        plan.rules = rules;
        const MatchResult result = playMatch(pairing.first.make, pairing.second.make, plan);
        std::cout << pairing.first.name << " against " << pairing.second.name << ", "
                  << ruleSetId(rules) << ": won " << result.wins << ", drew " << result.draws
                  << ", lost " << result.losses << ": " << std::fixed << std::setprecision(1)
                  << 100 * result.shareOfPoints() << "% +- " << 100 * standardError(result) << '\n'
                  << std::flush;
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    const auto numberAt = [&](std::size_t index, int fallback) {
        return index < arguments.size() ? parseNumber<int>(arguments[index]).value_or(-1)
                                        : fallback;
    };
    const std::string_view wanted = arguments.empty() ? "all" : arguments.front();
    const int maps = numberAt(1, 100);
    const int moveMs = numberAt(2, 20);
    const int firstSeed = numberAt(3, 1'000'000);

    std::vector<Pairing> pairings = allPairings();
    std::erase_if(pairings,
                  [&](const Pairing& pairing) { return wanted != "all" && wanted != pairing.id; });
    if (pairings.empty() || maps < 1 || moveMs < 1 || firstSeed < 0 || arguments.size() > 4) {
        std::cerr << usage;
        return 2;
    }
    for (const Pairing& pairing : pairings) {
        playAndPrint(pairing, {.maps = maps,
                               .firstSeed = static_cast<std::uint64_t>(firstSeed),
                               .budget = {.time = std::chrono::milliseconds(moveMs)}});
    }
}
