#include "games/duel/ai/daily.h"

#include "common/core/checksum.h"
#include "common/core/random.h"
#include "games/duel/rules/rules.h"

#include <algorithm>

namespace quartet::duel {
namespace {

/// Nodes, unlike time, mean the same everywhere.
constexpr std::int64_t nodesPerMove = 2000;
/// A quicker win would be the rival's blunder.
constexpr int fewestTurns = 32;
constexpr int carelessTries = 4;

struct Meeting {
    std::string_view rival;
    GridSize size;
    Phrase title;
};

/// Width and height have an odd sum, so that the heads never meet.
const Meeting& meetingOn(Day day) {
    static constexpr std::array<std::array<Meeting, 3>, 3> byLevel{
        {{{{"zig", {9, 8}, Phrase("Daily", "Zig’s Tangle")},
           {"moss", {8, 9}, Phrase("Daily", "Moss on the Walls")},
           {"dash", {8, 7}, Phrase("Daily", "Dash’s Yard")}}},
         {{{"wisp", {10, 9}, Phrase("Daily", "Corner Wisp")},
           {"rex", {9, 8}, Phrase("Daily", "Rex’s Den")},
           {"dash", {12, 7}, Phrase("Daily", "Dash’s Long Run")}}},
         {{{"rex", {11, 10}, Phrase("Daily", "Rex on the Prowl")},
           {"ivy", {10, 9}, Phrase("Daily", "Ivy’s Courtyard")},
           {"fern", {10, 9}, Phrase("Daily", "Fern’s Study")}}}}};
    return byLevel.at(static_cast<std::size_t>(difficultyOfDay(day)))
        .at(static_cast<std::size_t>(dayNumber(day) % 3));
}

bool standsFree(const Map& map, Cell cell) {
    bool isFree = true;
    GridSize{3, 3}.forEachCell(
        [&](Cell near) { isFree &= map.isOpen({cell.x + near.x - 1, cell.y + near.y - 1}); });
    return isFree;
}

/// Posts and short walls in symmetric pairs, clear of the outer wall and of other pairs.
Map mapOf(GridSize size, Random& random) {
    Map map{size};
    for (int tried = 0; tried < size.area() / 6; ++tried) {
        std::vector<Cell> wall{{random.below(size.width), random.below(size.height)}};
        for (int more = random.below(3); more > 0; --more) {
            wall.push_back(wall.back() + (random.chance(0.5) ? Direction::Right : Direction::Down));
        }
        if (std::ranges::all_of(wall, [&](Cell cell) { return standsFree(map, cell); })) {
            for (const Cell cell : wall) {
                map.walls.insert(cell);
                map.walls.insert(map.mirrored(cell));
            }
        }
    }
    return map;
}

/// Blue's moves, if a bot of that level wins with them.
std::optional<std::string> winBy(BotLevel level, std::uint64_t seed, const Setup& setup,
                                 DailyRival& rival) {
    const std::unique_ptr<Bot> bot = makeBot(level, seed);
    Game game = newGame(setup);
    std::string moves;
    while (!game.result().isOver()) {
        const Action move = actionFor(bot->choose(game, Side::Blue, {.nodes = nodesPerMove}));
        game.apply(std::array{move, rival.act(game).value_or(Action())});
        moves += move;
    }
    return game.winner() == Side::Blue ? std::optional(moves) : std::nullopt;
}

bool isWonByChance(const Setup& setup, DailyRival& rival) {
    for (std::uint64_t seed = 0; seed < carelessTries; ++seed) {
        if (winBy(BotLevel::Easy, seed, setup, rival)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Action> DailyRival::act(const Simulation& game) {
    const auto& match = static_cast<const Game&>(game);
    const auto bot = ladder()[static_cast<std::size_t>(rung_)].makeBot(
        Checksum().add(seed_).add(match.turns()).value());
    return actionFor(bot->choose(match, Side::Red, {.nodes = nodesPerMove}));
}

int dailyRung(Day day) {
    return rungOf(meetingOn(day).rival).value_or(0);
}

Phrase dailyTitle(Day day) {
    return meetingOn(day).title;
}

Setup dailySetup(Day day) {
    const Meeting& meeting = meetingOn(day);
    Setup setup{.category = dailyChoice(rules(), day),
                .rulesVersion = rules().version,
                .participants = {{}, {Participant::Kind::BuiltInBot, std::string(meeting.rival)}}};
    // Early in the week, looking two turns ahead must be enough.
    const BotLevel prover =
        difficultyOfDay(day) == Difficulty::Easy ? BotLevel::Medium : BotLevel::Hard;
    Random random(Checksum().add(setup.category.game).add(dayId(day)).value());
    while (true) {
        setup.layout = layoutOf(mapOf(meeting.size, random));
        setup.seed = random.next() >> 32U;
        DailyRival rival(dailyRung(day), setup.seed);
        setup.solution = winBy(prover, setup.seed, setup, rival).value_or("");
        if (std::ssize(setup.solution) >= fewestTurns && !isWonByChance(setup, rival)) {
            return setup;
        }
    }
}

} // namespace quartet::duel
