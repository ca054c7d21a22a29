#include "games/duel/arena/background_bot.h"
#include "games/duel/arena/bot_match.h"
#include "games/duel/arena/child_process.h"
#include "games/duel/arena/starter.h"
#include "tests/games/duel/bot_answers.h"
#include "tests/games/duel/languages.h"
#include "tests/games/duel/scripted_bot.h"
#include "tests/support/random_play.h"

#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;
using namespace std::chrono_literals;

namespace {

/// An F for each full request, and an n for each that held only the newest move.
QByteArray requestKinds(const QList<Answer>& answers) {
    QByteArray kinds;
    for (const Answer& answer : answers) {
        kinds += answer.request == R"({"direction":3})" ? 'n' : 'F';
    }
    return kinds;
}

} // namespace

class OutsideBotsTest : public QObject {
    Q_OBJECT

private slots:
    static void aBadBotForfeitsWithTheReason_data() {
        QTest::addColumn<QStringList>("script");
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const QStringList& script, Fault fault, const char* complaint) {
            QTest::newRow(qPrintable(script.join(' '))) << script << fault << complaint;
        };
        row({"hang"}, Fault::TooSlow, "within 1002 ms of waiting. Does the bot flush");
#ifdef Q_OS_WIN
        row({"crash"}, Fault::Crashed, "status 0xc0000005");
#else
        row({"crash"}, Fault::Crashed, "signal 9");
#endif
        row({"fail"}, Fault::Crashed, "status 3");
        row({"say"}, Fault::Crashed, "status 0");
        row({"flood"}, Fault::Flooded, "more than 1 MB");
        row({"flood-errors"}, Fault::Flooded, "16 MB of errors");
        row({"say", "hello"}, Fault::BadReply, "not a JSON object");
        row({"say", "{'response': {'direction': 1}}"}, Fault::BadReply, "double quotes");
        row({"say", R"({"direction":1})"}, Fault::BadReply,
            R"(as in {"response":{"direction":2}})");
        row({"say", R"({"response":{"direction":-1}})"}, Fault::HitWall, "from 0 to 3");
    }

    static void aBadBotForfeitsWithTheReason() {
        QFETCH(const QStringList, script);
        QFETCH(const Fault, fault);
        QFETCH(const QString, complaint);
        Entrant bot = scriptedBot(script);
        bot.program.moveLimit = fault == Fault::TooSlow ? 1ms : ampleTime;
        const Answer answer = firstAnswer(bot);
        VERIFY_CONTAINS(answer.complaint, complaint);
        QCOMPARE(answer.move, Move(fault));
        QVERIFY(answer.reply.size() + answer.errorOutput.size() <= ChildProcess::errorsKept);
    }

    static void whatCannotStartIsRefusedOrForfeits() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("notes"), "not a program");
        for (const auto& [command, reason] : QList<std::pair<QString, QString>>{
                 {" ", "empty"},
                 {"no-such-quartet-bot --fast", "“no-such-quartet-bot” was not found"},
                 {folder.filePath("missing"), "not found"},
                 {folder.path(), "is a folder"},
                 {folder.filePath("notes"), "not executable"}}) {
            VERIFY_CONTAINS(refusal({command}).value_or(QString()), reason);
            const Answer answer =
                firstAnswer({{Participant::Kind::OutsideBot}, {command, ampleTime}});
            QCOMPARE(answer.move, Move(Fault::DidNotStart));
            VERIFY_CONTAINS(answer.complaint, reason);
        }
        QVERIFY(!refusal({scriptedCommand({"hang"})}));

        QFile::setPermissions(folder.filePath("notes"), QFile::ReadOwner | QFile::ExeOwner);
        const Answer answer =
            firstAnswer({{Participant::Kind::OutsideBot}, {folder.filePath("notes"), ampleTime}});
        QCOMPARE(answer.move, Move(Fault::DidNotStart));
#ifdef Q_OS_LINUX
        VERIFY_CONTAINS(answer.errorOutput, "format error");
