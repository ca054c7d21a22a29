#include "common/core/random.h"
#include "games/catalogue.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/rules.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

Game gameOf(const QStringList& rows) {
    return Game(Board::fromText(rows.join('\n').toStdString()));
}

QStringList picture(const Game& game) {
    Board now = game.board();
    now.boxes = game.boxes();
    now.keeper = game.keeper();
    return QString::fromStdString(now.toText()).split('\n', Qt::SkipEmptyParts);
}

/// `urdl` walk, `<` undoes, `>` redoes and `!` restarts.
Game after(Game game, std::string_view commands) {
    for (const char letter : commands) {
        game.perform(static_cast<Command>(std::string_view("urdl<>!").find(letter)));
    }
    return game;
}

} // namespace

class SokobanRulesTest : public QObject {
    Q_OBJECT

private slots:
    static void pushesOneBoxOneSquare() {
        const Game game = after(gameOf({"#@ $  .#"}), "rr");
        QCOMPARE(picture(game), QStringList{"#  @$ .#"});
        QCOMPARE(game.moves(), 2);
        QCOMPARE(game.pushes(), 1);
    }

    static void neverPulls() {
        QCOMPARE(picture(after(gameOf({"# @$.#"}), "l")), QStringList{"#@ $.#"});
    }

    static void aBlockedMoveChangesNothing_data() {
        QTest::addColumn<QString>("row");
        QTest::newRow("wall") << "#.$@#";
        QTest::newRow("box against a wall") << "#.@$#";
        QTest::newRow("two boxes") << "#@$$..#";
        QTest::newRow("edge of an open board") << "#.@$";
    }

    static void aBlockedMoveChangesNothing() {
        QFETCH(const QString, row);
        const Game game = after(gameOf({row}), "r");
        QCOMPARE(game.lastEvent().kind, Event::Kind::Blocked);
        QCOMPARE(picture(game), QStringList{row});
        QCOMPARE(game.moves(), 0);
    }

    static void isWonWhenEveryBoxIsOnAGoal() {
        const Game half = after(gameOf({"#.$@$.#"}), "l");
        QCOMPARE(half.line().placedCount(), 1);
        QCOMPARE(half.result().outcome, Outcome::Unfinished);
        QVERIFY(after(half, "rr").result() == Result(Outcome::Won, 3, 2));
        QCOMPARE(after(gameOf({"#@* $.#"}), "r").line().placedCount(), 0);
    }

    static void aBoardThatStartsSolvedNeedsAPush() {
        QVERIFY(!after(gameOf({"#@ * #"}), "r").isSolved());
    }

    static void boxesOutsideAreDecoration() { QVERIFY(after(gameOf({"$#@$.#"}), "r").isSolved()); }

    static void undoTakesTheCountersBack() {
        const Game game = after(gameOf({"#@ $  .#"}), "rrr<<");
        QCOMPARE(picture(game), QStringList{"# @$  .#"});
        QCOMPARE(game.moves(), 1);
        QCOMPARE(game.pushes(), 0);
    }

    static void aNewMoveClearsRedoButABlockedOneDoesNot() {
        const Game game = after(gameOf({"#@ $  .#"}), "rr<");
        QVERIFY(after(game, "u").line().canRedo());
        QVERIFY(!after(game, "l").line().canRedo());
    }

    static void redoAfterRestartGoesOneStepAtATime() {
        const Game game = after(gameOf({"#@ $  .#"}), "rrr<!");
        QCOMPARE(picture(game), QStringList{"#@ $  .#"});
        QCOMPARE(picture(after(game, ">")), QStringList{"# @$  .#"});
        QCOMPARE(picture(after(game, ">>>>")), QStringList{"#   @$.#"});
    }

    static void undoAndRedoRetraceAnyWalk() {
        const Game start =
            gameOf({"#######", "#     #", "# $ $ #", "#. @  #", "#  $ .#", "#    .#", "#######"});
        Game game = start;
        Random random(1);
        QList<QStringList> history{picture(game)};
        while (game.moves() < 2000) {
            if (game.perform(static_cast<Command>(random.below(4))).kind == Event::Kind::Moved) {
                history << picture(game);
            }
        }
        for (const Command command : {Command::Undo, Command::Redo}) {
            for (int step = 0; step < 2000; ++step) {
                QVERIFY(game.perform(command).kind != Event::Kind::None);
                QCOMPARE(picture(game), history.at(game.moves()));
            }
        }
    }

