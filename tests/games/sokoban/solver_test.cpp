#include "common/core/random.h"
#include "games/sokoban/ai/solver/bucket_queue.h"
#include "games/sokoban/ai/solver/macro_move_expander.h"
#include "games/sokoban/ai/solver/macro_move_tidier.h"
#include "games/sokoban/ai/solver/matching_lower_bound.h"
#include "games/sokoban/ai/solver/solver.h"
#include "games/sokoban/ai/solver/worker.h"
#include "games/sokoban/rules/game.h"
#include "tests/games/sokoban/stubborn_level.h"
#include "tests/support/packaged_levels.h"
#include "tests/support/random_boards.h"

#include <QTest>

#include <thread>
#include <unordered_map>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::sokoban::solver;
using namespace std::chrono_literals;

namespace {

/// The fewest pushes, by trying every step from every position. It shares nothing with the solver.
std::optional<int> bruteForce(const Board& board) {
    struct State {
        std::uint64_t boxes = 0;
        Cell keeper;
        int pushes = 0;
    };
    const auto bitOf = [](Cell cell) { return std::uint64_t{1} << (cell.y * 8 + cell.x); };
    std::uint64_t goals = 0;
    std::deque<State> open{{0, board.keeper, 0}};
    board.size.forEachCell([&](Cell cell) {
        goals |= board.goals.contains(cell) ? bitOf(cell) : 0;
        open.front().boxes |= board.boxes.contains(cell) ? bitOf(cell) : 0;
    });
    std::unordered_map<std::uint64_t, std::uint64_t> keepersSeen;
    while (!open.empty()) {
        const State state = open.front();
        open.pop_front();
        if (state.boxes == goals && state.pushes > 0) {
            return state.pushes;
        }
        std::uint64_t& seen = keepersSeen[state.boxes];
        if ((seen & bitOf(state.keeper)) != 0) {
            continue;
        }
        seen |= bitOf(state.keeper);
        for (const Direction direction : allDirections) {
            const Cell next = state.keeper + direction;
            const Cell beyond = next + direction;
            if (board.floor.contains(next) && (state.boxes & bitOf(next)) == 0) {
                open.push_front({state.boxes, next, state.pushes});
            } else if (board.floor.contains(next) && board.floor.contains(beyond) &&
                       (state.boxes & bitOf(beyond)) == 0) {
                open.push_back({state.boxes ^ bitOf(next) ^ bitOf(beyond), next, state.pushes + 1});
            }
        }
    }
    return std::nullopt;
}

/// The pushes, if the game's own rules accept the moves as a solution.
std::optional<int> judge(const Board& board, const SolverResult& result) {
    const Replayed replayed = replayMoves(board, result.moves);
    const bool isSolved =
        result.verdict == Verdict::Solved && replayed.result == Replayed::Result::Solved;
    return isSolved && replayed.pushes == result.pushes ? std::optional(result.pushes)
                                                        : std::nullopt;
}

ResourceLimits ampleLimits() {
    return {{}, ResourceLimits::Clock::time_point::max(), std::size_t{1} << 30U};
}

/// Runs one search alone to its end, and returns the pushes of what it found.
template <typename Add>
std::optional<int> searchAlone(const SearchProblem& problem, Add add) {
    ResourceLimits limits = ampleLimits();
    TranspositionTable transpositions(problem, limits);
    transpositions.insertRoots();
    Worker worker(problem, transpositions, limits);
    add(worker);
    const IncrementalSearch* finished = nullptr;
    while (finished == nullptr) {
        finished = worker.takeTurn();
    }
    const std::optional<Meeting> meeting = finished->meeting();
    if (!meeting) {
        return std::nullopt;
    }
    MacroMoveExpander expander(problem.direction(Motion::Push));
    const bool isLegal =
        std::ranges::all_of(transpositions.macroMovesThrough(*meeting),
                            [&](const MacroMove& macroMove) { return expander.play(macroMove); });
    return isLegal ? expander.pushes() : -1;
}

/// Follows a solution, and counts the positions on it that searches in this direction would drop.
int wrongfulDeaths(const SearchProblem& problem, Motion motion,
                   const std::vector<Direction>& solution) {
    const StaticBoard& board = problem.board();
    ResourceLimits limits = ampleLimits();
    SearchContext context(problem.direction(motion), limits);
    BoardState& state = context.state;
    state.arrange(board.start());
    Square keeper = board.start().keeper;
    int deaths = 0;
    for (const Direction direction : solution) {
        const auto side = static_cast<Side>(direction);
        keeper += board.step(side);
        if (!state.hasBox(keeper)) {
            continue;
        }
        const Square box = keeper + board.step(side);
        state.move(state.boxAt(keeper), box);
        state.walkFrom(keeper);
        state.findCorrals();
        const bool isDead =
            !context.direction.isLiveMove(keeper, across(side)) && motion == Motion::Push;
        deaths += isDead || context.deadlocks.isQuicklyProvedDead(state, box, keeper) ||
                          context.deadlocks.isDead(state, box)
                      ? 1
                      : 0;
    }
    return deaths;
}

Board stubbornBoard() {
    return Board::fromText(testing::stubbornLevel());
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    static void smallLevelsGetTheRightAnswer_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<int>("pushes");
        QTest::newRow("one push") << "#####|#@$.#|#####" << 1;
        QTest::newRow("corner") << "#####|#$ .#|# @ #|#####" << 0;
        QTest::newRow("wrong side") << "######|#.@$ #|######" << 0;
        QTest::newRow("frozen pair") << "#######|# $$..#|#  @  #|#######" << 0;
        QTest::newRow("starts solved") << "#######|#     #|# @*  #|#     #|#######" << 2;
        QTest::newRow("starts solved and stuck") << "####|#@*#|####" << 0;
        QTest::newRow("decoration") << "#######|#@$.#*#|#######" << 1;
    }

