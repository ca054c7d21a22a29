#include "common/core/random.h"
#include "games/sokoban/ai/hints/solution_cache.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/levels/solution_book.h"
#include "tests/games/sokoban/hint_rig.h"

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;
using enum Direction;

namespace {

constexpr const char* room = "#######\n#     #\n#     #\n#@$ . #\n#     #\n#######\n";
constexpr const char* roundabout = "drUluRRurD";

/// In reverse the keeper can climb to the wrong side of the crate.
constexpr const char* corridor = "#########\n#  .  $@#\n#########\n";

SolverResult wanderingSolver(const Board& /*board*/, const SolverOptions& /*options*/) {
    return {.verdict = Verdict::Solved, .moves = readLurd(QString(roundabout)).directions};
}

void solve(WindowRig& rig) {
    ask(rig, Qt::Key_G);
    rig.press(Qt::Key_Return);
    QVERIFY(gameIn(rig).isSolved() && gameIn(rig).isAssisted());
}

void walkWithoutPulling(WindowRig& rig, const std::vector<Direction>& steps) {
    rig.hold(Qt::Key_Space);
    pressAll(rig, steps);
    rig.release(Qt::Key_Space);
}

void play(Game& game, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        game.perform(actionFor(move));
    }
}

} // namespace

class SokobanHintsTest : public QObject {
    Q_OBJECT

private slots:
    static void solveReachesParOnEveryBundledLevel() {
        WindowRig rig;
        rig.window().setUpdatesEnabled(false);
        const QList<Level> levels = bundledLevels() + expertLevels();
        QCOMPARE(levels.size(), 142);
        for (const Level& level : levels) {
            rig.play(setupFor(level.board, level.difficulty));
            searchIn(rig.get<View>()).useSolver(baffledSolver);
            rig.press(Qt::Key_G);
            const int moves = rig.get<View>().movesToDemonstrate();
            QVERIFY2(moves > 0 && moves <= level.par(), qPrintable(level.title));
        }
    }

    static void everyBundledSolutionIsAReversePlanToo() {
        for (const Level& level : bundledLevels() + expertLevels()) {
            Game game(level.board);
            game.perform(Command::Reverse);
            SolutionCache plans;
            plans.add(game.line(), {level.solution});
            const auto spot = plans.find(game.line());
            QVERIFY2(spot, qPrintable(level.title));
            play(game, plans.movesFrom(game.line(), spot.value_or(SolutionCache::Spot())));
            QVERIFY2(game.isSolved() && game.moves() <= level.par(), qPrintable(level.title));
        }
    }

    static void aSearchAndAKnownSolutionAreBothShortened() {
        for (const bool isKnown : {false, true}) {
            WindowRig rig;
            if (const Board board = Board::fromText(room); isKnown) {
                SolutionBook(rig.store(), board)
                    .add(KeptLine::from(board, {"Mine", roundabout}, KeptLine::Origin::Own));
            }
            playBoard(rig, room);
            searchIn(rig.get<View>()).useSolver(isKnown ? baffledSolver : wanderingSolver);
            solve(rig);
            // Only a machine that stalls for a whole second would leave it longer.
            QCOMPARE(gameIn(rig).moves(), 2);
        }
    }

    /// The two pass through the same positions in opposite orders.
    static void hintsMakeProgressAmongPlansThatCross() {
        Line line(Board::fromText(room));
        SolutionCache plans;
        for (const QString moves : {"drUluRurDldR", "RdrUruLulldRRurD"}) {
            plans.add(line, {readLurd(moves).directions});
        }
        for (std::size_t toGo = 99; !line.hasPlacedAll();) {
            const auto spot = plans.find(line);
            QVERIFY(spot);
            const auto moves = plans.movesFrom(line, spot.value_or(SolutionCache::Spot()));
            QVERIFY(moves.size() < std::exchange(toGo, moves.size()));
            line.walk(moves.front());
        }
    }

    /// Whatever is pulled on the way, a way on is found exactly if the position has one.
    static void aWayIsFoundFromAnywhereInReverse() {
        Random random(1);
        int won = 0;
        int lost = 0;
        for (const Level& level : bundledLevels().first(30)) {
            Game game(level.board);
            game.perform(Command::Reverse);
            for (int step = 0; step < 100 && !game.isSolved(); ++step) {
                game.perform(actionFor(Move{allDirections.at(random.next() % 4), true}));
            }
            if (game.isSolved()) {
                continue;
            }
            const Continuation way = findContinuation(game.line(), sokoban::solve, {.threads = 1});
            QVERIFY(way.verdict == Verdict::Unsolvable || !isPlainlyLost(game.line()));
            play(game, way.moves);
            QCOMPARE(game.isSolved(), way.verdict == Verdict::Solved);
            ++(game.isSolved() ? won : lost);
        }
        QVERIFY(won > 0 && lost > 0);
    }

    static void followingHintsInReverseJoinsTheStart() {
        WindowRig rig;
        playBoard(rig, "########\n#@     #\n# $  . #\n#  $   #\n#    . #\n#      #\n########\n");
        rig.press(Qt::Key_B);
        for (int hints = 0; hints < 20 && !gameIn(rig).isSolved(); ++hints) {
            ask(rig, Qt::Key_H);
            QVERIFY(gameIn(rig).isReversed() && gameIn(rig).isAssisted());
            VERIFY_CONTAINS(rig.get<View>().caption(), "Pull the ringed crate");
            VERIFY_CONTAINS(rig.get<View>().accessibleDescription(), "Pull the crate at column");
            for (const Route route = routeIn(rig); const Direction pull : route.pushes) {
                walkWithoutPulling(rig, routeIn(rig).walk);
                rig.press(pull);
            }
            searchIn(rig.get<View>()).useSolver(baffledSolver);
        }
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Solved with help");
    }

    static void solveClimbsOverCratesBeforeTheFirstPull() {
        WindowRig rig;
        playBoard(rig, corridor);
        rig.press(Qt::Key_B);
        pressAll(rig, {Left, Left, Left, Left});
        walkWithoutPulling(rig, {Left});
        QCOMPARE(gameIn(rig).pushes(), 0);
        solve(rig);
        QCOMPARE(gameIn(rig).moves(), 3);
    }

    static void aLostReversePositionOffersTheWayBack() {
        WindowRig rig;
        playBoard(rig, corridor);
        rig.press(Qt::Key_B);
        pressAll(rig, {Left, Left, Left, Left, Left, Left});
        QCOMPARE(gameIn(rig).pushes(), 1);
        ask(rig, Qt::Key_H);
        VERIFY_CONTAINS(rig.texts(), "No pulls lead from here to the start.");
        VERIFY_CONTAINS(rig.texts(), "winnable is at move 5.");
        rig.press(Qt::Key_Return);
        QVERIFY(gameIn(rig).isReversed() && gameIn(rig).isAssisted());
        searchIn(rig.get<View>()).useSolver(baffledSolver);
        rig.press(Qt::Key_H);
        QVERIFY(routeIn(rig).pushes == std::vector(3, Right));
        rig.press(Qt::Key_B);
        QVERIFY2(routeIn(rig).pushes.empty(), "a route is for one course");
    }
};

QTEST_MAIN(SokobanHintsTest)
#include "sokoban_hints_test.moc"
