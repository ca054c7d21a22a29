#include "common/core/random.h"
#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/rules/deadlocks.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/routes.h"
#include "tests/support/packaged_levels.h"
#include "tests/support/random_play.h"
#include "tests/support/rounds.h"

#include <deque>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

std::optional<Deadlock::Kind> deadlockIn(const QStringList& rows) {
    const Board board = Board::fromText(rows.join('\n').toStdString());
    const auto found = DeadlockFinder(board).find(board.boxes);
    return found ? std::optional(found->kind) : std::nullopt;
}

/// A small walled room with scattered walls, and as many boxes as goals within the keeper's reach.
Board randomBoard(Random& random, int boxes) {
    while (true) {
        std::string text = "########\n#      #\n#      #\n#      #\n#      #\n########\n";
        const auto count = static_cast<std::size_t>(boxes);
        for (const char symbol : "@####" + std::string(count, '$') + std::string(count, '.')) {
            std::size_t square = 0;
            while (text[square] != ' ') {
                square = static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
            }
            text[square] = symbol;
        }
        if (rejection([&] { Board::fromText(text); }).isEmpty()) {
            return Board::fromText(text);
        }
    }
}

/// Every position that can be reached, each by its fewest pushes. `allows` filters the steps.
template <typename Allows>
QList<Game> explore(const Board& board, Allows allows) {
    QList<Game> found;
    QSet<std::uint64_t> seen;
    for (std::deque<Game> frontier{Game(board)}; !frontier.empty();) {
        const Game game = frontier.front();
        frontier.pop_front();
        if (seen.contains(game.checksum())) {
            continue;
        }
        seen << game.checksum();
        found << game;
        for (const Direction direction : allDirections) {
            Game next = game;
            const Event event = next.perform(commandFor(direction));
            if (event.kind == Event::Kind::Moved && allows(next)) {
                event.move.pushed ? frontier.push_back(next) : frontier.push_front(next);
            }
        }
    }
    return found;
}

QList<Cell> boxesOf(const Game& game) {
    QList<Cell> boxes;
    game.board().size.forEachCell([&](Cell cell) {
        if (game.boxes().contains(cell) && game.board().floor.contains(cell)) {
            boxes << cell;
        }
    });
    return boxes;
}

} // namespace

class SokobanAidsTest : public QObject {
    Q_OBJECT

private slots:
    static void recognisesEachKindOfDeadlock() {
        using enum Deadlock::Kind;
        QCOMPARE(deadlockIn({"#####", "#$ .#", "# @ #", "#####"}), Stranded);
        QCOMPARE(deadlockIn({"#####", "# $ #", "#@ .#", "#   #", "#####"}), Stranded);
        QCOMPARE(deadlockIn({"#######", "# $$..#", "#@    #", "#######"}), Frozen);
        QCOMPARE(
            deadlockIn({"########", "#   #  #", "#  $$  #", "#  #   #", "#@ ..  #", "########"}),
            Frozen);
        QCOMPARE(deadlockIn({"#######", "#* $  #", "#@  . #", "#     #", "#######"}), Stranded);
        QCOMPARE(deadlockIn({"########", "#. $ $ #", "#@  .  #", "#      #", "########"}), Crowded);
        QVERIFY(!deadlockIn({"######", "# $ .#", "#@   #", "######"}));
        QVERIFY(!deadlockIn({"######", "#* $.#", "#@   #", "######"}));
    }

    static void noSmallBoardThatCanBeSolvedIsCalledLost() {
        Random random(1);
        QSet<Deadlock::Kind> kinds;
        for (int round = 0; round < 3000; ++round) {
            const Board board = randomBoard(random, 2 + round % 2);
            const auto deadlock = DeadlockFinder(board).find(board.boxes);
            // Most are plainly lost on a dead square, and a sample of those is enough.
            if (deadlock && (deadlock->kind != Deadlock::Kind::Stranded || round % 20 == 0)) {
                kinds << deadlock->kind;
                QVERIFY2(std::ranges::none_of(explore(board, [](const Game&) { return true; }),
                                              &Game::isSolved),
                         board.toText().c_str());
            }
        }
        QCOMPARE(kinds.size(), 3);
    }

    static void noPositionAlongThePackagedSolutionsIsCalledLost() {
        const QList<PackagedLevel> levels = packagedLevels();
        if (levels.isEmpty()) {
            QSKIP("cavepacker-data is not installed");
        }
        QCOMPARE(levels.size(), 1011);
        const int pushesPerCheck = isBriefRun() ? 25 : 1;
        for (const PackagedLevel& level : levels) {
            const DeadlockFinder finder(level.board);
            Game game(level.board);
            QVERIFY2(!finder.find(game.boxes()), qPrintable(level.name));
            for (const Direction direction : level.solution) {
                QVERIFY2(!game.perform(commandFor(direction)).move.pushed ||
                             game.pushes() % pushesPerCheck != 0 || !finder.find(game.boxes()),
                         qPrintable(level.name));
            }
        }
    }

    static void aWalkIsShortestAndPushesNothing() {
        const Game game(Board::fromText("#######\n#@$  .#\n# ### #\n#     #\n#######"));
        QCOMPARE(
            lurdOf(game.board(), walkTo(game.line(), {3, 1}).value_or(std::vector<Direction>())),
            "ddrrrruull");
        QVERIFY(!walkTo(game.line(), {2, 1}) && !walkTo(game.line(), {0, 0}) &&
                !walkTo(game.line(), {-5, 90}));
        QVERIFY(!walkTo(Line(Board::fromText("#@$ .#")), {3, 0}));
    }

    static void aBoxReachesJustWhatBruteForceFindsByTheFewestPushes() {
        Random random(2);
        int routes = 0;
        for (int round = 0; round < 400; ++round) {
            Board board = randomBoard(random, 2);
            board.goals = CellSet(board.size); // So that no position ends the search by winning.
            const Game start(board);
            QList<Cell> others = boxesOf(start);
            const Cell box = others.takeFirst();
            CellMap<int> fewest(board.size);
            const auto leavesOthers = [&](const Game& game) {
                return std::ranges::none_of(others,
                                            [&](Cell other) { return game.keeper() == other; });
            };
            for (const Game& game : explore(board, leavesOthers)) {
                for (const Cell cell : boxesOf(game)) {
                    fewest[cell] = fewest[cell] == 0 && cell != box && !others.contains(cell)
                                       ? game.pushes()
                                       : fewest[cell];
                }
            }
            const BoxRoutes found(start.line(), box);
            board.size.forEachCell([&](Cell target) {
                Game game = start;
                for (const Move& move : found.movesTo(target)) {
                    game.perform(actionFor(move));
                }
                QCOMPARE(game.pushes(), fewest[target]);
                QCOMPARE(found.targets().contains(target), fewest[target] > 0);
                QVERIFY(fewest[target] == 0 || game.boxes().contains(target));
                routes += fewest[target] > 0 ? 1 : 0;
            });
        }
        QVERIFY(routes > 1000);
    }
};

QTEST_GUILESS_MAIN(SokobanAidsTest)
#include "sokoban_aids_test.moc"
