#include "games/duel/arena/match_store.h"
#include "games/duel/arena/past_turn.h"
#include "games/duel/rules/rules.h"
#include "tests/games/duel/sample_log.h"
#include "tests/games/duel/scripted_bot.h"
#include "tests/support/program.h"
#include "tests/support/random_play.h"
#include "tests/support/stores.h"

#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

using Extent = TurnNotes::Extent;

/// Blue goes right until it meets the wall on turn 6.
Fixture corridor(const Entrant& blue) {
    return {.entrants = {blue, builtInEntrant(BotLevel::Medium)},
            .maps = MapChoice::fixed(mapFromLayout("....../....../....../######/......"))};
}

PlayedMatch played(const Fixture& fixture, const TurnObserver& observe = {}) {
    if (std::optional<PlayedMatch> match = playMatch(fixture, {}, observe)) {
        return std::move(*match);
    }
    qFatal("the match was stopped");
}

struct Folder {
    Output run(const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(scratch.path());
        process.start(CLI_PROGRAM, QStringList{"--data-dir", data.path} + arguments);
        return outputOf(process);
    }
    Output type(const QString& line) const { return run(QProcess::splitCommand(line)); }

    QTemporaryDir scratch;
    DataFolder data{scratch.filePath("data")};
};

} // namespace

class TranscriptsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyRequestComesBackAsItWasSent() {
        QList<QByteArray> sent;
        const PlayedMatch match = played(corridor(scriptedBot({"talk"})), [&](const auto& answers) {
            sent << answers.blue.request;
        });
        QCOMPARE(sent.size(), 6);
        VERIFY_CONTAINS(sent.last(), R"("data":)");
        const Transcript kept = Transcript::fromBytes(match.transcript.toBytes());
        QVERIFY(kept == match.transcript);
        for (int turn = 1; turn <= sent.size(); ++turn) {
            QCOMPARE(PastTurn(match.game, kept, turn, Side::Blue).request(Protocol::Botzone),
                     sent[turn - 1]);
            QCOMPARE(kept.find(Side::Blue, turn)->debug, "<b>a\tb</b>");
            QVERIFY(kept.find(Side::Red, turn)->time);
        }
    }

    static void askingABotLeavesItsMemoryAloneAndGivesItNoOtherBotsData() {
        const QTemporaryDir folder;
        Entrant bot = scriptedBot({"talk"});
        bot.memoryFile = folder.filePath("memory.json");
        const PlayedMatch match = played(corridor(bot));
        writeFile(bot.memoryFile, R"(["own"])");
        const PastTurn turn(match.game, match.transcript, 3, Side::Blue);
        QCOMPARE(turn.ask(bot, true, {}).errorOutput.trimmed(), turn.request(Protocol::Botzone));
        const QByteArray asStranger = turn.ask(bot, false, {}).errorOutput;
        VERIFY_CONTAINS(asStranger, R"("globaldata":"own")");
        QVERIFY(!asStranger.contains(R"("data")"));
        QCOMPARE(contentsOf(bot.memoryFile), R"(["own"])");
        QCOMPARE(turn.expertsMove({}), Direction::Right);
    }

    static void longTextIsCutBetweenCharactersAndTheEarliestIsDroppedFirst() {
        const Answer answer{.move = Direction::Up,
                            .time = std::chrono::milliseconds(7),
                            .errorOutput = QByteArray("蛇").repeated(5000) + "the end"};
        Transcript transcript;
        for (int turn = 1; turn <= 300; ++turn) {
            transcript.record(Side::Red, turn, answer);
        }
        const TurnNotes& last = *transcript.find(Side::Red, 300);
        QCOMPARE(last.extent, Extent::Cut);
        QVERIFY(last.errorOutput.startsWith(u'蛇') && last.errorOutput.endsWith("the end"));
        QVERIFY(last.errorOutput.toUtf8().size() <= Transcript::longestErrorOutput);
        QCOMPARE(transcript.find(Side::Red, 45)->extent, Extent::Cut);
        QVERIFY((*transcript.find(Side::Red, 44) ==
                 TurnNotes{.time = answer.time, .extent = Extent::Dropped}));

        transcript.record(Side::Red, 2, answer); // After moves have been taken back.
        QVERIFY(transcript.find(Side::Red, 3) == nullptr);
    }

    static void theOldestTranscriptsMakeRoomAndEachGoesWithItsResult() {
        const Folder folder;
        Store store(folder.data, suiteSchema());
        const PlayedMatch match = played(corridor(builtInEntrant(BotLevel::Easy)));
        QList<qint64> attached;
        for (int game = 0; game < 3; ++game) {
            const auto id =
                storeMatch(store, match, [&](Database&, qint64 result) { attached << result; });
            QCOMPARE(id, attached.value(game));
        }
        QVERIFY(transcriptOf(store, attached[0]) == match.transcript);
        store.write({[&](Database& database) {
            insertTranscript(database, attached[2], match.transcript,
                             2 * match.transcript.toBytes().size());
        }});
        QVERIFY(!transcriptOf(store, attached[0]) && transcriptOf(store, attached[1]));
        QCOMPARE(duelsIn(store).ids().size(), 3);
        Results(store).remove({attached[1]});
        QVERIFY(!transcriptOf(store, attached[1]) && transcriptOf(store, attached[2]));
    }

    static void theCommandsPlayOnAMapAndPrintARequest() {
        const Folder folder;
        writeFile(folder.scratch.filePath("map.txt"), "......\r\n......\r\n######\r\n......\r\n");
        QCOMPARE(
            folder.run({"duel", "add-bot", "Tom", scriptedCommand({"talk"}), "--move-ms", "60000"})
                .status,
            0);
        QCOMPARE(folder.type("duel match Tom medium --map map.txt").status, 0);
        const Output request = folder.type("duel request 1 --turn 2 --side blue");
        QCOMPARE(request.error, "");
        Store store(folder.data, suiteSchema());
        QCOMPARE(transcriptOf(store, 1).value_or(Transcript()).find(Side::Blue, 2)->errorOutput,
                 '\t' + request.out);
        VERIFY_CONTAINS(request.out, R"("height":4)");
        VERIFY_CONTAINS(folder.type("scores list --json").out, R"("players":["Tom","medium"])");
        VERIFY_CONTAINS(folder.type("scores list").out, "Tom, medium");

        QCOMPARE(folder.type("duel match easy easy --rules arena").status, 0);
        QVERIFY(folder.type("duel request 2 --turn 1 --side red --protocol kob")
                    .out.endsWith("#1#12#()#11#1#()\n"));
        QCOMPARE(folder.type("duel match easy easy").status, 0);
        writeFile(folder.scratch.filePath("log.json"), sampleLog());
        VERIFY_CONTAINS(folder.type("replay verify log.json --json").out, R"("result":"lost")");
        VERIFY_CONTAINS(folder.type("duel request log.json --turn 2 --side blue").out, "plan");

        const QList<std::pair<const char*, const char*>> refused{
            {"duel request 1 --turn 7 --side blue", "from 1 to 6"},
            {"duel request 1 --turn 1", "needs --turn and --side"},
            {"duel request 1 --turn 1 --side red --protocol kob", "11 rows"},
            {"duel request 3 --turn 1 --side red", "classic rules"},
            {"duel request 9 --turn 1 --side red", "no match has this id"},
            {"duel match easy easy --map absent.txt", "absent.txt: "},
            {"duel match easy easy --map map.txt --maps botzone", "not both"},
            {"duel match easy easy --maps round", "usual or botzone"}};
        for (const auto& [line, cause] : refused) {
            const Output output = folder.type(line);
            QCOMPARE(output.status, 2);
            VERIFY_CONTAINS(output.error, cause);
        }
    }

    static void aForfeitQuotesTheBotWithItsTabs() {
        const Output output =
            Folder().run({"duel", "match", "botzone:" + scriptedCommand({"complain"}), "easy",
                          "--move-ms", "60000"});
        VERIFY_CONTAINS(output.error, "  | \tat\tBot.main\n  | \t\\u001b[1mbold\n");
    }
};

QTEST_GUILESS_MAIN(TranscriptsTest)
#include "transcripts_test.moc"
