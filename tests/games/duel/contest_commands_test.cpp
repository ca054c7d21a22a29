#include "games/duel/arena/tournament_store.h"
#include "tests/games/duel/terminal.h"
#include "tests/support/files.h"
#include "tests/support/stores.h"

#include <QJsonArray>
#include <QTest>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

/// A bot that forfeits every game at once, except that it hangs in its fourth.
constexpr const char* staller = "./dud.exe count calls";

struct StallingTerminal : DudTerminal {
    /// Returns once three games are over. STALLER in the line stands for that player.
    bool startAndHang(QProcess& process, QString line) const {
        line.replace("STALLER", QString("\"botzone:%1\"").arg(staller));
        start(process, QProcess::splitCommand(line + " --jobs 1 --move-ms 60000 --json"));
        return QTest::qWaitFor([&] { return calls() == 4; }, programPatienceMs);
    }

    qsizetype calls() const { return contentsOf(folder.filePath("calls")).size(); }
};

Output interrupt(QProcess& process) {
    return pressCtrlC(process) ? outputOf(process) : Output{-1, {}, "Ctrl+C was not sent"};
}

QJsonObject lineOf(const Output& output) {
    return output.lines().value(0);
}

} // namespace

class ContestCommandsTest : public QObject {
    Q_OBJECT

private slots:
    static void aMatchPrintsItsGamesInOrderWithTheirIdsAndShapes() {
        const Terminal terminal;
        const QString match = "match easy pip --games 40 --seed 3 --maps botzone --json --jobs ";
        const QList<QJsonObject> alone = terminal.type(match + "1").lines();
        QList<QJsonObject> together = terminal.type(match + "8").lines();
        QCOMPARE(together.size(), 40);
        Store store(terminal.data, suiteSchema());
        QSet<int> heights;
        for (int game = 0; QJsonObject& line : together) {
            const Replay replay =
                Results(store).replayOf(line["id"].toInteger()).value_or(Replay());
            const GridSize size = mapFromLayout(replay.setup.layout).size;
            QCOMPARE(replay.result().score, line["turns"].toInt());
            QCOMPARE(size, (GridSize{line["width"].toInt(), line["height"].toInt()}));
            heights << size.height;
            line["id"] = ++game;
        }
        QCOMPARE(together, alone);
        QVERIFY(heights.size() > 2);
    }