    static void oneUndoTakesBackAWholeActionAndSeekingGoesAnywhere() {
        Game game = gameOf({"#@  $    .#"});
        for (const bool continues : {false, false, true, true, true, false}) {
            game.perform(actionFor({.direction = Direction::Right, .continues = continues}));
        }
        QCOMPARE(after(game, "<").moves(), 5);
        QCOMPARE(after(game, "<<").moves(), 1);
        QCOMPARE(after(game, "<<>").moves(), 5);
        game.perform(seekAction(3));
        QCOMPARE(picture(game), QStringList{"#   @$   .#"});
        QCOMPARE(game.line().beforeLastPush(), 2);
        QCOMPARE(after(game, "!").line().afterNextPush(), 3);
        game.perform(seekAction(9'999'999));
        QCOMPARE(game.moves(), 6);
    }

    static void aTrackReadsAsLurd() {
        Game game = gameOf({"#@  $   .#"});
        for (const char* action : {"l", "r", "r+", "r+", "help", "r", "undo"}) {
            game.perform(action);
        }
        QCOMPARE(game.shortestTracks().value_or(std::vector<Track>()).at(0).toText(),
                 "[help][plan]rr+R+R[seek 3]");
    }

    static void aReplayMayNotRetraceItsHistoryWithoutEnd() {
        Replay replay{setupFor(Board::fromText("@  $ ."), Difficulty::Easy), {Track()}};
        for (int move = 0; move < 100'000; ++move) {
            replay.tracks.front().append(move % 2 == 0 ? "r" : "l");
        }
        for (int seek = 0; seek < 100'000; ++seek) {
            replay.tracks.front().append(seekAction(seek % 2 * 100'000));
        }
        VERIFY_CONTAINS(rejection([&] { verify(replay); }), "limit of 30000000 moves");
    }

    static void anyPlayUndoesAndRedoesAndCondensesToTheSameGame() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Board board = Board::fromText(sampleSetup(rules(), seed).layout);
            Game game(board);
            Random random(seed);
            for (int step = 0; step < 300; ++step) {
                const auto direction = static_cast<Direction>(random.below(4));
                game.perform(random.chance(0.1)
                                 ? seekAction(game.moves() + random.below(9) - 5)
                                 : actionFor({direction, false, random.chance(0.5)}));
            }
            Game again(board);
            Track::Reader shortest(game.shortestTracks().value_or(std::vector<Track>()).at(0));
            while (const std::optional<Action> action = shortest.next()) {
                again.perform(*action);
            }
            QVERIFY(again.result() == game.result() && again.checksum() == game.checksum());
            const std::string rewinding(static_cast<std::size_t>(game.historyLength()), '<');
            const std::string winding(rewinding.size(), '>');
            QCOMPARE(picture(after(game, rewinding)), picture(Game(board)));
            QCOMPARE(after(after(game, rewinding), winding).checksum(),
                     after(again, winding).checksum());
        }
    }

    static void aBoardIsTheSameHoweverItIsIndented() {
        const std::string key = Board::fromText(" ###\n#@$.#\n").key();
        QCOMPARE(Board::fromText("\r\n---###  \r\n__#@$.#\r\n\r\n").key(), key);
        QVERIFY(Board::fromText("###\n#@$.#\n").key() != key);
    }

    static void anUnplayableBoardSaysWhy() {
        const auto why = [](const std::string& text) {
            return rejection([&] { Board::fromText(text); });
        };
        VERIFY_CONTAINS(why(""), "one keeper but has 0");
        VERIFY_CONTAINS(why("#@$.@#"), "one keeper but has 2");
        VERIFY_CONTAINS(why("#@$$.#"), "has 2 and 1");
        VERIFY_CONTAINS(why("#\n#@$.x#"), "row 2");
        VERIFY_CONTAINS(why("@$." + std::string(253, '#')), "limit of 255");
        VERIFY_CONTAINS(why("@$." + std::string(300, '\n') + '#'), "limit of 255");
        QCOMPARE(Board::fromText(std::string("@$.").append(300, '\n')).size.height, 1);
    }
};

QTEST_APPLESS_MAIN(SokobanRulesTest)
#include "sokoban_rules_test.moc"
