#include "common/storage/store.h"
#include "games/duel/arena/botzone.h"
#include "games/duel/arena/tools.h"
#include "games/duel/rules/rules.h"
#include "tests/games/duel/languages.h"
#include "tests/games/duel/terminal.h"
#include "tests/support/random_play.h"
#include "tests/support/stores.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <csignal>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

using Ending = std::function<void(QProcess&)>;

/// Blue can only go right.
Game cornered(GridSize size) {
    Map map{size};
    map.walls.insert(map.start(Side::Blue) + Direction::Up);
    return {map, RuleSet::Arena};
}

} // namespace

class DuelCommandsTest : public QObject {
    Q_OBJECT

private slots:
    static void aHostAndItsGuestPrintWhatAMatchDoesAndBothStoreIt() {
        const Terminal ann;
        const Terminal bo;
        QProcess host;
        ann.start(
            host,
            QProcess::splitCommand(
                u"host rex --listen 127.0.0.1 --port 0 --admit Bo --games 3 --seed 5 --json"));
        host.setReadChannel(QProcess::StandardError);
        QVERIFY(host.waitForReadyRead(programPatienceMs));
        const QString join = "join 127.0.0.1:" + host.readLine().trimmed().split(' ').last() +
                             " easy --json --name ";
        const Output stranger = bo.type(join + "Eve");
        QCOMPARE(stranger.status, 1);
        VERIFY_CONTAINS(stranger.error, "turned you away");

        const Output guest = bo.type(join + "Bo");
        const Output hosted = outputOf(host);
        QCOMPARE(guest.error, "");
        QCOMPARE(hosted.error.trimmed(),
                 "quartet-cli: turned away 'Eve', since --admit names 'Bo'");
        QCOMPARE(guest.status + hosted.status, 0);
        QCOMPARE(guest.out, hosted.out);
        QCOMPARE(hosted.out, Terminal()
                                 .type("match rex easy --games 3 --seed 5 --json")
                                 .out.remove(QRegularExpression(R"("id":\d+,)")));
        for (const Terminal* end : {&ann, &bo}) {
            Store store(end->data, suiteSchema());
            QCOMPARE(Results(store).all().size(), 3);
        }
        QCOMPARE(ann.type("host easy --port 0").status, 2);
        VERIFY_CONTAINS(ann.type("host easy --admit Bo --listen nowhere").error,
                        "no numeric address");
    }

    static void aForfeitOverTheNetworkIsExplainedAtItsOwnEnd() {
        const Terminal ann;
        QProcess host;
        ann.start(host, QProcess::splitCommand(
                            u"host easy --listen 127.0.0.1 --port 0 --admit Bo --games 2"));
        host.setReadChannel(QProcess::StandardError);
        QVERIFY(host.waitForReadyRead(programPatienceMs));
        const Output guest = Terminal().run(
            {"join", "127.0.0.1:" + host.readLine().trimmed().split(' ').last(),
             "botzone:" + scriptedCommand({"fail"}), "--name=Bo", "--move-ms=60000"});
        QCOMPARE(guest.status, 0);
        QCOMPARE(guest.error.count("Error output:\n  | out of ideas"), 1);
        QCOMPARE(outputOf(host).error, "");
    }

    static void aMatchSwapsCornersOnEachMapAndIsStored() {
        const Terminal terminal;
        const Output output =
            terminal.type("match easy hard --games 4 --seed 9 --move-ms 2 --json");
        QCOMPARE(output.status, 0);
        QCOMPARE(output.error, QString());
        const QList<QJsonObject> lines = output.lines();
        Store store(terminal.data, suiteSchema());
        const QList<Match> matches = duelsIn(store).find(duelsIn(store).ids());
        QCOMPARE(lines.size(), 4);
        QCOMPARE(matches.size(), 4);
        for (int index = 0; index < 4; ++index) {
            const QJsonObject& line = lines[index];
            const Replay replay = Results(store).replayOf(matches[3 - index].id).value_or(Replay{});
            const bool aIsBlue = index % 2 == 0;
            QCOMPARE(line["seed"].toInt(), 9 + index / 2);
            QCOMPARE(replay.setup.participants.at(0).name, aIsBlue ? "easy" : "hard");
            QCOMPARE(mapFromLayout(replay.setup.layout), randomMap(30, replay.setup.seed));
            Session session(rules(), replay.setup);
            QVERIFY(session.restore(replay));
            const Game& game = session.game<Game>();
            QCOMPARE(line["turns"].toInt(), game.turns());
            const bool aWon = game.winner() == (aIsBlue ? Side::Blue : Side::Red);
            QCOMPARE(line["winner"] == "a", aWon);
            QCOMPARE(line["winner"] == "draw", !game.winner());
            VERIFY_CONTAINS(line["reason"].toString(), "hit-");
        }
    }

