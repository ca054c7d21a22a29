#include "games/sokoban/ai/optimiser/optimiser.h"
#include "games/sokoban/ai/solver/solver.h"
#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/rules/routes.h"
#include "tests/games/sokoban/stubborn_level.h"
#include "tests/support/random_boards.h"

#include <QTest>
#include <queue>

#include <set>

using namespace quartet;
using namespace quartet::sokoban;
using namespace std::chrono_literals;

namespace {

using Steps = std::vector<Direction>;
/// Moves and pushes, in the objective's order.
using Figures = std::pair<int, int>;

constexpr std::array objectives{Objective::Moves, Objective::Pushes};

Figures figuresFor(Objective objective, int moves, int pushes) {
    return objective == Objective::Moves ? Figures(moves, pushes) : Figures(pushes, moves);
}

/// The best figures, by trying every step from every position. It shares nothing with the
/// optimiser.
Figures bruteForce(const Board& board, Objective objective, const CellSet& ends) {
    const auto bitOf = [](Cell cell) { return std::uint64_t{1} << (cell.y * 8 + cell.x); };
    std::uint64_t goals = 0;
    std::uint64_t start = 0;
    board.size.forEachCell([&](Cell cell) {
        goals |= board.goals.contains(cell) ? bitOf(cell) : 0;
        start |= board.boxes.contains(cell) ? bitOf(cell) : 0;
    });
    // The boxes, the keeper's column and row, and whether anything has been pushed.
    using State = std::tuple<std::uint64_t, int, int, bool>;
    using Entry = std::pair<Figures, State>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::set<State> seen;
    for (open.push({{}, {start, board.keeper.x, board.keeper.y, false}}); !open.empty();) {
        const auto [figures, state] = open.top();
        const auto [boxes, x, y, hasPushed] = state;
        open.pop();
        if (boxes == goals && hasPushed && ends.contains({x, y})) {
            return figures;
        }
        if (!seen.insert(state).second) {
            continue;
        }
        for (const Direction direction : allDirections) {
            const Cell next = Cell{x, y} + direction;
            const Cell beyond = next + direction;
            const bool isPush = (boxes & bitOf(next)) != 0;
            if (!board.floor.contains(next) ||
                (isPush && (!board.floor.contains(beyond) || (boxes & bitOf(beyond)) != 0))) {
                continue;
            }
            const auto [first, second] = figuresFor(objective, 1, static_cast<int>(isPush));
            open.push({{figures.first + first, figures.second + second},
                       {isPush ? boxes ^ bitOf(next) ^ bitOf(beyond) : boxes, next.x, next.y,
                        hasPushed || isPush}});
        }
    }
    return {};
}

Line lineAfter(const Board& board, std::span<const Direction> steps) {
    Line line(board);
    for (const Direction step : steps) {
        line.walk({step});
    }
    return line;
}

/// Nothing unless the game's own rules accept the moves as a solution.
std::optional<Figures> judge(const Board& board, const Steps& moves, Objective objective) {
    const Replayed replayed = replayMoves(board, moves);
    return replayed.result == Replayed::Result::Solved
               ? std::optional(figuresFor(objective, replayed.moves, replayed.pushes))
               : std::nullopt;
}

bool isBetter(const Board& board, const OptimiserResult& result, const Steps& given,
              Objective objective = Objective::Moves) {
    const std::optional<Figures> figures = judge(board, result.moves, objective);
    return figures && figures < judge(board, given, objective) &&
           result.pushes == replayMoves(board, result.moves).pushes;
}

struct Sample {
    Board board;
    Steps solution;
};

/// A small board, with a solution that starts at random and walks on after its last push.
Sample randomSample(Random& random) {
    for (;;) {
        const Board board = testing::randomBoard(random, 3);
        Line line(board);
        for (int count = random.below(30); count > 0; --count) {
            line.walk({static_cast<Direction>(random.below(4))});
        }
        const SolverResult rest = solve(line.position(), {.timeLimit = 1h, .threads = 1});
        for (const Direction step : rest.moves) {
            line.walk({step});
        }
        for (int count = random.below(6); count > 0; --count) {
            const auto step = static_cast<Direction>(random.below(4));
            if (!line.boxes().contains(line.keeper() + step)) {
                line.walk({step});
            }
        }
        if (line.hasPlacedAll()) {
            return {board, line.path()};
        }
    }
}

/// Far too large to be proved, so only a limit ends the work on it.
const Sample& stubbornSample() {
    static const Board board = Board::fromText(testing::stubbornLevel());
    static const Sample sample{board, solve(board, {.timeLimit = 1h, .threads = 1}).moves};
    return sample;
}

/// Stops once it has had so many improvements, and collects their moves.
OptimiserResult optimiseFor(int improvements, const Sample& sample, OptimiserOptions options,
                            QList<std::size_t>& lengths) {
    std::stop_source source;
    options.timeLimit = 1h;
    options.stop = source.get_token();
    options.onImproved = [&](const OptimiserResult& result) {
        lengths << result.moves.size();
        if (lengths.size() >= improvements) {
            source.request_stop();
        }
    };
    return optimise(sample.board, sample.solution, options);
}

Steps stepsOf(const QString& lurd) {
    return readLurd(lurd).directions;
}

Board boardOf(QString rows) {
    return Board::fromText(rows.replace('|', '\n').toStdString());
}

} // namespace

