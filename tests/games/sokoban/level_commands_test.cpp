#include "tests/games/sokoban/stubborn_level.h"
#include "tests/games/sokoban/terminal.h"
#include "tests/support/random_play.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace quartet::testing;

class LevelCommandsTest : public QObject {
    Q_OBJECT

private slots:
    static void aGuessAtTheEncodingIsOwnedUp() {
        const Terminal terminal;
        writeFile(terminal.folder.filePath("gbk.sok"), "\xb5\xc6\n#####\n#@$.#\n#####\n");
        VERIFY_CONTAINS(terminal.type("list gbk.sok").error, "name it with --encoding");
        QCOMPARE(terminal.type("list gbk.sok --encoding GBK").error, "");
        QVERIFY(!terminal.type("list set.sok").error.contains("--encoding"));
    }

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
        QTest::newRow("solve") << "solve set.sok" << 1 << "Solved 2 of 3";
        QTest::newRow("solve one") << "solve set.sok --level 1 --optimal" << 0 << "1 solved 2 2";
        QTest::newRow("solve range") << "solve set.sok --level 2-3" << 1 << "2 unknown 0 0";
        QTest::newRow("solve limits")
            << "solve set.sok --level 3 --time-limit 99.5 --threads 3 --memory 64" << 0
            << "3 solved 1 1";
        QTest::newRow("solve unplayable") << "solve set.sok --level 2" << 2 << "no keeper";
        QTest::newRow("backward range") << "solve set.sok --level 3-1" << 2 << "from 1 to 3";
        QTest::newRow("open range") << "solve set.sok --level 1-" << 2 << "A-B";
        QTest::newRow("no time") << "solve set.sok --time-limit 0" << 2 << "seconds above 0";
        QTest::newRow("odd time") << "solve set.sok --time-limit nan" << 2 << "seconds above 0";
        QTest::newRow("no threads") << "solve set.sok --threads 0" << 2 << "from 1 to 256";
        QTest::newRow("no memory") << "solve set.sok --memory 0" << 2 << "--memory";
        QTest::newRow("absent") << "list absent.sok" << 2 << "Cannot read absent.sok";
        QTest::newRow("format") << "convert set.sok set.pdf" << 2 << "tells no format";
        QTest::newRow("unwritable") << "convert set.sok absent/set.slc" << 2 << "Cannot write";
        QTest::newRow("generated") << "generate" << 0 << "--seed 1 --count 1 --difficulty medium";
        QTest::newRow("last seed") << "generate --difficulty easy --seed 18446744073709551615" << 0
                                   << "Seed 18446744073709551615";
        QTest::newRow("last seed in JSON")
            << "generate --difficulty easy --seed 18446744073709551615 --json" << 0
            << R"("seed":18446744073709551615})";
        QTest::newRow("negative seed") << "generate --seed -1" << 2 << "--seed";
        QTest::newRow("wordy seed") << "generate --seed soon" << 2 << "--seed";
        QTest::newRow("no levels") << "generate --count 0" << 2 << "from 1 to 10000";
        QTest::newRow("no effort") << "generate --effort 0" << 2 << "from 1 to 100";
        QTest::newRow("difficulty") << "generate --difficulty cruel" << 2 << "easy, medium or hard";
        QTest::newRow("operand") << "generate out.sok" << 2 << "no further arguments";
    }

    static void theStatusTellsTheAnswer() {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QString, said);
        const Output output = Terminal().type(line, "RR\n");
        QCOMPARE(output.status, status);
        VERIFY_CONTAINS((status == 2 ? output.error : output.out).simplified(), said);
    }

    static void aGeneratedCollectionReadsBackWithItsSolutions() {
        const Terminal terminal;
        const Output output = terminal.type("generate --seed 7 --count 3 --difficulty easy");
        QCOMPARE(output.error, "");
        writeFile(terminal.folder.filePath("new.sok"), output.out.toUtf8());
        const Output verified = terminal.type("verify new.sok");
        QCOMPARE(verified.status, 0);
        QCOMPARE(verified.out.count("solved"), 3);
        VERIFY_CONTAINS(terminal.type("list new.sok").out.simplified(), "3 Seed 9");
    }

    static void aSeedGivesItsLevelWhereverItComesInARun() {
        const Terminal terminal;
        const QString alone = terminal.type("generate --seed 8 --difficulty easy --json").out;
        const QString run =
            terminal.type("generate --seed 7 --count 2 --difficulty easy --json").out;
        QCOMPARE(run.section('\n', 1).replace(R"("number":2)", R"("number":1)"), alone);
        QCOMPARE(QJsonDocument::fromJson(alone.toUtf8()).object().keys().join(' '),
                 "board box_changes box_lines lurd moves number par pushes seed");
    }

    static void solveGivesALineALevel() {
        const Terminal terminal;
        writeFile(terminal.folder.filePath("two.sok"),
                  "######\n#@ $.#\n######\n\n######\n#.@$ #\n######\n");
        Output output = terminal.type("solve two.sok --json");
        QCOMPARE(output.status, 1);
        QCOMPARE(output.out.remove(QRegularExpression(R"(,"seconds":[-.e\d]+)")).replace('"', '\''),
                 "{'lurd':'rR','moves':2,'number':1,'pushes':1,'reason':'','result':'solved'}\n"
                 "{'lurd':'','moves':0,'number':2,'pushes':0,'reason':'','result':'unsolvable'}\n");
        VERIFY_CONTAINS(output.error, "1 unsolvable");
    }

    static void interruptingSolveKeepsTheResultsSoFar() {
        const Terminal terminal;
        const QByteArray easy = "#####\n#@$.#\n#####\n\n";
        const QByteArray endless = QByteArray::fromStdString(stubbornLevel()) + '\n';
        writeFile(terminal.folder.filePath("long.sok"), easy + endless + easy);
        QProcess process;
        terminal.start(process, "solve long.sok --optimal --time-limit 999");
        QByteArray out;
        while (!out.contains("solved") && process.waitForReadyRead()) {
            out += process.readAll();
        }
        QVERIFY(pressCtrlC(process));
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 1);
        const QString all = QString(out + process.readAll()).simplified();
        VERIFY_CONTAINS(all, "1 solved 1 1");
        VERIFY_CONTAINS(all, "Solved 1 of 3");
        VERIFY_CONTAINS(all, "not tried");
    }

    static void convertingAFolderIntoItselfDoesNotReadTheOutput() {
        const Terminal terminal;
        writeFile(terminal.folder.filePath("more.sok"), "#######\n#@$  .#\n#######\n");
        QCOMPARE(terminal.type("convert . all.sok").status, 0);
        const QByteArray first = contentsOf(terminal.folder.filePath("all.sok"));
        for (const QString& name : {QString("./all.sok"), terminal.folder.filePath("all.sok")}) {
            QCOMPARE(terminal.type("convert . " + name).status, 0);
            QCOMPARE(contentsOf(terminal.folder.filePath("all.sok")), first);
        }
        QVERIFY(QFile::remove(terminal.folder.filePath("more.sok")));
        QCOMPARE(terminal.type("convert . all.sok").status, 2); // It now has that level alone.
        QCOMPARE(contentsOf(terminal.folder.filePath("all.sok")), first);
    }

    static void convertingAFolderDoesNotReplaceOneOfItsOwnFiles() {
        const Terminal terminal;
        const QByteArray level = "#######\n#@$  .#\n#######\n";
        writeFile(terminal.folder.filePath("more.sok"), level);
        const Output output = terminal.type("convert . more.sok");
        QCOMPARE(output.status, 2);
        VERIFY_CONTAINS(output.error, "write to another name");
        QCOMPARE(contentsOf(terminal.folder.filePath("more.sok")), level);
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