    static void noMatchByCommandMovesARating() {
        const Terminal terminal;
        terminal.run({"add-bot", "Dud", scriptedCommand({"fail"})});
        QCOMPARE(terminal.run({"match", "Dud", "easy", "--games=4"}).status, 0);
        QStringList rows;
        for (const QJsonObject& line : terminal.run({"ratings", "--json"}).lines()) {
            rows << QString("%1 %2 %3 %4")
                        .arg(line["name"].toString(), line["kind"].toString())
                        .arg(line["rating"].toInt())
                        .arg(line["wins"].toInt(-1) + line["draws"].toInt(-1) +
                             line["losses"].toInt(-1));
        }
        QCOMPARE(rows,
                 QStringList({"expert built-in 2260 0", "hard built-in 1610 0", "Dud bot 1500 0",
                              "medium built-in 1380 0", "easy built-in 950 0"}));
    }

    static void aBadBotLosesAndTheReasonIsNamed() {
        const Terminal terminal;
        const Output output = terminal.run({"match", "botzone:" + scriptedCommand({"fail"}), "easy",
                                            "--games=2", "--move-ms=60000", "--json"});
        QCOMPARE(output.status, 0);
        for (const QJsonObject& line : output.lines()) {
            QCOMPARE(line["winner"], "b");
            QCOMPARE(line["reason"], "crashed");
        }
        QCOMPARE(output.error.count("out of ideas"), 1);
        Store store(terminal.data, suiteSchema());
        const Match match = duelsIn(store).find(duelsIn(store).ids()).value(0);
        QCOMPARE(Results(store).all().at(0).category.board, "arena");
        QCOMPARE(match.entries[1].participant.name,
                 "botzone:" + QFileInfo(SCRIPTED_BOT).fileName().toStdString() + " fail");
    }

    static void aTournamentRanksItsPlayers() {
        const Terminal terminal;
        const Output output =
            terminal.type("tournament easy medium hard --rounds 2 --jobs 2 --move-ms 1 --json");
        QCOMPARE(output.status, 0);
        QCOMPARE(output.lines().size(), 3);
        for (const QJsonObject& line : output.lines()) {
            QCOMPARE(line.keys().join(' '), "draws elo elo_error losses name wins");
            QCOMPARE(line["wins"].toInt() + line["draws"].toInt() + line["losses"].toInt(), 8);
            QVERIFY(line["elo_error"].toDouble() > 0);
        }
        Store store(terminal.data, suiteSchema());
        QCOMPARE(duelsIn(store).ids().size(), 12);
        VERIFY_CONTAINS(terminal.type("tournament easy medium --move-ms 1").out,
                        "wins-draws-losses");
    }