    static void smallLevelsGetTheRightAnswer() {
        QFETCH(QString, rows);
        QFETCH(int, pushes);
        const Board board = Board::fromText(rows.replace('|', '\n').toStdString());
        for (const bool optimal : {false, true}) {
            const SolverResult result = solve(board, {.optimal = optimal});
            QCOMPARE(result.verdict, pushes > 0 ? Verdict::Solved : Verdict::Unsolvable);
            QCOMPARE(judge(board, result).value_or(0), pushes);
        }
    }

    static void everySearchAgreesWithBruteForce() {
        Random random(6);
        int solvable = 0;
        const int rounds = qEnvironmentVariableIsSet("QUARTET_THOROUGH") ? 30'000 : 600;
        for (int round = 0; round < rounds; ++round) {
            const Board board = testing::randomBoard(random);
            const std::string text = '\n' + board.toText();
            const std::optional<int> fewest = bruteForce(board);
            solvable += fewest ? 1 : 0;
            const SearchProblem problem(board);
            for (const Motion motion : {Motion::Push, Motion::Pull}) {
                SearchConfig config = configAt(round % 30, 0);
                config.motion = motion;
                const auto found =
                    searchAlone(problem, [&](Worker& worker) { worker.add(config); });
                QVERIFY2(found.has_value() == fewest.has_value() && found >= fewest, text.c_str());
                QVERIFY2(searchAlone(problem, [&](Worker& worker) { worker.addOptimal(motion); }) ==
                             fewest,
                         text.c_str());
            }
            const auto met =
                searchAlone(problem, [&](Worker& worker) { worker.addRendezvous(random.next()); });
            QVERIFY2(met.has_value() == fewest.has_value() && met >= fewest, text.c_str());
            const SolverResult result = solve(board, {.threads = 1 + round % 3});
            QVERIFY2(result.verdict == (fewest ? Verdict::Solved : Verdict::Unsolvable),
                     text.c_str());
            QVERIFY2(judge(board, result) >= fewest, text.c_str());
            QVERIFY2(judge(board, solve(board, {.threads = 1 + round % 2, .optimal = true})) ==
                         fewest,
                     text.c_str());
        }
        QVERIFY(solvable > rounds / 4 && solvable < rounds * 9 / 10);
    }

    static void noPositionOnAPackagedSolutionIsCalledDead() {
        const auto levels = testing::packagedLevels();
        if (levels.isEmpty()) {
            QSKIP("cavepacker-data is not installed");
        }
        QCOMPARE(levels.size(), 1011);
        for (const auto& level : levels) {
            const SearchProblem problem(level.board);
            QVERIFY2(wrongfulDeaths(problem, Motion::Push, level.solution) == 0,
                     qPrintable(level.name));
            QVERIFY2(wrongfulDeaths(problem, Motion::Pull, level.solution) == 0,
                     qPrintable(level.name));
        }
    }

    static void realLevelsAreSolvedTheSameWayEachTime() {
        auto levels = testing::packagedLevels();
        if (levels.isEmpty()) {
            QSKIP("cavepacker-data is not installed");
        }
        levels.removeIf([](const auto& level) {
            return !level.name.startsWith("microban01_00") && !level.name.startsWith("xsokoban000");
        });
        QCOMPARE(levels.size(), 108);
        for (const auto& level : std::as_const(levels)) {
            const SolverOptions options{.timeLimit = 1h, .threads = 1};
            const SolverResult result = solve(level.board, options);
            QVERIFY2(judge(level.board, result), qPrintable(level.name));
            QVERIFY2(solve(level.board, options).moves == result.moves, qPrintable(level.name));
        }
    }