    static void aComparisonExitsWithZeroOnlyForBetter_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<int>("games");
        QTest::newRow("stronger") << "easy botzone:./dud.exe --elo1 200 --jobs 3" << "better" << 16;
        QTest::newRow("weaker") << "botzone:./dud.exe easy --elo1 200" << "not-better" << 10;
        QTest::newRow("few") << "easy botzone:./dud.exe --elo0 -2.5 --max-games 7" << "undecided"
                             << 6;
    }

    static void aComparisonExitsWithZeroOnlyForBetter() {
        QFETCH(const QString, line);
        QFETCH(const QString, verdict);
        const Output output = DudTerminal().type("compare --json --move-ms 60000 " + line);
        QCOMPARE(output.lines().size(), 1);
        QCOMPARE(lineOf(output).value("verdict"), verdict);
        QTEST(lineOf(output).value("games").toInt(), "games");
        QCOMPARE(lineOf(output).value("elo").toInt() > 0, line.startsWith("easy"));
        QCOMPARE(output.status, verdict == "better" ? 0 : 1);
    }

    static void anInterruptedComparisonPrintsItsWholePairs() {
        const StallingTerminal terminal;
        QProcess process;
        QVERIFY(terminal.startAndHang(process, "compare easy STALLER"));
        const Output output = interrupt(process);
        QCOMPARE(output.status, 1);
        QCOMPARE(lineOf(output).value("verdict"), "undecided");
        QCOMPARE(lineOf(output).value("games"), 2);
        VERIFY_CONTAINS(output.error, "interrupted after 3");
    }

    static void aKilledTournamentGoesOnWhereItWasButNotWhileItRuns() {
        const StallingTerminal terminal;
        QProcess process;
        QVERIFY(terminal.startAndHang(process,
                                      "tournament STALLER easy pip --gauntlet "
                                      "--rounds 2 --maps botzone --seed 18446744073709551615"));
        const Output early = terminal.type("tournament --resume 1");
        QCOMPARE(early.status, 2);
        VERIFY_CONTAINS(early.error, "is being played");
        process.kill();
        outputOf(process);
        const QJsonObject listed = lineOf(terminal.type("tournaments --json"));
        QCOMPARE(listed["played"], 3);
        QCOMPARE(listed["planned"], 8);

        const Output resumed =
            outputOf(CLI_PROGRAM,
                     "duel tournament --resume 1 --json --data-dir \"" + terminal.data.path + "\"");
        QCOMPARE(resumed.status, 0);
        QVERIFY(!resumed.error.contains("has changed"));
        QCOMPARE(resumed.lines().value(2).value("name"), QString("botzone:") + staller);
        QCOMPARE(resumed.lines().value(2).value("losses"), 8);
        QCOMPARE(terminal.type("tournament --resume 1 --json").out, resumed.out);
        QCOMPARE(terminal.calls(), 9);

        Store store(terminal.data, suiteSchema());
        QCOMPARE(Results(store).all().size(), 8);
        const KeptTournament kept = findTournament(store, 1);
        QCOMPARE(kept.plan.entrants.first().program.moveLimit.count(), 60000);
        for (const TournamentGame& game : kept.games) {
            const Setup setup =
                Results(store).replayOf(game.match.value_or(0)).value_or(Replay()).setup;
            QCOMPARE(setup.seed, game.pairing.game < 4 ? UINT64_MAX : 0);
            QCOMPARE(mapFromLayout(setup.layout), botzoneMap(setup.seed));
        }
    }

    static void aTournamentWhoseBotIsGoneCanBeReadButNotResumed() {
        const StallingTerminal terminal;
        terminal.run({"add-bot", "Dud", staller});
        QProcess process;
        QVERIFY(terminal.startAndHang(process, "tournament Dud easy --games 6 --out part.json"));
        const Output stopped = interrupt(process);
        QCOMPARE(stopped.status, 1);
        VERIFY_CONTAINS(stopped.error, "--resume 1");
        const QJsonDocument part =
            QJsonDocument::fromJson(contentsOf(terminal.folder.filePath("part.json")));
        QCOMPARE(part["games"].toArray().size(), 3);
        terminal.type("remove-bot Dud");
        const Output output = terminal.type("tournament --resume 1");
        QCOMPARE(output.status, 2);
        VERIFY_CONTAINS(output.error, "“Dud” has been removed");
        VERIFY_CONTAINS(terminal.type("tournaments").out, "Dud, easy");
    }

    static void resumingWarnsOfABotThatHasChanged() {
        const StallingTerminal terminal;
        QProcess process;
        QVERIFY(terminal.startAndHang(process, "tournament STALLER easy --games 6"));
        interrupt(process);
        changeProgram(terminal.folder.filePath("dud.exe"));
        const Output resumed = terminal.type("tournament --resume 1");
        QCOMPARE(resumed.status, 0);
        VERIFY_CONTAINS(resumed.error, "botzone:dud.exe count calls has changed");
    }

    static void noExportNamesAFolder() {
        const DudTerminal terminal;
        terminal.run(
            {"tournament", "botzone:./dud.exe /secret/a/bot", "botzone:./dud.exe /secret/b/bot"});
        for (const QString file : {"t.json", "t.csv", "t.html"}) {
            terminal.type("tournament --resume 1 --out " + file);
            const QByteArray text = contentsOf(terminal.folder.filePath(file));
            VERIFY_CONTAINS(text, "botzone:dud.exe bot (2)");
            QVERIFY(!text.contains("secret"));
        }
    }

    static void namesStayTextInEveryExport() {
        const DudTerminal terminal;
        const QStringList names{"=1+1,\"x\"", "<b>小蛇%2</b>&"};
        for (const QString& name : names) {
            terminal.run({"add-bot", name, "./dud.exe", "--move-ms=60000"});
        }
        const Output played = terminal.run(QStringList{"tournament", "--json", "easy"} + names);
        const auto exported = [&](const QString& file) {
            terminal.type("tournament --resume 1 --out " + file);
            return contentsOf(terminal.folder.filePath(file));
        };
        const QJsonDocument json = QJsonDocument::fromJson(exported("t.json"));
        QCOMPARE(json["standings"][1].toObject(), played.lines().value(1));
        QCOMPARE(json["games"][1]["red"], names[1]);
        QCOMPARE(json["games"][1]["winner"], "blue");
        const QByteArray csv = exported("t.CSV");
        QVERIFY(csv.startsWith("\xEF\xBB\xBFname,wins,draws,losses,elo,elo_error,v_1,v_2,v_3\r\n"));
        VERIFY_CONTAINS(csv, "\"'=1+1,\"\"x\"\"\",0,2,2,");
        VERIFY_CONTAINS(csv, "\"<b>小蛇%2</b>&\",0,2,2,");
        VERIFY_CONTAINS(csv, ",0,1,\r\n");
        const QByteArray html = exported("t.html");
        VERIFY_CONTAINS(html, "<td>&lt;b&gt;小蛇%2&lt;/b&gt;&amp;</td>");
        QVERIFY(!html.contains("<b>"));
    }

    static void wrongUsageIsRefusedBeforeAnyGame_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, const char* cause) {
            QTest::newRow(line) << line << cause;
        };
        row("compare easy pip --elo0 20", "must be below");
        row("compare easy pip --elo1 nan", "--elo1");
        row("compare easy pip --max-games 1", "--max-games");
        row("tournament easy", "from 2 to 100 players");
        row("tournament easy pip --out t.txt", ".json, .csv or .html");
        row("tournament easy pip --out nowhere/t.csv", "nowhere/t.csv: ");
        row("tournament easy pip --map nowhere", "nowhere");
        row("tournament --resume 7", "no tournament 7");
        row("tournament --resume 7 easy", "no players");
        row("tournament --resume 7 --seed 1", "no --seed");
    }

    static void wrongUsageIsRefusedBeforeAnyGame() {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        const Terminal terminal;
        const Output output = terminal.type(line);
        QCOMPARE(output.status, 2);
        VERIFY_CONTAINS(output.error, cause);
        QCOMPARE(output.out + terminal.type("tournaments --json").out, "");
    }

    static void aTournamentIsPlayedEvenIfItCannotBeKept() {
        const Terminal terminal;
        writeFile(terminal.data.path, "a file is in the way");
        const Output output = terminal.type("tournament easy pip --json");
        QCOMPARE(output.status, 0);
        QCOMPARE(output.lines().size(), 2);
        QCOMPARE(output.error.count("warning"), 1);
        QVERIFY(!output.error.contains("--resume"));
    }
};

QTEST_GUILESS_MAIN(ContestCommandsTest)
#include "contest_commands_test.moc"
