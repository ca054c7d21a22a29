#include "games/snake/ai/flood_fill.h"
#include "games/snake/ai/hamiltonian_route.h"
#include "games/snake/ai/meal_search.h"
#include "games/snake/ai/pockets.h"

#include <QTest>

using namespace quartet;
using namespace quartet::snake;

namespace {

/// Every mix of odd and even sides, with the middle row in every place of a block.
void addRowForEachBoard(std::initializer_list<int> sides) {
    QTest::addColumn<Board>("board");
    for (const int width : sides) {
        for (const int height : sides) {
            QTest::addRow("%dx%d walls", width, height) << Board{{width, height}, Edges::Walls};
            QTest::addRow("%dx%d wrap", width, height) << Board{{width, height}, Edges::Wrap};
        }
    }
}

Position positionOf(const BoardGraph& graph, const Game& game) {
    Position position;
    for (const Segment& segment : game.body()) {
        position.body.push_back(graph.squareOf(segment.cell));
    }
    for (const Food& food : game.foods()) {
        position.foods.push_back(graph.squareOf(food.cell));
    }
    return position;
}

/// Whether the squares that share an exit share them all, and are as many as the exits.
bool formsJunction(const Lanes& lanes, Square square) {
    const auto places = [&](const AdjacentSquares& links) {
        return std::ranges::count_if(
            links, [&](Square link) { return !lanes.twins() || link != lanes.twins()->spare; });
    };
    const AdjacentSquares& exits = lanes.exits()[square];
    const AdjacentSquares& entries = lanes.entries()[exits.front()];
    return places(exits) == places(entries) && std::ranges::all_of(entries, [&](Square entry) {
               return std::ranges::is_permutation(lanes.exits()[entry], exits);
           });
}

/// Plays by the Hamiltonian cycle, except that every `shortcutEvery`th route is the shortest, to
/// make pockets.
Outcome playByTour(const Board& board, std::uint64_t seed, int shortcutEvery) {
    const BoardGraph graph(board);
    const Lanes lanes(graph, Lanes::Traffic::Usual);
    Game game(board, seed, 1);
    for (int meal = 1; !game.result().isOver(); ++meal) {
        const Position position = positionOf(graph, game);
        const StepCounts vacancy = mealVacancies(graph, lanes, position);
        const FloodFill flood(lanes.exits(), position.head(), vacancy);
        const Square apple = position.foods.front();
        const Path route = meal % shortcutEvery == 0 && flood.reaches(apple)
                               ? flood.routeTo(apple)
                               : hamiltonianRouteToApple(lanes, position, vacancy);
        for (const Square next : route) {
            game.step(graph.directionOf(graph.squareOf(game.body().front().cell), next));
        }
        if (game.lastEvent() != Event::Ate || route.size() >= 2 * graph.area()) {
            return Outcome::Lost;
        }
    }
    return game.result().outcome;
}

} // namespace

/// Checks each premise of the safety argument in docs/dev/autopilot.md.
class SnakeLanesTest : public QObject {
    Q_OBJECT

private slots:
    static void lanesMeetInJunctionsAndLeadEverywhere_data() {
        addRowForEachBoard({5, 6, 7, 8, 9, 59, 60});
    }
    static void lanesMeetInJunctionsAndLeadEverywhere() {
        QFETCH(const Board, board);
        const BoardGraph graph(board);
        for (const auto traffic : {Lanes::Traffic::Usual, Lanes::Traffic::Reversed}) {
            const Lanes lanes(graph, traffic);
            const FloodFill flood(lanes.exits(), 0, StepCounts(graph.area()));
            QCOMPARE(flood.reached().size(), graph.area());
            for (const Square square : flood.reached()) {
                QVERIFY(formsJunction(lanes, square));
                for (const Square exit : lanes.exits()[square]) {
                    QVERIFY(graph.neighbours()[square].contains(exit));
                }
            }
            QCOMPARE(lanes.twins().has_value(),
                     board.edges == Edges::Walls && graph.area() % 2 == 1);
        }
    }

    static void everyNewSnakeIsOnTheLanes_data() { addRowForEachBoard({5, 6, 7, 8, 9, 59, 60}); }
    static void everyNewSnakeIsOnTheLanes() {
        QFETCH(const Board, board);
        const BoardGraph graph(board);
        const Lanes lanes(graph, Lanes::Traffic::Usual);
        for (int length = 1; length <= board.size.width; ++length) {
            QCOMPARE(lanes.lengthCarried(positionOf(graph, Game(board, 1, length)).body), length);
        }
    }

    static void theTourReachesEveryAppleWithinTwoLaps_data() { addRowForEachBoard({5, 6, 7}); }
    static void theTourReachesEveryAppleWithinTwoLaps() {
        QFETCH(const Board, board);
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            QCOMPARE(playByTour(board, seed, 2 + static_cast<int>(seed % 3)), Outcome::Won);
        }
    }

    static void withoutPocketsTheTourNeverTouchesTheTail() {
        for (Board board : {Board{{6, 6}}, {{5, 8}}, {{8, 7}}, {{7, 5}, Edges::Wrap}}) {
            board.tail = TailRule::Strict;
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                QCOMPARE(playByTour(board, seed, never), Outcome::Won);
            }
        }
    }

    static void aPocketCostsItsShareOfTheWait() {
        const BoardGraph graph(Board{{6, 6}});
        const Lanes lanes(graph, Lanes::Traffic::Usual);
        const auto middleRow = [&](int length) {
            return positionOf(graph, Game(graph.board(), 1, length)).body;
        };
        QCOMPARE(expectedWait(lanes, middleRow(3)), 0.0F);
        // From wall to wall: the head turns up, and 12 of the 30 empty squares wait for the tail.
        QCOMPARE(expectedWait(lanes, middleRow(6)), 12.0F / 30);
    }
};

QTEST_APPLESS_MAIN(SnakeLanesTest)
#include "snake_lanes_test.moc"
