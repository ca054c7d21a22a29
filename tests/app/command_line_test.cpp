#include "common/core/daily_code.h"
#include "common/storage/replay_format.h"
#include "common/storage/store.h"
#include "games/catalogue.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/stores.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::testing;

namespace {

/// Runs a program with no display to be had.
Output run(const QString& program, const QStringList& arguments, const QString& dataFolder = {}) {
    const QTemporaryDir scratch;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "none");
    environment.insert("QUARTET_DATA_DIR", dataFolder.isEmpty() ? scratch.path() : dataFolder);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    return outputOf(process);
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    static void bothProgramsGiveHelpAndTheirVersion() {
        for (const char* program : {DESKTOP_PROGRAM, CLI_PROGRAM}) {
            const Output help = run(program, {"--help"});
            QCOMPARE(help.status, 0);
            VERIFY_CONTAINS(help.out, "--data-dir DIR");
            const Output version = run(program, {"--version"});
            QCOMPARE(version.status, 0);
            VERIFY_CONTAINS(version.out, QUARTET_VERSION);
        }
    }

    static void wrongUsageNamesTheCauseAndExitsWithTwo_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* program, const char* arguments, const char* cause) {
            QTest::newRow(cause) << program << arguments << cause;
        };
        row(DESKTOP_PROGRAM, "--bogus", "bogus");
        row(DESKTOP_PROGRAM, "--game", "Missing value");
        row(DESKTOP_PROGRAM, "--game chess", "snake, duel, fish, sokoban");
        row(DESKTOP_PROGRAM, "--game snake --mode classic", "one of walls, walls-feast, ");
        row(DESKTOP_PROGRAM, "--game fish --difficulty cruel", "not 'cruel'");
        row(DESKTOP_PROGRAM, "--mode wrap", "go with --game");
        row(DESKTOP_PROGRAM, "--seed -1", "not '-1'");
        row(DESKTOP_PROGRAM, "--lang fr", "en or zh_CN");
        row(DESKTOP_PROGRAM, "stray", "no file 'stray'");
        row(DESKTOP_PROGRAM, "Zoë李.sok", "no file 'Zoë李.sok'");
        row(DESKTOP_PROGRAM, "--game fish extra", "argument 'extra'");
        row(DESKTOP_PROGRAM, "--game fish --code 52M-7KD", "does not go with --game");
        row(CLI_PROGRAM, "daily --date 2027-02-30", "not '2027-02-30'");
        row(CLI_PROGRAM, "daily --date 2300-01-01", "from 1970-01-01 to 2299-12-31");
        row(CLI_PROGRAM, "daily snake", "'daily' takes no further arguments");
        row(CLI_PROGRAM, "", "a command is missing");
        row(CLI_PROGRAM, "duel", "a command is missing");
        row(CLI_PROGRAM, "scores list --wrong", "wrong");
        row(CLI_PROGRAM, "scores erase", "no command 'scores erase'");
        row(CLI_PROGRAM, "replay verify", "one file");
        row(CLI_PROGRAM, "replay verify file --game fish", "does not take --game");
        row(CLI_PROGRAM, "replay export first file", "'first' is no id");
    }

    static void wrongUsageNamesTheCauseAndExitsWithTwo() {
        QFETCH(const QString, program);
        QFETCH(const QString, arguments);
        QFETCH(const QString, cause);
        const Output answer = run(program, QProcess::splitCommand(arguments));
        QCOMPARE(answer.status, 2);
        QCOMPARE(answer.out, "");
        VERIFY_CONTAINS(answer.error, cause);
        VERIFY_CONTAINS(answer.error, "Usage: quartet");
    }

    static void pathsAndOutputAreUnicodeOnEverySystem() {
        const QTemporaryDir folder;
        const QString home = folder.filePath("Zoë 李");
        QVERIFY(QDir().mkpath(home));
        writeFile(home + "/关卡.sok", "#####\n#@$.#\n#####\nTitle: 谷仓 ë\n");
        const Output answer =
            run(CLI_PROGRAM, {"sokoban", "convert", home + "/关卡.sok", home + "/新.sok"}, home);
        QCOMPARE(answer.status, 0);
        const Output list = run(CLI_PROGRAM, {"sokoban", "list", home + "/新.sok", "--json"}, home);
        VERIFY_CONTAINS(list.out, "谷仓 ë");
        QVERIFY(!list.out.contains('\r'));
    }

    static void dailyListsEachGameWithItsCode() {
        const QList<QJsonObject> lines =
            run(CLI_PROGRAM, {"daily", "--date", "2030-01-07", "--json"}).lines();
        QCOMPARE(lines.size(), 4);
        for (int place = 0; const char* game : {"snake", "duel", "fish", "sokoban"}) {
            const QJsonObject& line = lines[place];
            QCOMPARE(line["game"].toString(), game);
            QCOMPARE(line["date"].toString(), "2030-01-07");
            QVERIFY(!line["title"].toString().isEmpty());
            const DailyCode code = DailyCode::fromText(line["code"].toString().toStdString());
            QCOMPARE(code.game, place++);
            QCOMPARE(dayId(code.day), "2030-01-07");
        }
    }

    static void aMistypedCodeOpensNoWindow() {
        const Output answer = run(DESKTOP_PROGRAM, {"--code", "ABC-DEF"});
        QCOMPARE(answer.status, 2);
        VERIFY_CONTAINS(answer.error, "has a mistake in it");
    }

    static void theDesktopProgramOpensTheGameThatTheFlagsName() {
        const QTemporaryDir folder;
        QProcess program;
        program.start(DESKTOP_PROGRAM,
                      {"--data-dir", folder.path(), "--game", "snake", "--mode", "wrap",
                       "--difficulty", "hard", "--seed", "5", "--lang", "zh_CN"});
        const auto stop = qScopeGuard([&] {
            program.kill();
            program.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(folder.filePath("settings.ini")).contains("mode=wrap"),
                                 60'000);
        const QString settings = contentsOf(folder.filePath("settings.ini"));
        VERIFY_CONTAINS(settings, "difficulty=hard");
        QVERIFY2(!settings.contains("zh_CN"), "--lang lasts for one run");
    }

    static void aRequestToTerminateEndsTheDesktopProgramInGoodOrder() {
#ifndef Q_OS_LINUX
        QSKIP("Signals are caught only on Linux.");
#endif
        const QTemporaryDir folder;
        const QString settings = folder.filePath("settings.ini");
        QProcess program;
        program.start(DESKTOP_PROGRAM, {"--data-dir", folder.path(), "--game", "snake"});
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(settings).contains("mode="), 60'000);
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        VERIFY_CONTAINS(contentsOf(settings), "geometry=");
        QVERIFY2(!QFile::exists(folder.filePath("quartet.sqlite-wal")), "the database is closed");
    }

    static void twoWindowsAndATournamentShareANewFolder() {
        const QTemporaryDir folder;
        QProcess tournament;
        tournament.start(CLI_PROGRAM, {"duel", "tournament", "easy", "medium", "--games", "60",
                                       "--move-ms", "10", "--data-dir", folder.path()});
        std::array windows{Store({folder.path()}, suiteSchema()),
                           Store({folder.path()}, suiteSchema())};
        const Replay match = duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Won);
        int matches = 60;
        do {
            for (Store& window : windows) {
                addRatedDuel(window, match);
                TestSaves(window, rulesOf("fish")).save(playRandomly("fish", 1, ++matches % 50));
            }
            QVERIFY(windows[0].flush() && windows[1].flush());
        } while (!tournament.waitForFinished(5) && tournament.state() != QProcess::NotRunning);
        QCOMPARE(tournament.exitCode(), 0);
        QCOMPARE(tournament.readAllStandardError(), "");
        QCOMPARE(duelsIn(windows[0]).ids().size(), matches);
        const Rating easy = ratingOf(windows[1], builtIn("easy"));
        QCOMPARE(easy.wins + easy.draws + easy.losses, matches - 60);
        QVERIFY(verify(Saves(windows[0], rulesOf("fish")).latest().value_or(Replay{})));
        QVERIFY(!windows[0].problem() && !windows[1].problem());
    }

    static void aCommandSaysWhereADamagedDatabaseHasGone() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("quartet.sqlite"), QByteArray(5000, 'x'));
        const Output answer = run(CLI_PROGRAM, {"scores", "list"}, folder.path());
        QCOMPARE(answer.status, 2);
        QCOMPARE(contentsOf(answer.error.section("set aside as ", 1).trimmed()).size(), 5000);
        QCOMPARE(run(CLI_PROGRAM, {"scores", "list"}, folder.path()).status, 0);
    }

    static void aScoreCanBeListedExportedAndVerified() {
        const QTemporaryDir folder;
        const Replay replay = playRandomly("fish", 1, 100'000);
        {
            Store store({folder.path()}, suiteSchema());
            TestSaves(store, rulesOf("snake")).finish(playRandomly("snake", 1, 100'000));
            TestSaves(store, rulesOf("fish")).finish(replay);
        }
        QCOMPARE(run(CLI_PROGRAM, {"scores", "list"}, folder.path()).out.count('\n'), 3);
        QCOMPARE(run(CLI_PROGRAM,
                     {"scores", "list", "--game", "fish", "--json", "--data-dir", folder.path()})
                     .lines()
                     .value(0),
                 QJsonObject({{"id", 2},
                              {"game", "fish"},
                              {"mode", "classic"},
                              {"difficulty", "medium"},
                              {"board", ""},
                              {"profile", "Guest"},
                              {"players", QJsonArray{"Guest"}},
                              {"assisted", false},
                              {"score", replay.result().score}}));

        const QString file = folder.filePath("鱼 game.json");
        QCOMPARE(run(CLI_PROGRAM, {"replay", "export", "2", file}, folder.path()).status, 0);
        const Output verified = run(CLI_PROGRAM, {"replay", "verify", file, "--json"});
        QCOMPARE(verified.status, 0);
        QCOMPARE(
            verified.lines().value(0),
            QJsonObject({{"game", "fish"}, {"result", "lost"}, {"score", replay.result().score}}));

        const Output unknown = run(CLI_PROGRAM, {"replay", "export", "3", file}, folder.path());
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.error, "no score has the id 3");
    }

    static void verifyTellsAMismatchFromAFileThatIsNoReplay() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("replay");
        QCOMPARE(run(CLI_PROGRAM, {"replay", "verify", file}).status, 2);

        writeFile(file, "hello");
        const Output junk = run(CLI_PROGRAM, {"replay", "verify", file});
        QCOMPARE(junk.status, 2);
        VERIFY_CONTAINS(junk.error, file + ": not a Quartet replay");

        Replay boast = playRandomly("snake", 1, 100'000);
        boast.results.front().score += 100;
        writeFile(file, writeReplay(boast));
        const Output mismatch = run(CLI_PROGRAM, {"replay", "verify", file, "--json"});
        QCOMPARE(mismatch.status, 1);
        QCOMPARE(mismatch.lines().value(0).value("result"), "mismatch");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