    static void theRendezvousSolvesRealLevelsAlone() {
        auto levels = testing::packagedLevels();
        if (levels.isEmpty()) {
            QSKIP("cavepacker-data is not installed");
        }
        // The last is beyond the other searches, and takes these several runs.
        const QStringList names{"xsokoban0001", "microban01_0093", "sasquatch01_0039"};
        levels.removeIf([&](const auto& level) { return !names.contains(level.name); });
        QCOMPARE(levels.size(), names.size());
        for (const auto& level : std::as_const(levels)) {
            const auto pushes = searchAlone(SearchProblem(level.board),
                                            [](Worker& worker) { worker.addRendezvous(1); });
            QVERIFY2(pushes > 0, qPrintable(level.name));
        }
    }

    static void theKeeperCanBeToldWhereToFinish() {
        // The box ends up in the only door, and the far room is too narrow to push it back from.
        const Board board = Board::fromText("######\n#  # #\n#@$. #\n#  # #\n######");
        QCOMPARE(judge(board, solve(board, {.finish = Cell{1, 1}})), 1);
        QCOMPARE(solve(board, {.finish = Cell{4, 1}}).verdict, Verdict::Unsolvable);
    }

    static void aMatchingThatIsKeptUpToDateEqualsAFreshOne() {
        Random random(7);
        for (int round = 0; round < 50; ++round) {
            const SearchProblem problem(testing::randomBoard(random));
            const SearchDirection& direction = problem.direction(Motion::Push);
            const Squares& floor = problem.board().floor();
            ResourceLimits limits = ampleLimits();
            MatchingLowerBound kept(direction, limits);
            Squares boxes = direction.origins;
            for (int change = 0; change < 20; ++change) {
                const std::optional<int> before = kept.costOf(boxes);
                const int box = random.below(boxes.count());
                boxes[box] = floor[random.below(floor.count())];
                const std::optional<int> after =
                    MatchingLowerBound(direction, limits).costOf(boxes);
                QCOMPARE(kept.costAfter(box, boxes[box]), after);
                QVERIFY(!before || !after || *before + kept.leastChange(box, boxes[box]) <= *after);
            }
        }
    }

    static void aBucketQueueGivesTheLowestFirstAndThenTheLatest() {
        BucketQueue<int> queue(std::pmr::get_default_resource());
        for (int value = 0; const int priority : {3, -40, 3, 0, 900}) {
            queue.push(priority, value++);
        }
        queue.postpone(5);
        QList<std::pair<int, int>> taken;
        for (; !queue.empty(); queue.pop()) {
            taken.append({queue.topPriority(), queue.top()});
        }
        QCOMPARE(taken, (QList<std::pair<int, int>>{{0, 3}, {3, 2}, {3, 0}, {5, 1}, {900, 4}}));
    }

    static void tidyingDropsADetour() {
        const SearchProblem problem(
            Board::fromText("########\n#      #\n#@$  . #\n#      #\n#      #\n########"));
        const StaticBoard& board = problem.board();
        const Square box = board.start().boxes.front();
        const Square aside = box + board.width();
        SignedVector<MacroMove> macroMoves;
        macroMoves.assign({{box, aside, 0}, {aside, board.goals().front(), 2}});
        macroMoves =
            tidyMacroMoves(problem.direction(Motion::Push), macroMoves, 1'000'000, ampleLimits());
        QCOMPARE(macroMoves.count(), 1);
        QCOMPARE(macroMoves.front().from, box);
        QCOMPARE(macroMoves.front().to, board.goals().front());
    }

    static void aLimitGivesUnknownAndSaysWhich() {
        const auto obstacleWith = [](const Board& board, const SolverOptions& options) {
            const SolverResult result = solve(board, options);
            return result.verdict == Verdict::Unknown && result.moves.empty() ? result.obstacle
                                                                              : Obstacle::None;
        };
        QCOMPARE(obstacleWith(stubbornBoard(), {.timeLimit = 0ms}), Obstacle::Time);
        QCOMPARE(obstacleWith(stubbornBoard(),
                              {.timeLimit = 1h, .memoryLimit = 6 << 20, .optimal = true}),
                 Obstacle::Memory);
        QCOMPARE(obstacleWith(stubbornBoard(), {.memoryLimit = 0}), Obstacle::Memory);
        std::string hall = testing::emptyRoom(200, 200);
        hall.replace(202, 3, "@$.");
        QCOMPARE(obstacleWith(Board::fromText(hall), {}), Obstacle::BoardSize);
    }

    static void aRunningSearchShowsProgressAndCanBeCancelled() {
        SolverProgress progress;
        SolverResult result;
        {
            const std::jthread thread([&](const std::stop_token& stop) {
                result =
                    solve(stubbornBoard(),
                          {.timeLimit = 1h, .optimal = true, .stop = stop, .progress = &progress});
            });
            QTRY_VERIFY_WITH_TIMEOUT(progress.positions > 100, 20'000);
        }
        QCOMPARE(result.verdict, Verdict::Unknown);
        QCOMPARE(result.obstacle, Obstacle::Cancelled);
        QVERIFY(result.positions >= progress.positions);
    }
};

QTEST_GUILESS_MAIN(SolverTest)
#include "solver_test.moc"
