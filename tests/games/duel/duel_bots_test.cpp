#include "common/core/random.h"
#include "games/duel/ai/endgame.h"
#include "games/duel/ai/evaluation.h"
#include "games/duel/ai/features.h"
#include "games/duel/ai/game_tree.h"
#include "games/duel/ai/territory.h"
#include "tests/games/duel/bot_matches.h"
#include "tests/support/random_play.h"
#include "tests/support/rounds.h"

#include <algorithm>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

Budget someNodes() {
    return {.nodes = 1500};
}

/// A game on a map drawn in `.` and `#`, after moves spelt with U, R, D and L.
Game gameOn(const std::vector<std::string_view>& rows, std::string_view blue = {},
            std::string_view red = {}) {
    Map map{.size = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}};
    map.size.forEachCell([&](Cell cell) {
        if (rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] == '#') {
            map.walls.insert(cell);
        }
    });
    Game game(map, RuleSet::Arena);
    const auto direction = [](char letter) {
        return allDirections.at(std::string_view("URDL").find(letter));
    };
    for (std::size_t turn = 0; turn < blue.size(); ++turn) {
        game.step({direction(blue[turn]), direction(red[turn])});
    }
    return game;
}

/// Walls at random on a board of a random size, under either rule set.
Game randomGame(Random& random, GridSize smallest, GridSize largest, double wallShare) {
    Map map{.size = {smallest.width + random.below(largest.width - smallest.width + 1),
                     smallest.height + random.below(largest.height - smallest.height + 1)}};
    map.size.forEachCell([&](Cell cell) {
        if (random.chance(wallShare) && cell != map.start(Side::Blue) &&
            cell != map.start(Side::Red)) {
            map.walls.insert(cell);
        }
    });
    return {map, random.chance(0.5) ? RuleSet::Classic : RuleSet::Arena};
}

std::vector<Direction> safeMoves(const Game& game, Side side) {
    std::vector<Direction> moves(allDirections.begin(), allDirections.end());
    std::erase_if(moves, [&](Direction move) { return game.obstacle(side, move).has_value(); });
    return moves;
}

/// Every turn of a game between two easy bots, short of its end.
std::vector<Game> turnsOf(Game game, std::uint64_t seed) {
    const auto bot = makeBot(BotLevel::Easy, seed);
    std::vector<Game> turns;
    while (!game.result().isOver()) {
        turns.push_back(game);
        game.step({bot->choose(game, Side::Blue, {}), bot->choose(game, Side::Red, {})});
    }
    return turns;
}

/// The last few turns of games on boards so small that every line can be tried.
std::vector<Game> smallEndgames(int games) {
    Random random(7);
    std::vector<Game> endgames;
    for (int count = 0; count < games; ++count) {
        const std::uint64_t seed = random.next();
        const auto turns = turnsOf(randomGame(random, {4, 4}, {6, 5}, 0.25), seed);
        endgames.insert(endgames.end(),
                        turns.end() - std::min<std::ptrdiff_t>(std::ssize(turns), 6), turns.end());
    }
    return endgames;
}

Score bruteForce(Position& position, Side side);

Score bruteForceAfter(Position& position, Side side, Direction move) {
    Score worst = winOn(position.turns() + 1);
    for (const Direction reply : position.safeMoves(other(side))) {
        position.play(side, move, reply);
        worst = std::min(worst, bruteForce(position, side));
        position.takeBack();
    }
    return worst;
}

Score bruteForce(Position& position, Side side) {
    Score best = position.safeMoves(other(side)).empty() ? drawn : lossOn(position.turns() + 1);
    for (const Direction move : position.safeMoves(side)) {
        best = std::max(best, bruteForceAfter(position, side, move));
    }
    return best;
}

/// Moves on a millisecond each time that it is read.
Clock tickingClock(int& readings) {
    return [&readings] { return Duration(std::chrono::milliseconds(++readings)); };
}

BotMaker makerOf(BotLevel level) {
    return [level](std::uint64_t seed) { return makeBot(level, seed); };
}

GameTree grown(const Game& game, Side side, std::int64_t nodes) {
    GameTree tree(game, side);
    BudgetTracker tracker({.nodes = nodes}, steadyTime);
    tree.grow(tracker);
    return tree;
}

Game openingGame() {
    return {randomMap(20, 1), RuleSet::Arena};
}

} // namespace

