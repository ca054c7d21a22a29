#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/random_play.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

using namespace quartet::testing;

namespace {

/// Runs quartet-cli in a folder that holds `one.sok`.
struct Terminal {
    Terminal() { writeFile(folder.filePath("one.sok"), "#####\n#@$.#\n#####\nSolution\nR\n"); }

    void start(QProcess& process, const QString& line) const {
        process.setWorkingDirectory(folder.path());
        process.start(CLI_PROGRAM, QProcess::splitCommand("--data-dir data " + line));
    }

    Output type(const QString& line) const {
        QProcess process;
        start(process, line);
        return outputOf(process);
    }

    QTemporaryDir folder;
};

/// Commands that would go on for hours, and what their tables end with.
void addLongCommands() {
    QTest::addColumn<QString>("line");
    QTest::addColumn<QString>("summary");
    const auto row = [](const char* line, const char* summary) {
        QTest::newRow(line) << line << summary;
    };
    row("sokoban generate --count 10000 --difficulty easy", "Solution");
    row("snake autoplay --size 6x6 --games 1000000", "Steps: mean");
    row("fish autoplay --max-seconds 1 --games 1000000", "mean score");
    row("duel match easy easy --games 1000000", "drawn");
    row("duel tournament easy medium --games 1000000 --move-ms 1 --jobs 1", "wins-draws-losses");
}

bool catchesCtrlC(const QProcess& process) {
    const QString status = contentsOf(QString("/proc/%1/status").arg(process.processId()));
    const QString caught = status.section("SigCgt:", 1).section('\n', 0, 0);
    return (caught.toULongLong(nullptr, 16) & (1U << (SIGINT - 1))) != 0;
}

/// Sends Ctrl+C a while after the command has begun its work.
Output interrupted(const QString& line, int afterMs) {
    const Terminal terminal;
    QProcess process;
    terminal.start(process, line);
    if (process.waitForStarted() &&
        QTest::qWaitFor([&] { return catchesCtrlC(process); }, programPatienceMs)) {
        QTest::qWait(afterMs);
        if (const auto pid = static_cast<pid_t>(process.processId()); pid > 1) {
            kill(pid, SIGINT);
        }
    }
    return outputOf(process);
}

} // namespace

class UnixMannersTest : public QObject {
    Q_OBJECT

private slots:
    static void aFailedWriteIsNamedAndExitsWithTwo() {
        const Terminal terminal;
        for (const char* line :
             {"--help", "--version", "scores list", "sokoban list one.sok",
              "sokoban verify one.sok", "sokoban solve one.sok", "sokoban solve one.sok --json",
              "sokoban generate --difficulty easy", "snake autoplay --size 6x6",
              "fish autoplay --max-seconds 1 --json", "duel match easy easy",
              "duel match easy easy --games 1000000 --json", "duel tournament easy medium",
              "duel new-bot python bots", "duel list-bots"}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            terminal.start(process, line);
            const Output output = outputOf(process);
            QVERIFY2(output.status == 2, line);
            VERIFY_CONTAINS(output.error, "cannot write the output: No space left");
        }
    }

    static void aClosedPipeStopsACommandWithoutAWord_data() { addLongCommands(); }

    static void aClosedPipeStopsACommandWithoutAWord() {
        QFETCH(const QString, line);
        for (const char* format : {"", " --json"}) {
            const Terminal terminal;
            QProcess reader;
            QProcess process;
            process.setStandardOutputProcess(&reader);
            terminal.start(process, line + format);
            reader.start("true", QStringList());
            QVERIFY(reader.waitForFinished(programPatienceMs));
            QCOMPARE(outputOf(process).error, QString());
            QCOMPARE(process.exitStatus(), QProcess::CrashExit);
            QCOMPARE(process.exitCode(), SIGPIPE);
        }
    }

    static void ctrlCPrintsWhatWasFinished_data() { addLongCommands(); }

    static void ctrlCPrintsWhatWasFinished() {
        QFETCH(const QString, line);
        QFETCH(const QString, summary);
        Output output;
        // A table gives no sign of its first row, so the command gets longer until it has one.
        for (int wait = 100; output.out.isEmpty() && wait < programPatienceMs; wait *= 3) {
            output = interrupted(line, wait);
            QCOMPARE(output.status, 1);
            VERIFY_CONTAINS(output.error, "interrupted after");
            QCOMPARE(output.out.isEmpty(), output.error.contains("after 0 of"));
        }
        VERIFY_CONTAINS(output.out, summary);
    }

    static void ctrlCDoesNotWaitForWhatIsUnderWay() {
        for (const char* line : {"sokoban generate --difficulty hard --effort 100",
                                 "duel match expert expert --move-ms 60000"}) {
            const Output output = interrupted(line, 0);
            QCOMPARE(output.status, 1);
            QCOMPARE(output.out, QString());
        }
    }

    static void eachCommandHasItsOwnHelp() {
        const Terminal terminal;
        const QRegularExpression usage(R"(quartet-cli (\S+ \S+))");
        const QString all = terminal.type("--help").out;
        QVERIFY(all.count(usage) > 15);
        for (const QRegularExpressionMatch& command : usage.globalMatch(all)) {
            const Output help = terminal.type(command.captured(1) + " --help");
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.startsWith("Usage: " + command.captured()));
            QCOMPARE(help.out.count(usage), 1);
        }
        const QString match = terminal.type("duel --games 3 match -h").out;
        QVERIFY(match.contains("--move-ms N") && !match.contains("--rounds"));
        const QString duel = terminal.type("duel --help").out;
        QVERIFY(duel.contains("duel tournament") && !duel.contains("sokoban"));
        const QString complaint = terminal.type("duel match easy").error;
        QVERIFY(complaint.contains("'quartet-cli duel match --help'") &&
                !complaint.contains("tournament"));
    }

    static void namesStayPlainText() {
        const Terminal terminal;
        const QString name = QString("a\x1b[2J") + QChar(0x9b) + QChar(0x202e) + "z";
        const QString shown = R"(a\u001b[2J\u009b\u202ez)";
        VERIFY_CONTAINS(terminal.type("duel add-bot " + name + " true").out, shown);
        VERIFY_CONTAINS(terminal.type("duel match easy nobody").error, shown);
        const Output match = terminal.type("duel match easy " + name);
        VERIFY_CONTAINS(match.out, shown);
        VERIFY_CONTAINS(match.error, shown);
        const Output json = terminal.type("duel list-bots --json");
        VERIFY_CONTAINS(json.out, shown);
        QCOMPARE(json.lines().value(0).value("name"), name);
    }

    static void wideCharactersAlign() {
        const Terminal terminal;
        terminal.type("duel add-bot 小青蛇 true");
        terminal.type("duel add-bot e\u0301 true");
        const QStringList lines = terminal.type("duel list-bots").out.split('\n');
        QVERIFY(lines.value(0).startsWith("name    move_ms"));
        QVERIFY(lines.value(1).startsWith("e\u0301       1000"));
        QVERIFY(lines.value(2).startsWith("小青蛇  1000"));
    }
};

QTEST_GUILESS_MAIN(UnixMannersTest)
#include "unix_manners_test.moc"
