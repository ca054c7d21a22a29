#include "games/duel/ai/daily.h"
#include "games/duel/rules/rules.h"
#include "games/fish/ai/daily.h"
#include "games/fish/ai/scripted_player.h"
#include "games/fish/rules/rules.h"
#include "games/snake/ai/daily.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/rules/rules.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/levels/solutions.h"
#include "tests/games/medals/trials.h"

namespace quartet::testing {

Games winGamesOf(Day day) {
    Session maze(snake::rules(), snake::dailySetup(day));
    maze.seat(0, std::make_shared<snake::LevelPlayer>(snake::stepLength(maze.setup().category),
                                                      maze.setup().seed));
    Session match(duel::rules(), duel::dailySetup(day));
    match.seat(0, std::make_shared<RecordedPlayer>(Track::fromText(match.setup().solution)));
    match.seat(1, std::make_shared<duel::DailyRival>(duel::dailyRung(day), match.setup().seed));
    Session sea(fish::rules(), fish::dailySetup(day));
    fish::seatScriptedPlayers(sea, fish::Temper::Careful, fish::Device::Pointer);
    Games games;
    for (Session* session : {&maze, &match, &sea}) {
        session->run();
        games << session->replay();
    }
    const Setup room = sokoban::Series::makeDaily(day, {}).value_or(Setup{});
    return games << sokoban::replayOf(room, sokoban::Series::solutionOf(room));
}

} // namespace quartet::testing