class OptimiserTest : public QObject {
    Q_OBJECT

private slots:
    static void smallLevelsGetTheirBest_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("given");
        QTest::addColumn<int>("moves");
        QTest::newRow("already best") << "#####|#@$.#|#####" << "R" << 1;
        QTest::newRow("loop and stroll") << "######|#@ $.#|######" << "rlrRll" << 2;
        QTest::newRow("won on the way")
            << "#######|#     #|#@$.  #|#     #|#######" << "RRurrdL" << 1;
        QTest::newRow("starts solved")
            << "#######|#     #|# @*  #|#     #|#######" << "lrRurrdLdu" << 6;
        QTest::newRow("decoration") << "########|#@ $.#*#|########" << "rlrR" << 2;
    }

    static void smallLevelsGetTheirBest() {
        QFETCH(QString, rows);
        QFETCH(QString, given);
        QFETCH(int, moves);
        const Board board = boardOf(rows);
        const OptimiserResult result = optimise(board, stepsOf(given), {.timeLimit = 1h});
        QCOMPARE(judge(board, result.moves, Objective::Moves), Figures(moves, result.pushes));
        QVERIFY(result.isOptimal);
    }

    static void whatIsNoSolutionIsRefused() {
        const Board board = boardOf("######|#@ $.#|######");
        for (const char* lurd : {"r", "urR", "rRR"}) {
            QVERIFY_THROWS_EXCEPTION(InvalidData, optimise(board, stepsOf(lurd)));
        }
        QVERIFY_THROWS_EXCEPTION(InvalidData, optimise(boardOf("####|#@*#|####"), {}));
        QVERIFY_THROWS_EXCEPTION(InvalidData, optimise(boardOf("######|#@$. #|######"),
                                                       stepsOf("R"), {.finish = Cell{4, 1}}));
    }

    static void aProofAgreesWithBruteForce() {
        Random random(20);
        const int rounds = qEnvironmentVariableIsSet("QUARTET_THOROUGH") ? 5'000 : 150;
        for (int round = 0; round < rounds; ++round) {
            const auto [board, solution] = randomSample(random);
            const std::string text = '\n' + board.toText();
            for (const Objective objective : objectives) {
                const OptimiserResult result =
                    optimise(board, solution,
                             {.objective = objective, .timeLimit = 1h, .threads = 1 + round % 3});
                QVERIFY2(result.isOptimal, text.c_str());
                QVERIFY2(judge(board, result.moves, objective) ==
                             bruteForce(board, objective, board.floor),
                         text.c_str());
            }
        }
    }

    static void theKeeperCanWalkToTheFinish() {
        Random random(21);
        for (int round = 0; round < 60; ++round) {
            const auto [board, solution] = randomSample(random);
            const Line end = lineAfter(board, solution);
            CellSet ends(board.size);
            board.size.forEachCell([&](Cell cell) {
                if (cell == end.keeper() || walkTo(end, cell)) {
                    ends.insert(cell);
                }
            });
            const OptimiserResult result =
                optimise(board, solution, {.timeLimit = 1h, .threads = 1, .finish = end.keeper()});
            QVERIFY(ends.contains(lineAfter(board, result.moves).keeper()));
            QCOMPARE(judge(board, result.moves, Objective::Moves),
                     bruteForce(board, Objective::Moves, ends));
        }
    }

    static void theGoalsAreNoEndWithTheKeeperOnTheWrongSide() {
        // The goal is in the door between two rooms.
        const Board board = boardOf("#########|####    #|#@$.    #|####    #|#########");
        const Steps given = stepsOf("RRRurrdLLrl");
        QCOMPARE(lurdOf(board, optimise(board, given, {.timeLimit = 1h}).moves), "R");
        const OptimiserResult result =
            optimise(board, given, {.timeLimit = 1h, .finish = Cell{7, 1}});
        QCOMPARE(judge(board, result.moves, Objective::Moves), Figures(9, 5));
        QVERIFY(result.isOptimal);
    }

    static void aStretchChangesAlone() {
        Random random(22);
        int shortened = 0;
        for (int round = 0; round < 150; ++round) {
            const auto [board, solution] = randomSample(random);
            const auto length = static_cast<int>(solution.size());
            const int first = random.below(length + 1);
            const int tail = random.below(length - first + 1);
            const Objective objective = objectives.at(static_cast<std::size_t>(round % 2));
            const OptimiserResult result = optimise(board, solution,
                                                    {.objective = objective,
                                                     .timeLimit = 1h,
                                                     .threads = 1,
                                                     .stretch = Stretch{first, length - tail}});
            const Steps& moves = result.moves;
            QVERIFY(!result.isOptimal);
            QVERIFY(judge(board, moves, objective));
            QVERIFY(judge(board, moves, objective) <= judge(board, solution, objective));
            QCOMPARE(result.pushes, replayMoves(board, moves).pushes);
            QVERIFY(std::ssize(moves) >= first + tail);
            QVERIFY(std::equal(moves.begin(), moves.begin() + first, solution.begin()));
            QVERIFY(std::equal(moves.end() - tail, moves.end(), solution.end() - tail));
            QCOMPARE(
                lineAfter(board, {moves.begin(), moves.end() - tail}).position().toText(),
                lineAfter(board, {solution.begin(), solution.end() - tail}).position().toText());
            shortened += moves.size() < solution.size() ? 1 : 0;
        }
        QVERIFY(shortened > 20);
    }

    static void aStretchDoesNotWinTheGameEarly() {
        // The box goes round its goal, and the straight way leads over it.
        const Board board = boardOf("#######|#     #|#@$.  #|#     #|#     #|#######");
        const Steps given = stepsOf("urDldRRdrUruL");
        const OptimiserResult result =
            optimise(board, given, {.timeLimit = 100ms, .stretch = Stretch{0, 12}});
        const std::span moves(result.moves);
        for (std::size_t count = 0; count < moves.size(); ++count) {
            QVERIFY(!lineAfter(board, moves.first(count)).hasPlacedAll());
        }
    }

    static void aLimitThatIsMetAtOnceLeavesTheSolution() {
        const auto& [board, solution] = stubbornSample();
        std::stop_source source;
        source.request_stop();
        for (const OptimiserOptions& options :
             {OptimiserOptions{.timeLimit = 0ms},
              OptimiserOptions{.timeLimit = 1h, .stop = source.get_token()},
              OptimiserOptions{.timeLimit = 1h, .memoryLimit = 0}}) {
            const OptimiserResult result = optimise(board, solution, options);
            QCOMPARE(result.moves, solution);
            QVERIFY(!result.isOptimal);
        }
    }

    static void itTellsOfEachGainAndStopsWithTheLast() {
        const Sample& sample = stubbornSample();
        for (const int threads : {1, 4}) {
            QList<std::size_t> lengths;
            const OptimiserResult result = optimiseFor(3, sample, {.threads = threads}, lengths);
            QVERIFY(isBetter(sample.board, result, sample.solution));
            QVERIFY(std::ranges::is_sorted(lengths, std::greater{}));
            QCOMPARE(result.moves.size(), lengths.last());
            QVERIFY(!result.isOptimal);
        }
    }

    static void littleMemoryStillBringsGains() {
        const Sample& sample = stubbornSample();
        QList<std::size_t> lengths;
        const OptimiserResult result = optimiseFor(2, sample, {.memoryLimit = 300'000}, lengths);
        QVERIFY(isBetter(sample.board, result, sample.solution));
    }

    static void aBoardTooLargeForTheSolverIsImprovedToo() {
        std::string hall = testing::emptyRoom(100, 100);
        hall.replace(3 * 101 + 1, 6, "@ $  .");
        const Board board = Board::fromText(hall);
        // A long way round to the box, which then leaves its row for nothing.
        const Steps given = stepsOf("40d9r41u7lDldRRRdrU");
        const OptimiserResult result = optimise(board, given, {.timeLimit = 1h, .threads = 1});
        QCOMPARE(lurdOf(board, result.moves), "rRRR");
        QVERIFY(!result.isOptimal);
    }
};

QTEST_GUILESS_MAIN(OptimiserTest)
#include "optimiser_test.moc"
