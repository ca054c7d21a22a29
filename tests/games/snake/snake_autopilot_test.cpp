#include "games/snake/ai/autopilot.h"
#include "tests/games/snake/snake_pictures.h"

#include <QTest>

using namespace quartet;
using namespace quartet::snake;
using namespace quartet::testing;

namespace {

Event step(Game& game, Autopilot& autopilot) {
    return game.step(autopilot.choose(sightOf(game)));
}

template <typename Condition>
void playUntil(Game& game, Autopilot& autopilot, Condition isMet) {
    while (!game.result().isOver() && !autopilot.isStuck() && !isMet()) {
        step(game, autopilot);
    }
}

Game playedOut(Game game, Strategy strategy) {
    playUntil(game, *makeAutopilot(strategy), [] { return false; });
    return game;
}

/// Whether Perfect wins, and says on every step that it will.
bool winsSafely(Game game) {
    const auto autopilot = makeAutopilot(Strategy::Perfect);
    do {
        step(game, *autopilot);
    } while (autopilot->isSafe() && !game.result().isOver());
    return game.result().outcome == Outcome::Won;
}

bool hasHamiltonianCycle(const Board& board) {
    return board.edges == Edges::Wrap || board.size.area() % 2 == 0;
}

void addRowForEachSmallBoard() {
    QTest::addColumn<Board>("board");
    for (int width = 5; width <= 8; ++width) {
        for (int height = 5; height <= 8; ++height) {
            QTest::addRow("%dx%d walls", width, height) << Board{{width, height}, Edges::Walls};
            QTest::addRow("%dx%d wrap", width, height) << Board{{width, height}, Edges::Wrap};
        }
    }
}

/// The empty cell that is nearest to a target.
Cell emptyCellNear(const Game& game, Cell target) {
    std::vector<Cell> empty;
    game.board().size.forEachCell([&](Cell cell) {
        if (std::ranges::find(game.body(), cell, &Segment::cell) == game.body().end()) {
            empty.push_back(cell);
        }
    });
    return std::ranges::min(empty, {}, [&](Cell cell) {
        return std::abs(cell.x - target.x) + std::abs(cell.y - target.y);
    });
}

/// Lets Perfect play against an opponent who puts each apple as near to `target(game)` as it can.
template <typename Target>
Outcome playAgainst(const Board& board, Target target) {
    Game game(board, 1);
    const auto autopilot = makeAutopilot(Strategy::Perfect);
    while (!game.result().isOver() && !autopilot->isStuck()) {
        game = Game(board, game.body(), emptyCellNear(game, target(game)), 1);
        playUntil(game, *autopilot, [&] { return game.lastEvent() == Event::Ate; });
    }
    return game.result().outcome;
}

/// A long body with no regard for the lanes, as a person leaves it. Scout may end short.
Game messyGame(const Board& board, std::uint64_t seed, int length) {
    Game game(board, seed);
    playUntil(game, *makeAutopilot(Strategy::Scout),
              [&] { return std::ssize(game.body()) >= length; });
    return game;
}

} // namespace

