#include "games/snake/rules/level_game.h"
#include "games/snake/rules/level_reader.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::snake;
using namespace quartet::testing;

namespace {

/// The lines of a level are parted by "/" here.
LevelGame gameOf(QString text, Difficulty difficulty = Difficulty::Medium, std::uint64_t seed = 1) {
    return {readLevel(text.replace('/', '\n').toStdString()), difficulty, seed};
}

void play(LevelGame& game, std::string_view moves) {
    for (const char letter : moves) {
        game.step(directionOf({letter}));
    }
}

Field fieldOf(QString rows, bool isReversed = false) {
    const std::string text = rows.replace('/', '\n').toStdString();
    Layout layout = readLayout(linesOf(text));
    if (isReversed) {
        std::ranges::reverse(layout.snakes);
    }
    return {layout, layout.snakes};
}

} // namespace

class MazeRulesTest : public QObject {
    Q_OBJECT

private slots:
    static void anOpenEdgeWraps() {
        LevelGame game = gameOf("Goal: berries/#####/#...#/*..>./#...#/#####");
        play(game, "rr");
        QVERIFY(game.player().head() == Cell(0, 2));
        QCOMPARE(game.result().outcome, Outcome::Won);
        QCOMPARE(game.result().effort, 2);
    }

    static void aPortalLeadsToItsTwinAndKeepsTheHeading() {
        LevelGame game = gameOf("Goal: burrow/#######/#..>1.#/#######/#.1.@.#/#######");
        play(game, "r");
        QVERIFY(game.player().head() == Cell(2, 3));
        play(game, "rr");
        QCOMPARE(game.result().outcome, Outcome::Won);
    }

    static void aKeyOpensOnlyItsOwnGates() {
        LevelGame game = gameOf("Goal: burrow/#########/#..>aAB@#/#####..##/#####b.##/#########");
        play(game, "rrr");
        QCOMPARE(game.player().obstacle, Obstacle::Gate);
        QVERIFY(game.player().head() == Cell(5, 1));
        play(game, "ddruur");
        QCOMPARE(game.result().outcome, Outcome::Won);
        QCOMPARE(game.result().score, 3);
    }

    static void aBumpStopsTheSnakeAndCostsOneHeart() {
        const QString room = "Goal: berries/######/#....#/#..>.#/#....#/#*####/######";
        LevelGame game = gameOf(room);
        play(game, "rrrrr");
        QVERIFY(game.player().head() == Cell(4, 2));
        QCOMPARE(game.hearts(), 2);
        play(game, "l"); // Back into the neck.
        QVERIFY(game.player().head() == Cell(4, 2));
        play(game, "dd"); // So soon after the last that it is forgiven.
        QCOMPARE(game.hearts(), 2);
        play(game, "llluuu");
        QCOMPARE(game.hearts(), 1);
        play(game, "rrrddd");
        QCOMPARE(game.loss(), LevelGame::Loss::OutOfHearts);

        game = gameOf(room, Difficulty::Hard);
        play(game, "rr");
        QCOMPARE(game.result().outcome, Outcome::Lost);
        game = gameOf("Gentle: yes/" + room, Difficulty::Hard);
        play(game, "rrddllll");
        QCOMPARE(game.result().outcome, Outcome::Unfinished);
    }

    static void aDeadEndLosesEvenWithHeartsLeft() {
        LevelGame game = gameOf("Goal: berries/######/#*.###/#..>.#/######/######");
        play(game, "rr");
        QCOMPARE(game.loss(), LevelGame::Loss::DeadEnd);
    }

    static void aSnakeThatShutsItselfInShedsItsTail() {
        LevelGame game = gameOf("Goal: berries/Length: 12/#######/#######/#*..>.#/####..#/#######");
        play(game, "rdlu");
        QCOMPARE(game.player().obstacle, Obstacle::Self);
        QCOMPARE(game.player().length(), 5);
        play(game, "uu");
        QVERIFY(game.player().hasMoved);
        QCOMPARE(game.player().length(), 4);
        QCOMPARE(game.hearts(), 2);
    }

