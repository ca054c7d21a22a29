#include "games/duel/arena/bot_match.h"
#include "games/duel/arena/turn_clock.h"
#include "games/duel/rules/rules.h"
#include "tests/games/duel/bot_answers.h"
#include "tests/games/duel/scripted_bot.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;
using namespace std::chrono_literals;

namespace {

Entrant withTime(std::chrono::milliseconds time, const QStringList& script) {
    Entrant bot = scriptedBot(script);
    bot.program.moveLimit = time;
    return bot;
}

/// With room for what the sanitizers take.
Entrant with128Mib(const QStringList& script) {
    Entrant bot = scriptedBot(script);
    bot.program.memoryMib = 128;
    return bot;
}

} // namespace

class BotLimitsTest : public QObject {
    Q_OBJECT

private slots:
    static void aBotIsChargedForAllItsProcesses() {
        QList<QStringList> scripts{{"think", "60000"}, {"think-in-orphan", "60000"}};
#ifndef Q_OS_WIN // Wine keeps no account of processes that have ended.
        scripts.append(QStringList{"think-in-children", "30"});
#endif
        for (const QStringList& script : std::as_const(scripts)) {
            const Answer answer = firstAnswer(withTime(1ms, script));
            VERIFY_CONTAINS(answer.complaint, "within 1 ms of processor time and 250 ms of slack");
            QCOMPARE(answer.move, Move(Fault::TooSlow));
            QVERIFY(answer.time > 251ms);
        }
    }

    static void aBotIsNotChargedForTheClock() {
        QCOMPARE(firstAnswer(withTime(100ms, {"nap"})).move, Move(Direction::Right));
    }

    static void waitingForAProcessorCostsNothing() {
        processTree::Usage usage{.processorTime = 7ms, .isBusy = true};
        TurnClock clock([&] { return usage; });
        QTest::qSleep(2 * TurnClock::tick.count());
        clock.look();
        QVERIFY(!clock.spent().exceeds({.processor = 7ms, .idle = 0ms}));
        QCOMPARE(clock.shown(), 7ms);
        usage.isBusy = false;
        QTest::qSleep(5);
        clock.look();
        QVERIFY(clock.spent().idle > 0ms);
    }

    static void aBotThatKeepsRunningIsChargedForEachTurnAlone() {
        Entrant bot = withTime(150ms, {"think-each-turn", "120"});
        bot.program.keepsInputOpen = true;
        for (const Answer& answer : answersOf(bot, 5)) {
            QCOMPARE(answer.complaint, QString());
        }
    }

    static void aBotLosesAtItsMemoryLimit() {
        QCOMPARE(BotProgram{}.memoryMib, 1024);
        for (const QStringList& script :
             QList<QStringList>{{"hoard", "160"}, {"hoard-in-children", "80"}}) {
            const Answer answer = firstAnswer(with128Mib(script));
            VERIFY_CONTAINS(answer.complaint, "128 MiB of memory");
            QCOMPARE(answer.move, Move(Fault::OutOfMemory));
        }
        Entrant bot = with128Mib({"hoard-between-turns", "160"});
        bot.program.keepsInputOpen = true;
        QCOMPARE(answersOf(bot, 2).last().move, Move(Fault::OutOfMemory));
    }

    static void addressSpaceAndSharedPagesAreNotHeldAgainstABot() {
        QCOMPARE(firstAnswer(with128Mib({"share", "45"})).move, Move(Direction::Right));
    }

    static void aLossForMemoryIsReplayed() {
        const auto match =
            playMatch({{with128Mib({"hoard", "160"}), builtInEntrant(BotLevel::Easy)}});
        if (!match) {
            QFAIL("the match did not end");
        }
        QCOMPARE(match->game.snake(Side::Blue).fault, Fault::OutOfMemory);
        QVERIFY(verify(rules(), match->replay));
    }
};

QTEST_GUILESS_MAIN(BotLimitsTest)
#include "bot_limits_test.moc"