class DuelBotsTest : public QObject {
    Q_OBJECT

private slots:
    static void bitboardsKnowEachCellsNeighbours() {
        Bitboard board;
        Map::largestSize.forEachCell([&](Cell cell) { board.insert(squareAt(cell)); });
        QCOMPARE(board.count(), Map::largestSize.area());
        Map::largestSize.forEachCell([&](Cell cell) {
            Bitboard expected;
            for (const Direction direction : allDirections) {
                if (Map::largestSize.contains(cell + direction)) {
                    expected.insert(squareAt(cell + direction));
                }
            }
            QVERIFY((neighbours(bitboardOf(squareAt(cell))) & board) == expected);
            QCOMPARE(cellOf(squareAt(cell)), cell);
        });
    }

    static void aPositionAgreesWithTheGameOnBoardsOfEverySize() {
        Random random(1);
        for (int count = 0; count < 200; ++count) {
            const Game start = randomGame(random, {3, 3}, Map::largestSize, 0.1);
            for (const Game& game : turnsOf(start, random.next())) {
                const Position position(game);
                for (const Side side : bothSides) {
                    const MoveSet moves = position.safeMoves(side);
                    QVERIFY(std::ranges::is_permutation(moves, safeMoves(game, side)));
                    QCOMPARE(position.head(side), squareAt(game.snake(side).body.front()));
                    QCOMPARE(position.body(side).count(),
                             std::ssize(game.snake(side).body) - (game.tailsStay() ? 0 : 1));
                }
            }
        }
    }

    static void takingTurnsBackRestoresThePosition() {
        const std::vector<Game> turns = turnsOf(openingGame(), 2);
        Position position(turns.back());
        for (auto game = turns.rbegin() + 1; game != turns.rend(); ++game) {
            position.takeBack();
            const Position expected(*game);
            QVERIFY(position == expected && position != Position(*std::prev(game)));
            QVERIFY(territoriesOf(position, 60) == territoriesOf(expected, 60));
        }
    }

    static void territoryTakesInCellsAsTheyAreVacated() {
        // Blue has gone round to face its own tail, which first moves on turn 11.
        const Position position(gameOn({"....#.......", //
                                        ".##.#.......", //
                                        ".##.#.......", //
                                        "....#......."},
                                       "RRRUUULLLD", "LLLLLLDDDR"));
        QCOMPARE(territoriesOf(position, 2).blue.count(), 3);
        QCOMPARE(territoriesOf(position, 20).blue.count(), 12);
    }

    static void theEvaluationFavoursNeitherSide() {
        QCOMPARE(evaluate(Position(openingGame()), Side::Blue).lead, 0.0F);
        const Position position(turnsOf(openingGame(), 3).at(15));
        QCOMPARE(evaluate(position, Side::Blue).lead, -evaluate(position, Side::Red).lead);
    }

    static void aWalkDiesInADeadEndButCirclesInARoom() {
        const auto [blue, red] = featuresOf(Position(gameOn({"#####...", //
                                                             "#####...", //
                                                             "....####"})));
        QCOMPARE(blue[Feature::Life], 3);
        QCOMPARE(blue[Feature::Cells], 3);
        QCOMPARE(blue[Feature::CoreCells], 0);
        QCOMPARE(red[Feature::Life], 24);
        QCOMPARE(red[Feature::Cells], 6);
        QCOMPARE(red[Feature::Links], 7);
        QCOMPARE(red[Feature::Junctions], 2);
    }

    static void headsThatMeetAreADraw() {
        const Game game = gameOn({"##.", "...", ".##"}, "U", "D");
        QCOMPARE(grown(game, Side::Blue, 100).value(), 0.0F);
        Position position(game);
        position.play(Side::Blue, Direction::Right, Direction::Left);
        QVERIFY(position.safeMoves(Side::Blue).empty() && position.safeMoves(Side::Red).empty());
    }

    static void theTreeProvesWhatCanBeForcedAndNoGuess() {
        int guesses = 0;
        for (const Game& game : smallEndgames(rounds(600, 60))) {
            Position position(game);
            const Score blues = bruteForce(position, Side::Blue);
            const Score reds = bruteForce(position, Side::Red);
            const float value = grown(game, Side::Blue, 1'000'000).value();
            QCOMPARE(GameTree::isWon(value), isWin(blues));
            QCOMPARE(GameTree::isLost(value), isWin(reds));
            guesses += isLoss(blues) && !isWin(reds) ? 1 : 0;
        }
        QVERIFY(isBriefRun() || guesses > 0);
    }