    static void theTailsCellIsFreeUnlessTheSnakeGrows() {
        for (const int length : {4, 8}) {
            LevelGame game = gameOf(
                QString("Goal: berries/Length: %1/######/#*...#/#..>.#/#....#/######").arg(length));
            play(game, "rdlu");
            QCOMPARE(game.player().hasMoved, length == 4);
        }
    }

    static void headsThatMeetOrSwapBothStopInEitherOrder() {
        for (const char* row : {"..>.W...", "..>W...."}) {
            for (const bool isReversed : {false, true}) {
                Field field =
                    fieldOf(QString("......../......../%1/......../........").arg(row), isReversed);
                field.step();
                for (const Snake& snake : field.snakes()) {
                    QCOMPARE(snake.obstacle, Obstacle::Snake);
                }
            }
        }
    }

    static void aSnakeThatStopsKeepsItsTailInTheWayInEitherOrder() {
        for (const bool isReversed : {false, true}) {
            Field field = fieldOf("......../......../..>..E#./......../........", isReversed);
            field.step();
            QCOMPARE(field.snake(isReversed ? 1 : 0).obstacle, Obstacle::Snake);
            field = fieldOf("......../......../..>..E../......../........", isReversed);
            field.step();
            QVERIFY(std::ranges::all_of(field.snakes(), &Snake::hasMoved));
        }
    }

    static void rollersTurnAtWallsAndBodiesAndHurtOnlyHeads() {
        Field field = fieldOf("#########/#.....-.#/#.|...o.#/#..>....#/#########");
        field.step();
        QCOMPARE(field.rollers()[1].heading, Direction::Up);
        QVERIFY(!field.snake(0).obstacle);
        field.step();
        QCOMPARE(field.rollers()[0].heading, Direction::Left);
        QCOMPARE(field.rollers()[2].heading, Direction::Down);

        field = fieldOf("#########/#.......#/#...|...#/#..>....#/#########");
        field.step();
        QCOMPARE(field.snake(0).obstacle, Obstacle::Roller);
    }