#endif

        const Answer missing =
            firstAnswer({{Participant::Kind::OutsideBot}, {"no-such-quartet-bot", ampleTime}});
        QVERIFY(!missing.errorOutput.isEmpty());
    }

    static void noShellReadsTheCommand() {
        const QString text = R"($HOME "a  b" > * ; `x`)";
        QCOMPARE(firstAnswer(scriptedBot({"say", text})).reply, text.toUtf8());
    }

    static void aBotMayLingerChatterOrReadToTheEnd() {
        for (const char* script : {"linger", "chatter", "read-to-end"}) {
            QCOMPARE(firstAnswer(scriptedBot({script})).move, Move(Direction::Right));
        }
    }

    static void theEndOfTheErrorOutputIsKept() {
        QCOMPARE(firstAnswer(scriptedBot({"fail"})).errorOutput, "out of ideas\n");
        const QByteArray chatter = firstAnswer(scriptedBot({"chatter"})).errorOutput;
        QCOMPARE(chatter.size(), ChildProcess::errorsKept);
        QVERIFY(chatter.endsWith("the end"));
    }

    static void inputStaysOpenWhenAsked() {
        Entrant bot = scriptedBot({"read-to-end"});
        bot.program = {bot.program.command, 1ms, true};
        QCOMPARE(firstAnswer(bot).move, Move(Fault::TooSlow));
    }

    static void aBotThatKeepsRunningGetsOnlyTheNewestMove() {
        Entrant bot = scriptedBot({"keep-running", "99"});
        // Its input was closed before it could ask, so it is started once more.
        QCOMPARE(requestKinds(answersOf(bot, 4)), "FFnn");
        bot.program.keepsInputOpen = true;
        QCOMPARE(requestKinds(answersOf(bot, 4)), "Fnnn");
    }

    static void aBotThatStopsRunningIsStartedAgain() {
        Entrant bot = scriptedBot({"keep-running", "2"});
        bot.program.keepsInputOpen = true;
        const QList<Answer> answers = answersOf(bot, 5);
        QCOMPARE(requestKinds(answers), "FnFnF");
        QCOMPARE(answers.last().move, Move(Direction::Right));
    }

    static void dataLastsATurnAndGlobalDataLonger() {
        const QTemporaryDir folder;
        const QString reply =
            R"({"response":{"direction":1},"debug":"hm","data":"plan","globaldata":{"wins":2}})";
        const Entrant bot = outsideEntrant(
            roster::newBot("a", {scriptedCommand({"say", reply}), ampleTime}), {folder.path()});
        const QList<Answer> first = answersOf(bot, 2);
        QCOMPARE(first[0].debug, "hm");
        QVERIFY(!first[0].request.contains("data"));
        VERIFY_CONTAINS(first[1].request, R"("data":"plan")");
        const QByteArray nextMatch = firstAnswer(bot).request;
        VERIFY_CONTAINS(nextMatch, R"("globaldata":{"wins":2})");
        QVERIFY(!nextMatch.contains("plan"));
    }

    static void noChildOutlivesABotThatExits() {
        const QTemporaryDir folder;
        const QString list = folder.filePath("pids");
        QCOMPARE(firstAnswer(scriptedBot({"breed-and-reply", list})).move, Move(Direction::Right));
        QVERIFY(QFile::exists(list));
        QCOMPARE(survivors(list), 0);
    }

    static void aBackgroundBotTakesItsBotsProcessesWithIt() {
        const QTemporaryDir folder;
        const QString list = folder.filePath("pids");
        bool hasDecided = false;
        {
            BackgroundBot bot(scriptedBot({"breed-and-hang", list}), Side::Blue, 1);
            bot.setListener([&] { hasDecided = true; });
            bot.prepare(openField());
            QTRY_COMPARE_WITH_TIMEOUT(survivors(list), 3, 60'000);
        }
        QCOMPARE(survivors(list), 0);
        QCoreApplication::processEvents();
        QVERIFY(!hasDecided);
    }

    static void aBackgroundBotJoinsAtAnyTurnAndAnswersOnItsOwnersThread() {
        Game game = openField();
        game.step({Direction::Right, Direction::Left});
        for (const Entrant& entrant :
             {builtInEntrant(BotLevel::Hard, 5ms), scriptedBot({"linger"})}) {
            BackgroundBot bot(entrant, Side::Blue, 1);
            const QThread* thread = nullptr;
            bot.setListener([&] { thread = QThread::currentThread(); });
            bot.prepare(game);
            QVERIFY(!bot.isReady());
            QTRY_VERIFY_WITH_TIMEOUT(bot.isReady(), 60'000);
            QCOMPARE(thread, QThread::currentThread());
            const auto move = directionFromLetter(bot.act(game).value_or(""));
            QVERIFY(move && !game.obstacle(Side::Blue, *move));
        }
    }

    static void theStartersPlayAWholeMatch() {
        SKIP_WITHOUT_TOOLS_FOR(Source::Language::Python);
        SKIP_WITHOUT_TOOLS_FOR(Source::Language::Cpp);
        const QTemporaryDir scratch;
        const QString folder = scratch.filePath("my bots/new");
        const auto starter = [&](BotLanguage language) {
            const QString command = roster::joinCommand({writeStarter(language, folder).file});
            return outsideEntrant(roster::newBot("starter", {command, ampleTime}),
                                  {scratch.path()});
        };
        const Entrant a = starter(BotLanguage::Python);
        const Entrant b = starter(BotLanguage::Cpp);
        for (const BySide<Entrant>& entrants : {BySide<Entrant>{a, b}, {b, a}}) {
            const auto match = playMatch({entrants, RuleSet::Arena, 3});
            if (!match) {
                QFAIL("the match did not end");
            }
            QVERIFY(match->game.turns() > 20);
            // A starter that follows the game rightly loses only when it has no move left.
            Game game(match->game.map(), RuleSet::Arena);
            for (int turn = 0; turn + 1 < match->game.turns(); ++turn) {
                game.step(match->game.history().at(static_cast<std::size_t>(turn)));
            }
            for (const Side side : bothSides) {
                QVERIFY(std::holds_alternative<Direction>(match->game.history().back()[side]));
                QCOMPARE(match->game.snake(side).fault.has_value(),
                         std::ranges::all_of(allDirections, [&](Direction direction) {
                             return game.obstacle(side, direction).has_value();
                         }));
            }
        }
    }

    static void aStarterOverwritesNothing() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("my_bot.cpp"), "mine");
        writeFile(folder.filePath("my_bot_2"), "mine too");
        QCOMPARE(writeStarter(BotLanguage::Cpp, folder.path()).file,
                 folder.filePath("my_bot_3.cpp"));
        QCOMPARE(contentsOf(folder.filePath("my_bot.cpp")), "mine");
        VERIFY_CONTAINS(
            rejection([&] { writeStarter(BotLanguage::Python, folder.filePath("my_bot_2/x")); }),
            "cannot be made");
    }
};

QTEST_GUILESS_MAIN(OutsideBotsTest)
#include "outside_bots_test.moc"
