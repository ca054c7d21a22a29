#include "games/shared/snakes/turn_queue.h"
#include "games/snake/rules/rules.h"
#include "tests/games/snake/snake_pictures.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::snake;
using namespace quartet::testing;

class SnakeRulesTest : public QObject {
    Q_OBJECT

private slots:
    static void whenGentleABumpOnlyStopsTheSnake() {
        Game game({.size = {5, 5}, .isGentle = true}, 1);
        const Body corner{{{4, 0}}, {{3, 0}}, {{2, 0}}};
        game = Game(game.board(), corner, Cell{0, 4}, 1);
        for (const Direction way : {Direction::Right, Direction::Up, Direction::Left}) {
            game.step(way);
            QVERIFY(game.isStopped() && game.body() == corner && !game.result().isOver());
        }
        QCOMPARE(game.step(Direction::Down), Event::Moved);
        QVERIFY(!game.isStopped());
    }

    static void whenGentleTheGameEndsOnceNoWayIsLeft() {
        const Game trapped = snakeGame({"@<...", ">^...", "^....", "^....", "....*"});
        Game game({.size = {5, 5}, .isGentle = true}, trapped.body(), trapped.apple(), 1);
        game.step(Direction::Left);
        QCOMPARE(game.result().outcome, Outcome::Lost);
    }

    static void risingSpeedShortensAStepForEveryFourPoints() {
        const Board board{.size = {60, 5}, .edges = Edges::Wrap, .isRising = true};
        std::vector<Food> row;
        for (int x = 1; x < 59; ++x) {
            row.push_back({{x, 0}});
        }
        Game game(board, {{{0, 0}}}, row, 1);
        QList<int> ticks;
        for (int step = 0; step < 58; ++step) {
            ticks << game.ticks();
            game.step(Direction::Right);
        }
        QCOMPARE(
            QList({Game::usualTicks(board), ticks[3], ticks[4], ticks[47], ticks[48], ticks[57]}),
            QList({20, 20, 19, 9, 8, 8}));
        QCOMPARE(game.result().effort, std::accumulate(ticks.begin(), ticks.end(), 0));
    }

    static void startsStraightInTheMiddleRow() {
        QCOMPARE(picture(Game({{5, 5}}, 1)).at(2).left(3), ">>@");
        const Game game({defaultSize}, 1);
        QCOMPARE(game.body().size(), 3U);
        QCOMPARE(game.body().front().cell.y, 10);
        QCOMPARE(game.heading(), Direction::Right);
    }

