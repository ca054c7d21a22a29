#include "tests/support/files.h"
#include "tests/support/random_play.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace quartet::testing;

namespace {

struct Output {
    int status = 0;
    QString out;
    QString error;
};

/// Runs `quartet-cli sokoban ...` in a folder that holds `set.sok`.
struct Terminal {
    Terminal() {
        writeFile(folder.filePath("set.sok"), "Author: Ada\n\n"
                                              "One\n######\n#@$ .#\n######\nSolution\n2r\n\n"
                                              "Two\n####\n#$.#\n####\n\n"
                                              "Three\n#####\n#@$.#\n#####\nSolution\nl\n");
    }

    Output type(const QString& line, const QByteArray& input = {}) const {
        constexpr int patienceMs = 120'000;
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(CLI_PROGRAM, QProcess::splitCommand("--data-dir data sokoban " + line));
        process.write(input);
        process.closeWriteChannel();
        const bool exited =
            process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QTemporaryDir folder;
};

} // namespace

class LevelCommandsTest : public QObject {
    Q_OBJECT

private slots:
    static void listGivesEveryLevelPlayableOrNot() {
        const Output output = Terminal().type("list set.sok --json");
        QCOMPARE(output.status, 0);
        QCOMPARE(output.out.count('\n'), 3);
        QCOMPARE(
            output.out.section('\n', 1, 1),
            QString(
                "{'author':'Ada','board':['####','#$.#','####'],'boxes':1,'height':3,'number':2,"
                "'playable':false,'problem':'Line 11: The board has no keeper.','title':'Two',"
                "'width':4}")
                .replace('\'', '"'));
    }

    static void theStatusTellsTheAnswer_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::newRow("table") << "list set.sok" << 0 << "3 Three Ada 5 3 1 true";
        QTest::newRow("all") << "verify set.sok" << 1 << "1 solved 2 2 3 illegal 0 0";
        QTest::newRow("one") << "verify set.sok --level 1" << 0 << "1 solved 2 2";
        QTest::newRow("given") << "verify set.sok --level 3 --moves r" << 0 << "3 solved 1 1";
        QTest::newRow("piped") << "verify set.sok --level 1 --moves -" << 0 << "1 solved 2 2";
        QTest::newRow("short") << "verify set.sok --level 1 --moves rl" << 1 << "1 unfinished 2 1";
        QTest::newRow("junk") << "verify set.sok --level 1 --moves x" << 2 << "not a move";
        QTest::newRow("which") << "verify set.sok --moves r" << 2 << "needs --level";
        QTest::newRow("beyond") << "verify set.sok --level 4" << 2 << "from 1 to 3";
        QTest::newRow("unplayable") << "verify set.sok --level 2" << 2 << "no keeper";
        QTest::newRow("absent") << "list absent.sok" << 2 << "Cannot read absent.sok";
        QTest::newRow("format") << "convert set.sok set.pdf" << 2 << "tells no format";
        QTest::newRow("unwritable") << "convert set.sok absent/set.slc" << 2 << "Cannot write";
    }

    static void theStatusTellsTheAnswer() {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QString, said);
        const Output output = Terminal().type(line, "RR\n");
        QCOMPARE(output.status, status);
        VERIFY_CONTAINS((status == 2 ? output.error : output.out).simplified(), said);
    }

    static void convertingKeepsTheSolutions() {
        const Terminal terminal;
        QCOMPARE(terminal.type("convert set.sok set.slc").status, 0);
        QVERIFY(contentsOf(terminal.folder.filePath("set.slc")).startsWith("<?xml"));
        QCOMPARE(terminal.type("convert set.slc again.sok").status, 0);
        QCOMPARE(terminal.type("verify again.sok").out, terminal.type("verify set.sok").out);
    }
};

QTEST_GUILESS_MAIN(LevelCommandsTest)
#include "level_commands_test.moc"