    static void theTreeKeepsWhatItKnowsOfTheNextTurn() {
        Game game = openingGame();
        GameTree tree = grown(game, Side::Blue, 3000);
        const auto best = [&](Side side) {
            return std::ranges::max(tree.choices(side), {}, &GameTree::Choice::value).move;
        };
        game.step({best(Side::Blue), best(Side::Red)});
        tree.moveTo(game, Side::Blue);
        QVERIFY(tree.value() != evaluate(Position(game), Side::Blue).lead);

        const Game unrelated = turnsOf({randomMap(20, 2), RuleSet::Arena}, 1).at(2);
        tree.moveTo(unrelated, Side::Blue);
        QCOMPARE(tree.value(), evaluate(Position(unrelated), Side::Blue).lead);
    }

    static void everyLevelKeepsOutOfAShortDeadEnd() {
        const Game game = gameOn({"........", //
                                  ".####...", //
                                  "....#..."});
        for (const BotLevel level : allLevels) {
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                QCOMPARE(makeBot(level, seed)->choose(game, Side::Blue, someNodes()),
                         Direction::Up);
            }
        }
    }

    static void theStrongLevelsShutTheDoorOnTheRival() {
        // Red's corridor opens just above blue's head, and blue is a step nearer.
        const Game game = gameOn({"....##..", //
                                  ".......#", //
                                  "....####"},
                                 "RRR", "LDL");
        for (const BotLevel level : {BotLevel::Hard, BotLevel::Expert}) {
            QCOMPARE(makeBot(level, 1)->choose(game, Side::Blue, someNodes()), Direction::Up);
        }
    }

    static void aLostSnakeLastsAsLongAsItCan() {
        const Game game = gameOn({".#......", //
                                  ".#......", //
                                  ".####...", //
                                  ".....#.."});
        for (const BotLevel level : {BotLevel::Hard, BotLevel::Expert}) {
            QCOMPARE(makeBot(level, 1)->choose(game, Side::Blue, someNodes()), Direction::Right);
        }
    }

    static void aLostSnakeLeavesItsRivalTheMostWaysToErr() {
        int telling = 0;
        for (const Game& game : smallEndgames(rounds(600, 60))) {
            Position position(game);
            const Score best = bruteForce(position, Side::Blue);
            // With the end this near, the bot's search sees all that brute force does.
            if (best != lossOn(game.turns() + 2)) {
                continue;
            }
            const auto reprieves = [&](Direction move) {
                return std::ranges::count_if(position.safeMoves(Side::Red), [&](Direction reply) {
                    Game next = game;
                    next.step({move, reply});
                    return !safeMoves(next, Side::Blue).empty() ||
                           safeMoves(next, Side::Red).empty();
                });
            };
            const Direction chosen = makeBot(BotLevel::Hard, 1)->choose(game, Side::Blue, {});
            for (const Direction move : position.safeMoves(Side::Blue)) {
                QVERIFY(reprieves(chosen) >= reprieves(move));
                telling += reprieves(chosen) > reprieves(move) ? 1 : 0;
            }
        }
        QVERIFY(telling > 0);
    }

    static void provedEndgamesAgreeWithBruteForce() {
        int proved = 0;
        int exact = 0;
        for (const Game& game : smallEndgames(300)) {
            Position position(game);
            for (const Side side : bothSides) {
                if (const auto score = solveEndgame(position, side, 10'000).score) {
                    const Score truth = bruteForce(position, side);
                    QCOMPARE(isWin(*score), isWin(truth));
                    QCOMPARE(isLoss(*score), isLoss(truth));
                    QVERIFY(std::abs(*score) <= std::abs(truth));
                    QVERIFY(*score == truth || game.map().startsAreConnected());
                    ++proved;
                    exact += *score == truth ? 1 : 0;
                }
            }
        }
        QVERIFY(proved > 1000);
        QVERIFY(exact > proved / 2);
    }

    static void theExpertNeverSpoilsASmallEndgame() {
        for (const Game& game : smallEndgames(150)) {
            Position position(game);
            if (!position.safeMoves(Side::Red).empty()) {
                const Direction move =
                    makeBot(BotLevel::Expert, 1)->choose(game, Side::Red, {.nodes = 20'000});
                const Score best = bruteForce(position, Side::Red);
                const Score chosen = bruteForceAfter(position, Side::Red, move);
                QCOMPARE(isWin(chosen), isWin(best));
                QCOMPARE(isLoss(chosen), isLoss(best));
            }
        }
    }

    static void noLevelMakesAFatalMoveWhileASafeOneExists() {
        Random random(4);
        for (const BotLevel level : allLevels) {
            // One bot for all, so that it meets unrelated games and both sides in turn.
            const auto bot = makeBot(level, 1);
            for (int count = 0; count < 12; ++count) {
                const Game start = randomGame(random, {10, 10}, Map::largestSize, 0.15);
                for (const Game& game : turnsOf(start, random.next())) {
                    const Side side = random.chance(0.5) ? Side::Blue : Side::Red;
                    const Direction move = bot->choose(game, side, {.nodes = random.below(300)});
                    QVERIFY(!game.obstacle(side, move) || safeMoves(game, side).empty());
                }
            }
        }
    }

    static void everyLevelAnswersInAFinishedGame() {
        Game game = openingGame();
        game.step({Fault::Crashed, Direction::Down});
        for (const BotLevel level : allLevels) {
            QCOMPARE(makeBot(level, 1)->choose(game, Side::Red, {}), Direction::Down);
        }
    }

    static void aMapThatIsTooLargeIsRefused() {
        const Game game(Map{.size = {13, 10}}, RuleSet::Arena);
        VERIFY_CONTAINS(
            rejection([&] { makeBot(BotLevel::Hard, 1)->choose(game, Side::Blue, {}); }),
            "too large");
    }

    static void gamesRepeatWithTheSeedAndVaryWithout() {
        for (const BotLevel level : allLevels) {
            const auto history = [&](std::uint64_t seed) {
                Game game = openingGame();
                playOut(game, *makeBot(level, seed), *makeBot(level, seed + 100), someNodes());
                return game.history();
            };
            QVERIFY(history(1) == history(1));
            QVERIFY(history(1) != history(2) || history(1) != history(3));
        }
    }

    static void aSearchEndsWhenItsTimeIsUp() {
        int readings = 0;
        makeBot(BotLevel::Expert, 1, tickingClock(readings))
            ->choose(openingGame(), Side::Blue, {.time = std::chrono::milliseconds(20)});
        QCOMPARE(readings, 21);
    }

    static void aSearchEndsWhenItIsStopped() {
        std::stop_source source;
        int readings = 0;
        const Clock stopsOnTheTenthReading = [&] {
            if (++readings == 10) {
                source.request_stop();
            }
            return Duration{};
        };
        const Game game = openingGame();
        const Direction move =
            makeBot(BotLevel::Expert, 1, stopsOnTheTenthReading)
                ->choose(game, Side::Red,
                         {.time = std::chrono::hours(1), .stop = source.get_token()});
        QCOMPARE(readings, 10);
        QVERIFY(!game.obstacle(Side::Red, move));
    }

    static void aForcedMoveOrAProvedResultTakesNoTime() {
        const Game forced = gameOn({"......", "......", "......", ".#...."});
        const Game proved = gameOn({"......#.....", //
                                    "......#.....", //
                                    "......#.....", //
                                    "......######", //
                                    "............"});
        for (const Game& game : {forced, proved}) {
            int readings = 0;
            makeBot(BotLevel::Expert, 1, tickingClock(readings))
                ->choose(game, Side::Blue, {.time = std::chrono::seconds(1)});
            QVERIFY(readings < 100);
        }
    }

    static void eachLevelBeatsTheOneBelow() {
        for (const RuleSet rules : {RuleSet::Classic, RuleSet::Arena}) {
            for (const BotLevel level : {BotLevel::Medium, BotLevel::Hard, BotLevel::Expert}) {
                const auto below = static_cast<BotLevel>(static_cast<int>(level) - 1);
                const int maps = level == BotLevel::Expert ? rounds(10, 1) : rounds(50, 3);
                const MatchResult result =
                    playMatch(makerOf(level), makerOf(below), {rules, maps, 1, {.nodes = 4000}});
                QVERIFY(isBriefRun() || result.shareOfPoints() >= 0.75);
            }
        }
    }
};

QTEST_APPLESS_MAIN(DuelBotsTest)
#include "duel_bots_test.moc"