class SnakeAutopilotTest : public QObject {
    Q_OBJECT

private slots:
    static void perfectFillsTheBoardFromEveryStart_data() { addRowForEachSmallBoard(); }
    static void perfectFillsTheBoardFromEveryStart() {
        QFETCH(const Board, board);
        for (int length = 1; length <= board.size.width; ++length) {
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                QVERIFY(winsSafely(Game(board, seed, length)));
            }
        }
    }

    static void perfectFillsLargerAndLongerBoards() {
        for (const GridSize size : {GridSize{16, 16}, {15, 15}, {60, 5}, {5, 59}}) {
            QVERIFY(winsSafely(Game({size, Edges::Walls}, 1)));
            QVERIFY(winsSafely(Game({size, Edges::Wrap}, 1)));
        }
    }

    static void theStrictRuleNeedsAHamiltonianCycle_data() { addRowForEachSmallBoard(); }
    static void theStrictRuleNeedsAHamiltonianCycle() {
        QFETCH(Board, board);
        board.tail = TailRule::Strict;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const Game game(board, seed, seed % 2 == 0 ? 1 : Game::usualLength);
            QCOMPARE(winsSafely(game), hasHamiltonianCycle(board));
        }
    }

    static void noPlacingOfApplesBeatsPerfect_data() { addRowForEachSmallBoard(); }
    static void noPlacingOfApplesBeatsPerfect() {
        QFETCH(Board, board);
        const auto head = [](const Game& game) { return game.body().front().cell; };
        const auto tail = [](const Game& game) { return game.body().back().cell; };
        QCOMPARE(playAgainst(board, head), Outcome::Won);
        QCOMPARE(playAgainst(board, tail), Outcome::Won);
        // The two cells that take turns on a board with no Hamiltonian cycle.
        QCOMPARE(playAgainst(board, [](const Game&) { return Cell{0, 0}; }), Outcome::Won);
        QCOMPARE(playAgainst(board, [](const Game&) { return Cell{1, 1}; }), Outcome::Won);
        if (hasHamiltonianCycle(board)) {
            board.tail = TailRule::Strict;
            QCOMPARE(playAgainst(board, head), Outcome::Won);
        }
    }

    static void perfectNeedsFewSteps() {
        const auto meanSteps = [](int side, int games) {
            int steps = 0;
            for (int seed = 0; seed < games; ++seed) {
                const Game game({{side, side}}, static_cast<std::uint64_t>(seed), 1);
                steps += playedOut(game, Strategy::Perfect).steps();
            }
            return steps / games;
        };
        QVERIFY(meanSteps(10, 60) < 920);
        QVERIFY(meanSteps(20, 6) < 9400);
    }

    static void theRouteIsWhatItPlays() {
        Game game({{9, 8}}, 3);
        const auto autopilot = makeAutopilot(Strategy::Perfect);
        std::vector<Cell> rest;
        while (!game.result().isOver()) {
            const std::optional<Cell> apple = game.apple();
            step(game, *autopilot);
            const std::span<const Cell> route = autopilot->route();
            QVERIFY(route.front() == game.body().front().cell);
            QVERIFY(route.back() == apple);
            QVERIFY(rest.empty() || std::ranges::equal(rest, route));
            rest.assign(route.begin() + 1, route.end());
        }
    }

    static void theGeneratorHasNoSayInAMove() {
        for (const Strategy strategy : {Strategy::Perfect, Strategy::Scout}) {
            const Game start = messyGame({{10, 10}}, 1, 30);
            Game one(start.board(), start.body(), start.apple(), 1);
            Game other(start.board(), start.body(), start.apple(), 2);
            playUntil(one, *makeAutopilot(strategy), [&] { return one.meal().has_value(); });
            playUntil(other, *makeAutopilot(strategy), [&] { return other.meal().has_value(); });
            QVERIFY(one.body() == other.body());
        }
    }

    static void itReplansWhenSomeoneElseHasMoved() {
        Game game({{12, 12}}, 5);
        const auto perfect = makeAutopilot(Strategy::Perfect);
        const auto person = makeAutopilot(Strategy::Scout);
        while (game.body().size() < 40 && !game.result().isOver()) {
            step(game, game.steps() % 50 < 47 ? *perfect : *person);
        }
        playUntil(game, *perfect, [] { return false; });
        QCOMPARE(game.result().outcome, Outcome::Won);
    }

    static void oneAutopilotPlaysBoardAfterBoard() {
        const auto autopilot = makeAutopilot(Strategy::Perfect);
        for (const Board board : {Board{{6, 6}}, {{7, 5}}, {{7, 5}, Edges::Wrap}}) {
            Game game(board, 1);
            playUntil(game, *autopilot, [] { return false; });
            QCOMPARE(game.result().outcome, Outcome::Won);
        }
    }

    static void perfectRegainsItsGuaranteeFromAMess() {
        constexpr int length = 80;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Game game =
                messyGame({{12, 11}, seed % 2 == 0 ? Edges::Walls : Edges::Wrap}, seed, length);
            const int handover = game.steps();
            const auto autopilot = makeAutopilot(Strategy::Perfect);
            step(game, *autopilot);
            QVERIFY(!autopilot->isSafe());
            playUntil(game, *autopilot, [&] { return autopilot->isSafe(); });
            QVERIFY(game.steps() - handover < 4 * length);
            QVERIFY(winsSafely(game));
        }
    }

    static void perfectWaitsForTheBodyToLetItOut() {
        // The tail is out of reach, but the room lasts until the wall round it has gone.
        const Game shutIn = snakeGame({"...v<<<", //
                                       "...v...", //
                                       "@..v..*", //
                                       "^<<<...", //
                                       "......."});
        QCOMPARE(playedOut(shutIn, Strategy::Perfect).result().outcome, Outcome::Won);
    }

    static void aHopelessPositionIsCalledStuck() {
        const Game game = snakeGame({"@v<<.", "^<...", "....*", ".....", "....."});
        for (const Strategy strategy : {Strategy::Perfect, Strategy::Scout}) {
            const auto autopilot = makeAutopilot(strategy);
            autopilot->choose(sightOf(game));
            QVERIFY(autopilot->isStuck());
            QVERIFY(!autopilot->isSafe());
            QVERIFY(autopilot->route().empty());
        }
    }

    static void scoutTakesTheShortestRoute() {
        const Game game = snakeGame({"*....", "...>@", "....."}, Edges::Wrap);
        const auto scout = makeAutopilot(Strategy::Scout);
        scout->choose(sightOf(game));
        QCOMPARE(scout->route().size(), 2U);
        QVERIFY(!scout->isSafe());
    }

    static void scoutRefusesAnAppleInADeadEnd() {
        const Game game = snakeGame({"*@...", //
                                     ">^...", //
                                     "^<<..", //
                                     "....."});
        QCOMPARE(makeAutopilot(Strategy::Scout)->choose(sightOf(game)), Direction::Right);
    }

    static void scoutScoresWellAndKnowsWhenItIsStuck() {
        constexpr int games = 8;
        int points = 0;
        int stuck = 0;
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            const Result result = playedOut(Game({{20, 20}}, seed), Strategy::Scout).result();
            points += result.score;
            stuck += result.isOver() ? 0 : 1;
        }
        QVERIFY(points >= 200 * games);
        QVERIFY(stuck > 0);
    }

    static void feastIsPlayedWellButWithoutAGuarantee() {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Game game({.size = {12, 12},
                       .edges = seed % 2 == 0 ? Edges::Walls : Edges::Wrap,
                       .isFeast = true},
                      seed);
            const auto autopilot = makeAutopilot(Strategy::Perfect);
            playUntil(game, *autopilot, [&] { return autopilot->isSafe(); });
            QVERIFY(!autopilot->isSafe());
            QVERIFY(game.result().outcome != Outcome::Lost);
            QVERIFY(game.body().size() > 100);
        }
    }

    static void itGoesRoundRocksToTheNearestFood() {
        const Body body{{{0, 2}}};
        const Sight sight{{.size = {7, 5}, .isFeast = true}, body, {{6, 4}, {2, 2}}, {{1, 2}}};
        const auto autopilot = makeAutopilot(Strategy::Perfect);
        autopilot->choose(sight);
        QCOMPARE(autopilot->route().size(), 4U);
        QVERIFY(autopilot->route().back() == Cell(2, 2));
    }
};

QTEST_APPLESS_MAIN(SnakeAutopilotTest)
#include "snake_autopilot_test.moc"
