#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/levels/solutions.h"
#include "games/sokoban/rules/rules.h"
#include "tests/games/medals/trials.h"

namespace quartet::testing {
namespace {

using namespace sokoban;

/// After so many steps to and fro, which push nothing.
Replay solve(const Level& level, int detours = 0) {
    const Cell keeper = level.board.keeper;
    const std::span ways(allDirections);
    const auto free = std::ranges::find_if(ways, [&](Direction way) {
        return level.board.floor.contains(keeper + way) &&
               !level.board.boxes.contains(keeper + way);
    });
    std::vector<Direction> path;
    for (int detour = 0; detour < detours && free != ways.end(); ++detour) {
        path.push_back(*free);
        path.push_back(opposite(*free));
    }
    std::ranges::copy(level.solution, std::back_inserter(path));
    return replayOf(setupFor(level.board, level.difficulty), path);
}

Games solveFirst(int count, Difficulty difficulty, const QList<Level>& levels = bundledLevels()) {
    Games games;
    for (const Level& level : levels) {
        if (level.difficulty == difficulty && games.size() < count) {
            games << solve(level);
        }
    }
    return games;
}

Replay inRoom(std::string_view room, std::string_view moves) {
    return playTrack(rules(), setupFor(Board::fromText(room), Difficulty::Easy), moves);
}

} // namespace

QList<Trial> sokobanTrials() {
    using enum Difficulty;
    constexpr std::string_view hall = "#######\n#     #\n#     #\n# @$. #\n#     #\n#######";
    constexpr std::string_view yard =
        "#######\n#     #\n#     #\n#@$   #\n# .   #\n#     #\n#######";
    constexpr std::string_view pair = "#####\n#@$.#\n# $.#\n#####";
    constexpr std::string_view trio = "#####\n#@$.#\n# $.#\n# $.#\n#####";
    constexpr std::string_view row = "#######\n#     #\n#@$.  #\n# $.  #\n#######";
    Series series;
    Games endless;
    for (const Difficulty difficulty : allDifficulties) {
        const Setup setup = series.endless(1, difficulty);
        endless << replayOf(setup, Series::solutionOf(setup));
    }
    const Games easy = solveFirst(12, Easy);
    const Games medium = solveFirst(10, Medium);
    const Games hard = solveFirst(18, Hard);
    const Games expert = solveFirst(3, Hard, expertLevels());
    const QList<Level> levels = bundledLevels();
    const Level& firstMedium = *std::ranges::find(levels, Medium, &Level::difficulty);
    return {
        {"first-delivery", easy.first(1), {inRoom(hall, "ul")}},
        {"one-step-back", {inRoom(row, "rrurrdlulllddr")}, {inRoom(hall, "r"), inRoom(row, "rr")}},
        {"scenic-route", {inRoom(yard, "rdrurululdd")}, {inRoom(yard, "rurdrdl")}},
        {"new-ground", {inRoom(trio, "rldrldr")}, Games{inRoom(pair, "rldr")} + hard + endless},
        {"tidy-worker", easy, easy.first(11) << easy.first() << solve(firstMedium, 30)},
        {"never-ending", endless, endless.first(2) + hard},
        {"foreman", medium, medium.first(9) + easy + hard},
        {"sure-footed", {solve(firstMedium)}, Games{solve(firstMedium, 1)} + easy},
        {"heavy-lifter", hard, hard.first(17) + medium},
        {"crate-master", expert, expert.first(2) + hard},
    };
}

} // namespace quartet::testing
