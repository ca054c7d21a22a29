#include "games/snake/ai/autopilot.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::testing;
using namespace quartet::snake;

namespace {

using enum Direction;
using enum FoodKind;

/// A snake heading right along row 5 with its head in column 9, and three apples far away.
Game feastWith(std::vector<Food> foods, int length = 3) {
    Body body;
    for (int behind = 0; behind < length; ++behind) {
        body.push_back({{9 - behind, 5}});
    }
    for (const int x : {0, 1, 2}) {
        foods.push_back({{x, 19}});
    }
    return {{.size = {20, 20}, .edges = Edges::Wrap, .isFeast = true}, body, foods, 1};
}

Feast feastOf(const Game& game) {
    return game.feast().value_or(Feast({}));
}

void walk(Game& game, int steps) {
    for (int step = 0; step < steps; ++step) {
        game.step(Right);
    }
}

bool isGroundConnected(GridSize size, const std::vector<Rock>& rocks) {
    CellSet closed(size);
    for (const Rock& rock : rocks) {
        closed.insert(rock.cell);
    }
    int reached = 0;
    for (std::vector<Cell> frontier{{0, 0}}; !frontier.empty();) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        if (size.contains(cell) && !closed.contains(cell)) {
            closed.insert(cell);
            ++reached;
            frontier.insert(frontier.end(), {cell + Up, cell + Right, cell + Down, cell + Left});
        }
    }
    return reached + std::ssize(rocks) == size.area();
}

/// What is wrong with the position, if anything.
QString faultIn(const Game& game) {
    const Feast feast = feastOf(game);
    const auto isOnSnake = [&](Cell cell) {
        return std::ranges::count(game.body(), cell, &Segment::cell) > 0;
    };
    for (const Food& food : game.foods()) {
        if (isOnSnake(food.cell) || feast.rockAt(food.cell) != nullptr ||
            std::ranges::count(game.foods(), food.cell, &Food::cell) > 1) {
            return "a food shares its cell";
        }
    }
    for (const Rock& rock : feast.rocks()) {
        if (rock.landedAt && (isOnSnake(rock.cell) || *rock.landedAt - rock.announcedAt < 10)) {
            return "a rock has landed on the snake, or without warning";
        }
    }
    return isGroundConnected(game.board().size, feast.rocks()) ? "" : "the board is cut in two";
}

} // namespace

class FeastTest : public QObject {
    Q_OBJECT

private slots:
    static void severalApplesLieReady() {
        QCOMPARE(Game({.size = {20, 20}, .isFeast = true}, 1).foods().size(), 3U);
    }

    static void withFewerFreeCellsThanFoodsThereAreFewerFoodsAndThenAWin() {
        Game game({.size = {5, 1}, .isFeast = true}, 1);
        QCOMPARE(game.foods().size(), 2U);
        game.step(Right);
        QCOMPARE(game.foods().size(), 1U);
        game.step(Right);
        QCOMPARE(game.result().outcome, Outcome::Won);
    }

    static void aGoldStarIsWorthFiveWhileItLasts() {
        Game eaten = feastWith({{{10, 5}, Golden}});
        eaten.step(Right);
        QCOMPARE(eaten.result().score, 5);
        QCOMPARE(eaten.body().size(), 4U);

        Game missed = feastWith({{{10, 10}, Golden}});
        walk(missed, 24);
        QCOMPARE(missed.foods().size(), 4U);
        missed.step(Right);
        QCOMPARE(missed.foods().size(), 3U);
    }

    static void iceSlowsTwentyStepsAndTheClockKnowsIt() {
        Game game = feastWith({{{10, 5}, Ice}});
        walk(game, 20);
        QVERIFY(game.isSlowed());
        game.step(Right);
        QVERIFY(!game.isSlowed());
        QCOMPARE(game.result().effort, 2 + 20 * 3);
    }

    static void aMushroomTakesFourSegmentsButLeavesThree() {
        for (const auto& [before, after] : {std::pair{9, 5}, {5, 3}, {3, 3}}) {
            Game game = feastWith({{{10, 5}, Mushroom}}, before);
            game.step(Right);
            QCOMPARE(std::ssize(game.body()), after);
        }
    }

    static void aGhostCrossesItselfUntilItsTimeIsUp() {
        const auto bite = [](Game game) {
            game.step(Up);
            game.step(Left);
            return game.step(Down);
        };
        Game game = feastWith({{{10, 5}, Ghost}}, 8);
        QCOMPARE(bite(game), Event::HitSelf);
        game.step(Right);
        QCOMPARE(bite(game), Event::Moved);
        walk(game, 20);
        QCOMPARE(bite(game), Event::HitSelf);
    }

    static void aGhostDoesNotTurnSolidInsideItself() {
        Game game = feastWith({{{10, 5}, Ghost}}, 8);
        walk(game, 18);
        for (const Direction direction : {Up, Left, Down, Left}) {
            QCOMPARE(game.step(direction), Event::Moved);
        }
        game.step(Down);
        QVERIFY(!game.isGhost() && !game.result().isOver());
    }

    static void quickMealsMultiplyUpToFiveTimesAndAPauseEndsTheCombo() {
        Feast feast({20, 20});
        QList<int> points;
        for (const FoodKind kind : {Apple, Apple, Golden, Ice, Apple, Apple}) {
            points << feast.eat(kind);
            for (int step = 1; step < feast.comboWindow(); ++step) {
                feast.tick(false);
            }
        }
        feast.tick(false);
        points << feast.eat(Apple);
        QCOMPARE(points, QList({1, 2, 15, 4, 5, 5, 1}));
    }

    static void aRockIsDeadlyOnlyOnceItHasLanded() {
        Game game({.size = {12, 12}, .isFeast = true}, 3);
        const auto pilot = makeAutopilot(Strategy::Perfect);
        QSet<Event> whenAnnounced;
        QSet<Event> whenLanded;
        while (!game.result().isOver() && game.steps() < 600) {
            const Feast feast = feastOf(game);
            for (const Direction direction : allDirections) {
                const Rock* rock = feast.rockAt(game.ahead(direction));
                if (rock != nullptr && direction != opposite(game.heading())) {
                    (rock->landedAt ? whenLanded : whenAnnounced) << Game(game).step(direction);
                }
            }
            game.step(pilot->choose(sightOf(game)));
        }
        QCOMPARE(whenLanded, QSet{Event::HitRock});
        QVERIFY(!whenAnnounced.contains(Event::HitRock));
    }

    static void foodsAndRocksAlwaysLieFairly() {
        int rocks = 0;
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            Random random(seed);
            const int width = 5 + random.below(10);
            Game game({.size = {width, 5 + random.below(10)},
                       .edges = static_cast<Edges>(seed % 2),
                       .isFeast = true},
                      seed);
            const auto pilot = makeAutopilot(Strategy::Scout);
            while (!game.result().isOver() && game.steps() < 500) {
                game.step(pilot->choose(sightOf(game)));
                QCOMPARE(faultIn(game), "");
            }
            rocks += feastOf(game).landedRocks();
        }
        QVERIFY(rocks > 24);
    }
};

QTEST_APPLESS_MAIN(FeastTest)
#include "feast_test.moc"