    static void aSnakeOfOneStartsAnywhereAndMayTurnRound() {
        QSet<qsizetype> starts;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            starts << picture(Game({{5, 5}}, seed, 1)).join("").indexOf('@');
        }
        QCOMPARE(starts.size(), 25);
        Game game = snakeGame({".@.*"});
        game.step(Direction::Left);
        QCOMPARE(picture(game), QStringList{"@..*"});
    }

    static void theStrictRuleForbidsFollowingTheTail() {
        Game game({{3, 2}, Edges::Walls, TailRule::Strict}, snakeGame({">v*", "@<."}).body(),
                  Cell{2, 0}, 1);
        QCOMPARE(game.step(Direction::Up), Event::HitSelf);
    }

    static void oneStepByTheAutopilotMarksTheWholeGame() {
        Game game({defaultSize}, 1);
        game.apply(std::array{actionFor(Direction::Up, false)});
        QVERIFY(!game.result().assisted);
        game.apply(std::array{actionFor(Direction::Up, true)});
        game.apply(std::array{actionFor(Direction::Up, false)});
        QVERIFY(game.result().assisted);
    }

    static void movesAndTurns() {
        Game game = snakeGame({">>@..", "....*"});
        QCOMPARE(game.step(Direction::Right), Event::Moved);
        game.step(Direction::Down);
        QCOMPARE(picture(game), QStringList({"..>v.", "...@*"}));
    }

    static void ignoresAReversal() {
        Game game = snakeGame({">>@.*"});
        game.step(Direction::Left);
        QCOMPARE(picture(game), QStringList{".>>@*"});
    }

    static void anAppleIsOnePointAndOneSegment() {
        Game game = snakeGame({">>@*."});
        QCOMPARE(game.step(Direction::Right), Event::Ate);
        QCOMPARE(picture(game), QStringList{">>>@*"});
        QCOMPARE(game.result().score, 1);
    }

    static void everyWallIsDeadly() {
        for (const Direction direction : allDirections) {
            Game game({{5, 5}}, Body{{{2, 2}, direction}}, Cell{0, 0}, 1);
            game.step(direction);
            QCOMPARE(game.step(direction), Event::Moved);
            QCOMPARE(game.step(direction), Event::HitWall);
            QCOMPARE(game.result().outcome, Outcome::Lost);
            QCOMPARE(game.step(clockwise(direction)), Event::None);
        }
    }

    static void edgesWrap() {
        Game game = snakeGame({"..>>@", "..*..", "....."}, Edges::Wrap);
        game.step(Direction::Right);
        game.step(Direction::Up);
        QCOMPARE(picture(game), QStringList({"^...>", "..*..", "@...."}));
    }

    static void hittingItselfEndsTheGame() {
        Game game = snakeGame({">>v*", ".@<."});
        QCOMPARE(game.step(Direction::Up), Event::HitSelf);
        QCOMPARE(game.result().outcome, Outcome::Lost);
        QCOMPARE(picture(game), QStringList({">>v*", ".@<."}));
    }

    static void mayEnterTheCellThatTheTailLeaves() {
        Game game = snakeGame({">v*", "@<."});
        QCOMPARE(game.step(Direction::Up), Event::Moved);
        QCOMPARE(picture(game), QStringList({"@v*", "^<."}));
    }

    static void theTailStaysPutOnAStepThatGrows() {
        Game game = snakeGame({">>v.", "*@<."});
        game.step(Direction::Left);
        QVERIFY(game.body().back().cell == Cell(0, 0));
        QVERIFY(!game.vacated());
    }

    static void fillingTheBoardWins() {
        Game game = snakeGame({">>v", "*@<"});
        game.step(Direction::Left);
        QCOMPARE(game.result().outcome, Outcome::Won);
        QVERIFY(!game.apple());
    }

    static void applesFallEvenlyOnFreeCells() {
        const QStringList rows{">>v.", ".@<.", "...."};
        QMap<qsizetype, int> counts;
        for (std::uint64_t seed = 0; seed < 7000; ++seed) {
            ++counts[picture(snakeGame(rows, Edges::Walls, seed)).join("").indexOf('*')];
        }
        QCOMPARE(counts.keys(), QList<qsizetype>({3, 4, 7, 8, 9, 10, 11}));
        for (const int count : std::as_const(counts)) {
            QVERIFY(std::abs(count - 1000) < 120);
        }
    }

    static void boardsRunFromFiveToSixtyASide() {
        QVERIFY(sizeFromBoardId("5x60") == GridSize(5, 60));
        for (const char* id : {"4x20", "20x61", "20", "x", "20x20x20", "-5x5", ""}) {
            VERIFY_CONTAINS(
                rejection([&] { newGame({{"snake", wallsMode, Difficulty::Easy, id}}); }),
                "from 5x5 to 60x60");
        }
    }

    static void anActionThatIsNoDirectionIsRefused() {
        VERIFY_CONTAINS(rejection([] { Game({defaultSize}, 1).apply(std::array{Action("x")}); }),
                        "'x' is no move");
    }

    static void theQueueKeepsThreeRealTurns() {
        using enum Direction;
        TurnQueue turns;
        for (const Direction wanted : {Right, Left, Up, Up, Down, Left, Down, Right, Up}) {
            turns.push(wanted, Right);
        }
        QCOMPARE(turns.take(Right), Up);
        QCOMPARE(turns.take(Up), Left);
        QCOMPARE(turns.take(Left), Down);
        QCOMPARE(turns.take(Down), Down);
    }
};

QTEST_APPLESS_MAIN(SnakeRulesTest)
#include "snake_rules_test.moc"
