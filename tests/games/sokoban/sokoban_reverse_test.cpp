#include "common/core/random.h"
#include "common/core/session.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/formats/line_text.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/metrics.h"
#include "games/sokoban/rules/routes.h"
#include "games/sokoban/rules/rules.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

Board room() {
    return Board::fromText("#######\n#     #\n#@$ . #\n# $ . #\n#     #\n#######\n");
}

/// Pulls back the moves of a solution from its end, until the game is solved.
void unwind(Game& game, const Line& solved) {
    game.perform(Command::Reverse);
    for (const Direction step :
         walkTo(game.line(), solved.keeper()).value_or(std::vector<Direction>())) {
        game.perform(commandFor(step));
    }
    for (int index = solved.moves(); index-- > 0 && !game.isSolved();) {
        game.perform(
            actionFor(Move{opposite(solved.moveAt(index).direction), solved.moveAt(index).pushed}));
    }
}

} // namespace

class SokobanReverseTest : public QObject {
    Q_OBJECT

private slots:
    static void everyBundledLevelIsSolvedFromBothEndsWhereverTheyMeet() {
        Random random(1);
        for (const Level& level : bundledLevels()) {
            const Line solved = readLine(level.board, lettersOf(level.solution));
            Game game(level.board);
            for (int index = 0, half = random.below(solved.moves()); index < half; ++index) {
                game.perform(actionFor(solved.moveAt(index)));
            }
            unwind(game, solved);
            QVERIFY2(game.isSolved() && !game.isReversed(), qPrintable(level.title));
            QCOMPARE(replayMoves(level.board, game.path()).result, Replayed::Result::Solved);
            QVERIFY(game.pushes() <= solved.pushes());
        }
    }

    static void forwardMovesMeetWhatWasPulledEarlier() {
        Game game(room());
        for (const char* action : {"reverse", "r", "r", "L", "forward", "r"}) {
            game.perform(action);
        }
        QVERIFY(!game.isSolved());
        for (const char* action : {"l", "d", "r", "r"}) {
            game.perform(action);
        }
        QVERIFY(game.isSolved());
        QCOMPARE(lurdOf(room(), game.path()), "RldRRluR");
    }

    static void theSameCratesAreNoMeetingIfTheKeeperIsCutOff() {
        Game game(Board::fromText("#########\n#@ .$   #\n#########\n"));
        for (const char* action : {"reverse", "r", "r", "r", "R"}) {
            game.perform(action);
        }
        QVERIFY(game.line().hasPlacedAll() && !game.isSolved());
    }

    static void theKeeperClimbsOnlyUntilTheFirstPull() {
        Line line = readLine(room(), u"[rrrrll]L");
        QCOMPARE(textOf(line), "[rr]L");
        QCOMPARE(line.walk({Direction::Right}).kind, Event::Kind::Blocked);
        VERIFY_CONTAINS(rejection([] { readLine(room(), u"[]R"); }), "move 1 is blocked");
        VERIFY_CONTAINS(rejection([] { readLine(room(), u"[ll]"); }), "blocked");
    }

    static void anyLineReadsBackFromItsTextInEveryOrientation() {
        Random random(2);
        for (int round = 0; round < 400; ++round) {
            Line line(room(), round % 2 == 0 ? Course::Forward : Course::Reverse);
            for (int step = 0; step < 30; ++step) {
                line.walk({allDirections.at(static_cast<std::size_t>(random.below(4))), true});
            }
            line.seek(line.afterNextPush());
            line.seek(line.pushes() > 1 ? line.beforeLastPush() : line.moves());
            const Orientation orientation =
                Orientation::fromNumber(random.below(Orientation::count));
            const Board turned = orientation.apply(room());
            const Line read = readLine(turned, reoriented(textOf(line), orientation));
            QCOMPARE(read.position().toText(), orientation.apply(line.position()).toText());
            QCOMPARE(read.pushes(), line.pushes());
            QCOMPARE(BoardKeys::of(turned).shape(), BoardKeys::of(room()).shape());
        }
    }

    static void aGameOfBothCoursesResumesWhereverItIsSaved() {
        const std::array actions{"u",       "r",       "d",       "l",      "U",
                                 "R",       "D",       "L",       "r+",     "undo",
                                 "redo",    "jump",    "land",    "plan",   "help",
                                 "forward", "reverse", "restart", "seek 2", "seek 99"};
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            Replay saved{setupFor(room(), Difficulty::Easy), {Track()}};
            Session session(rules(), saved.setup);
            // Fewer kinds of action leave more games without branches or a reverse line.
            const int kinds = round % 2 == 0 ? static_cast<int>(actions.size()) : 11;
            for (int step = 0; step < 60 && !session.isOver(); ++step) {
                saved.tracks.front().append(
                    actions.at(static_cast<std::size_t>(random.below(kinds))));
                session.rewrite(saved.tracks);
                session.dropDetours();
                saved = session.replay();
                QVERIFY2(verify(rules(), saved), saved.tracks.front().toText().c_str());
            }
        }
    }

    static void boxLinesAndChangesAreCounted() {
        QCOMPARE(metricsOf(readLine(room(), u"RRlldRR")), (Metrics{7, 4, 2, 2}));
        QCOMPARE(metricsOf(readLine(room(), u"RlrRlldRR")), (Metrics{9, 4, 3, 2}));
        QCOMPARE(metricsOf(readLine(room(), u"RldRuRldR")), (Metrics{9, 4, 4, 4}));
    }
};

QTEST_GUILESS_MAIN(SokobanReverseTest)
#include "sokoban_reverse_test.moc"