    static void foodNeverLiesWhereTheSnakeCannotFetchIt() {
        // A sealed room, a room behind a gate, a dead end, and a portal into a closet.
        const QString level = "Goal: apples 500/Food: 20/###########/#..>.1#..##/#.....#..##/"
                              "#.a...#####/#.....A..##/#.#####..##/#.###1#####/###########";
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const LevelGame game = gameOf(level, Difficulty::Medium, seed);
            QCOMPARE(game.field().foods().size(), 15U); // All that is free in the first room.
            for (const Food& food : game.field().foods()) {
                QVERIFY(food.cell.x <= 5 && food.cell.y <= 4 && game.field().isFree(food.cell));
            }
        }
    }

    static void foodKeepsToTheOrchard() {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const LevelGame game = gameOf("Goal: apples 5/...../..>../...../.,,../.....", {}, seed);
            QVERIFY(game.field().maze()[game.field().foods().at(0).cell].isOrchard);
        }
    }

    static void aMouseHopsAwayOnEverySecondStep() {
        LevelGame game =
            gameOf("Goal: mice 1/############/#..........#/#..>...,...#/#..........#/############");
        play(game, "r");
        QVERIFY(game.field().foods().at(0).cell == Cell(7, 2));
        play(game, "r");
        const Cell mouse = game.field().foods().at(0).cell;
        QCOMPARE(mouse.x - 5 + std::abs(mouse.y - 2), 3);
    }

    static void aRivalCanWinTheRace() {
        LevelGame game =
            gameOf("Goal: race 3/Gentle: yes/##########/#..>#....#/#...#....#/#...#..E.#/"
                   "#........#/#........#/##########");
        while (!game.result().isOver()) {
            play(game, "r");
        }
        QCOMPARE(game.loss(), LevelGame::Loss::Outraced);
        QCOMPARE(game.rivalScore(), 3);
    }

    static void aCrashedRivalComesBackAndLeavesTheBerries() {
        LevelGame game = gameOf("Goal: berries/Gentle: yes/############/#..>#......#/#...######.#/"
                                "#..........#/#.##########/#...E*.#####/############");
        play(game, "rrr");
        QCOMPARE(game.field().snake(1).outAt, 3);
        QCOMPARE(game.field().foods().size(), 1U);
        play(game, std::string(LevelGame::rivalAbsence, 'r'));
        QVERIFY(game.field().snake(1).head() == Cell(4, 5) && !game.field().snake(1).outAt);
    }

    static void starsGoByTheSteps() {
        const Level level =
            gameOf("Goal: apples 1/Stars: 20 10/...../..>../...../...../.....").level();
        QCOMPARE(
            QList({level.starsFor(10), level.starsFor(11), level.starsFor(20), level.starsFor(21)}),
            QList({3, 2, 2, 1}));
    }

    static void aLevelEndsAtItsLimitOfSteps() {
        LevelGame game = gameOf("Goal: berries/...../..>../...../..*../.....");
        play(game, std::string(Level::mostSteps + 5, 'r'));
        QCOMPARE(game.loss(), LevelGame::Loss::OutOfTime);
        QCOMPARE(game.result().effort, Level::mostSteps);
    }

    static void theKeyStandsForPlayAlone() {
        const QString board = "/Goal: apples 2/...../..>../...../...../.....";
        const std::string key = gameOf("Level: One" + board).level().key;
        QCOMPARE(gameOf("; Note/Level: Two/Tip: Go/World: cave/Stars: 9 8" + board).level().key,
                 key);
        QVERIFY(gameOf("Growth: 2" + board).level().key != key);
    }

    static void aFaultIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        const QString rest = "/...../...../.....";
        const QString board = "/..>../....." + rest;
        const QString apples = "Goal: apples 3/";
        row("Level: A/Goal: apples 3", "line 1: the level has no board");
        row("/Level: A" + board, "line 2: the level needs a goal");
        row("Goal: pears 3" + board, "line 1: 'pears' is not one of apples, race, mice");
        row("Goal: apples" + board, "line 1: apples, race and mice take a number");
        row("Goal: apples 501" + board, "line 1: '501' is no whole number from 1 to 500");
        row(apples + "Speed: 3" + board, "line 2: 'speed' is not one of level, tip");
        row(apples + "World: moon" + board, "line 2: 'moon' is not one of garden");
        row(apples + "Stars: 10 20" + board, "line 2: '20' is no whole number from 1 to 10");
        row(apples + "GOAL: mice 2" + board, "line 2: the level has a 'goal' line already");
        row(apples + "Tip: " + QString(401, 'x') + board, "line 2: the text is longer");
        row(apples + "..>../..鱼.." + rest, "line 3: '鱼' means nothing");
        row(apples + "..>../...." + rest, "line 3: the row is 4 wide, but the first row is 5");
        row(apples + "..>.." + rest, "line 2: the board is 5x4");
        row(apples + "...../....." + rest, "line 2: the board has no snake");
        row(apples + "..>../..<.." + rest, "line 3: there is a second snake");
        row(apples + "..>../#.E.." + rest, "line 3: a snake needs two free cells");
        row(apples + "..>../NNNN." + rest, "line 3: there are more than 3 rivals");
        row(apples + "..>../..2.." + rest, "line 3: portal 2 must be on the board exactly twice");
        row(apples + "..>../a.B.." + rest, "line 3: gate B has no key b");
        row("Goal: race 3" + board, "line 1: a race needs a rival");
        row("Goal: burrow" + board, "line 1: this goal needs a @");
        row("Goal: berries/..>../#####/#a*A./#####/.....",
            "line 4: the snake cannot get to the * in column 3");
        row(apples + "#####/#..>#/#####/#####/#####", "line 3: the snake has no room");
    }

    static void aFaultIsNamedWithItsLine() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(rejection([&] { gameOf(text); }), message);
    }
};

QTEST_APPLESS_MAIN(MazeRulesTest)
#include "maze_rules_test.moc"