    static void wrongUsageNamesTheCauseAndExitsWithTwo_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, const char* cause) {
            QTest::newRow(line) << line << cause;
        };
        row("match easy", "two players");
        row("match easy nobody", "no player 'nobody'");
        row("match easy Sage", "expert, pip, zig");
        row("match easy ./dud.exe", "write 'botzone:");
        row("match easy botzone:", "empty");
        row("match easy botzone:./missing", "not found");
        row("match easy botzone:./dud.exe --rules classic", "only the arena rules");
        row("match easy easy --rules chess", "classic or arena");
        row("match easy easy --games 0", "--games");
        row("match easy easy --move-ms 0", "--move-ms");
        row("match easy easy --memory 1", "--memory");
        row("tournament easy hard easy", "more than once");
        row("tournament easy hard --jobs 0", "--jobs");
        row("bot", "needs --level");
        row("bot --level cruel", "not 'cruel'");
        row("bot --level easy", "no request");
        row("new-bot cobol here", "python or cpp");
        row("add-bot Expert ./dud.exe", "built-in");
        row("add-bot botzone:x ./dud.exe", "cannot begin");
        row("add-bot 123456789012345678901234567890123 ./dud.exe", "at most 32");
        row("add-bot mine ./missing", "not found");
        row("add-bot mine missing.cpp", "source file");
        row("add-bot mine ./dud.exe --protocol http", "botzone or kob");
        row("match easy easy --limits none", "own or botzone");
        row("remove-bot mine", "no bot is called 'mine'");
    }

    static void wrongUsageNamesTheCauseAndExitsWithTwo() {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        const Output output = DudTerminal().type(line);
        QCOMPARE(output.status, 2);
        QCOMPARE(output.out, QString());
        VERIFY_CONTAINS(output.error, cause);
    }

    static void anUnwritableFolderGivesOneWarning() {
        const DudTerminal terminal;
        writeFile(terminal.data.path, "a file is in the way");
        const Output output = terminal.type("match easy easy --games 3 --json");
        QCOMPARE(output.status, 0);
        QCOMPARE(output.lines().size(), 3);
        QCOMPARE(output.error.count("warning"), 1);
        QCOMPARE(terminal.type("add-bot mine ./dud.exe").status, 2);
    }

    static void aNewBotIsRegisteredPlaysAndIsRemoved() {
        SKIP_WITHOUT_TOOLS_FOR(Source::Language::Python);
        const QString python = tools::nameOf(tools::Tool::Python);
        const Terminal terminal;
        const QString file =
            terminal.type("new-bot python bots --json").lines()[0]["file"].toString();
        QVERIFY(QFile::exists(file));
        const QString add =
            QString(R"(add-bot 小蛇 "%1 bots/my_bot.py" --move-ms 60000)").arg(python);
        QCOMPARE(terminal.type(add).status, 0);
        VERIFY_CONTAINS(terminal.type(add).error, "already");
        const QJsonObject listed = terminal.type("list-bots --json").lines()[0];
        QCOMPARE(listed["command"], roster::joinCommand({python, file}));
        QCOMPARE(listed["move_ms"], 60'000);

        const Output match = terminal.type("match 小蛇 easy --seed 1");
        VERIFY_CONTAINS(match.out, "hit-");
        Store store(terminal.data, suiteSchema());
        QCOMPARE(duelsIn(store).ids({roster::bots(store).value(0).participant}).size(), 1);
        QCOMPARE(terminal.type("remove-bot 小蛇").status, 0);
        QVERIFY(roster::bots(store).isEmpty());
    }

    static void aSourceFileIsBuiltBeforeItIsAddedAndBeforeItPlays() {
        SKIP_WITHOUT_TOOLS_FOR(Source::Language::Python);
        const Terminal terminal;
        const QString file = terminal.folder.filePath("bot.py");
        writeFile(file, "print(");
        const Output broken = terminal.type("add-bot mine bot.py");
        QCOMPARE(broken.status, 2);
        VERIFY_CONTAINS(broken.error, "SyntaxError");

        writeFile(file, "print(-1)");
        const QJsonObject added =
            terminal.type("add-bot mine bot.py --protocol kob --json").lines().value(0);
        QCOMPARE(added["protocol"], "kob");
        QCOMPARE(added["move_ms"], 2000);
        QCOMPARE(added["folder"], terminal.folder.path());
        QCOMPARE(terminal.type("list-bots --json").lines().value(0), added);
        const QString match = "match mine easy --limits botzone --move-ms 60000 --json";
        QCOMPARE(terminal.type(match).lines().value(0).value("reason"), "hit-wall");
        const Output misshapen = terminal.type(match + " --maps botzone --games 20 --seed 1");
        QCOMPARE(misshapen.status, 2);
        VERIFY_CONTAINS(misshapen.error, "knows only the board");
        VERIFY_CONTAINS(terminal
                            .type("host mine --admit Bo --listen 127.0.0.1 --port 0 --maps botzone "
                                  "--games 20 --seed 1")
                            .error,
                        "knows only the board");

        writeFile(file, "print(");
        const Output stale = terminal.type(match);
        QCOMPARE(stale.status, 2);
        QCOMPARE(stale.out, "");
        VERIFY_CONTAINS(stale.error, "SyntaxError");
    }

    static void aBotHasItsOwnMemoryLimitUnlessTheMatchSetsOne() {
        const Terminal terminal;
        terminal.run({"add-bot", "hog", scriptedCommand({"share", "160"}), "--memory=4096",
                      "--move-ms=60000"});
        QCOMPARE(terminal.type("list-bots --json").lines().value(0).value("memory_mib"), 4096);
        terminal.run({"add-bot", "hoarder", scriptedCommand({"hoard", "160"}), "--move-ms=60000"});
        const Output output = terminal.type("match hoarder easy --memory 128 --json");
        QCOMPARE(output.lines().value(0).value("reason"), "out-of-memory");
        VERIFY_CONTAINS(output.error, "128 MiB");
    }

    static void aCommandFindsItsFolderAndTheGlobalDataThatTheReleaseKept() {
        const Terminal terminal;
        QVERIFY(QDir().mkpath(terminal.folder.filePath("mine")));
        QVERIFY(QDir().mkpath(terminal.data.path + "/globaldata"));
        copyScriptedBot(terminal.folder.filePath("mine/b.exe"));
        const QByteArray key =
            QCryptographicHash::hash("mine/b.exe note-request", QCryptographicHash::Sha256);
        writeFile(terminal.data.path + "/globaldata/" + key.left(8).toHex() + ".json",
                  R"(["lore"])");
        terminal.run({"match", "botzone:mine/b.exe note-request", "easy", "--move-ms=60000"});
        VERIFY_CONTAINS(contentsOf(terminal.folder.filePath("mine/request")),
                        R"("globaldata":"lore")");
    }

    static void aClosedPipeEndsAMatchAndItsBots() {
#ifdef Q_OS_UNIX
        const Terminal terminal;
        const QString list = terminal.folder.filePath("pids");
        QProcess reader;
        QProcess quartet;
        quartet.setStandardOutputProcess(&reader);
        terminal.start(quartet, {"match", "botzone:" + scriptedCommand({"breed-and-hang", list}),
                                 "easy", "--games=100000", "--move-ms=60000", "--json"});
        reader.start("cat", QStringList());
        QTRY_COMPARE_WITH_TIMEOUT(survivors(list), 3, programPatienceMs);
        reader.kill();
        QVERIFY(reader.waitForFinished(programPatienceMs));
        QCOMPARE(outputOf(quartet).error, QString());
        QCOMPARE(quartet.exitCode(), SIGPIPE);
        QCOMPARE(survivors(list), 0);
#else
        QSKIP("Only Unix tells of a closed pipe before something is written to it.");
#endif
    }

    static void everyLevelPlaysEveryBoardSize() {
        const Terminal terminal;
        for (const BotLevel level : allLevels) {
            for (const GridSize size : {GridSize{10, 10}, {11, 10}, {12, 11}, {11, 16}, {12, 16}}) {
                const Output output = terminal.run(
                    {"bot", "--move-ms=20", "--level", QString::fromUtf8(levelId(level))},
                    botzone::fullRequest(cornered(size), Side::Blue));
                QCOMPARE(output.status, 0);
                QCOMPARE(output.out.toUtf8(), botzone::replyWith(Direction::Right) + '\n');
            }
        }
    }

    static void theBotRefusesAnEndlessRequest() {
        const Output output =
            Terminal().run({"bot", "--level=easy"}, QByteArray((4 << 20) + 1, '['));
        QCOMPARE(output.status, 2);
        VERIFY_CONTAINS(output.error, "limit of 4 MiB");
    }

    static void theBotAnswersAHostThatKeepsItsInputOpen() {
        const Terminal terminal;
        QProcess bot;
        terminal.start(bot, {"bot", "--level=easy"});
        bot.write(botzone::fullRequest(cornered(Map::usualSize), Side::Blue) + '\n');
        QVERIFY(bot.waitForFinished(programPatienceMs));
        QCOMPARE(bot.readAll(), botzone::replyWith(Direction::Right) + '\n');
    }

    static void theBotPlaysAWholeMatchEitherWay() {
        const QString player =
            "botzone:" +
            roster::joinCommand({withDrive(CLI_PROGRAM), "duel", "bot", "--level=medium"}) +
            " --move-ms=4";
        const Output output = Terminal().run(
            {"match", player, player + " --keep-running", "--seed=2", "--move-ms=60000", "--json"});
        QCOMPARE(output.error, QString());
        QVERIFY(output.lines()[0]["turns"].toInt() > 10);
    }

    static void noBotOutlivesQuartet_data() {
        QTest::addColumn<Ending>("end");
        QTest::newRow("Ctrl+C") << Ending(&pressCtrlC);
        QTest::newRow("killed") << Ending(&QProcess::kill);
#ifdef Q_OS_UNIX // On Windows this only closes windows.
        QTest::newRow("terminated") << Ending(&QProcess::terminate);
#endif
    }

    static void noBotOutlivesQuartet() {
        QFETCH(const Ending, end);
        const Terminal terminal;
        const QString list = terminal.folder.filePath("pids");
        QProcess quartet;
        terminal.start(quartet, {"match", "botzone:" + scriptedCommand({"breed-and-hang", list}),
                                 "easy", "--move-ms=60000"});
        QTRY_COMPARE_WITH_TIMEOUT(survivors(list), 3, programPatienceMs);
        end(quartet);
        QVERIFY(quartet.waitForFinished(programPatienceMs));
        QTRY_COMPARE_WITH_TIMEOUT(survivors(list), 0, 30'000);
    }
};

QTEST_GUILESS_MAIN(DuelCommandsTest)
#include "duel_commands_test.moc"
