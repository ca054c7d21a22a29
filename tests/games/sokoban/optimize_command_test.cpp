#include "games/sokoban/formats/machine_marks.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/formats/writer.h"
#include "tests/games/sokoban/stubborn_level.h"
#include "tests/games/sokoban/terminal.h"
#include "tests/support/random_play.h"

#include <QDir>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

constexpr const char* room =
    "Room\n#######\n#     #\n#     #\n#@$ . #\n#     #\n#######\nA note\n\n"
    "Fewer moves\ndrUluRRurD\nBy Ann\n\n"
    "Fewer pushes\nudududududRR\n\n"
    "Half way\nR\n\n";

QString fieldsOf(const QJsonObject& line) {
    QStringList values;
    for (const QString name : {"result", "lurd", "moves", "pushes", "old_moves", "old_pushes"}) {
        values << line[name].toVariant().toString();
    }
    return values.join('|');
}

} // namespace

class OptimizeCommandTest : public QObject {
    Q_OBJECT

private slots:
    static void itStartsFromTheBestByItsObjective() {
        const Terminal terminal;
        writeFile(terminal.folder.filePath("room.sok"), room);
        const Output output = terminal.type("optimize room.sok --json --time-limit 99");
        QCOMPARE(output.status, 0);
        QCOMPARE(output.lines().first().keys().join(' '),
                 "lurd moves number old_moves old_pushes pushes result seconds");
        QCOMPARE(fieldsOf(output.lines().first()), "optimal|RR|2|2|10|4");
        VERIFY_CONTAINS(output.error, "Improved 1 of 1 (10 -> 2 moves, 4 -> 2 pushes)");
        VERIFY_CONTAINS(
            terminal.type("optimize room.sok --for pushes --time-limit 99").out.simplified(),
            "old_moves old_pushes seconds lurd 1 optimal 2 2 12 2");
    }

    static void aLevelWithoutASolutionIsANo() {
        const Terminal terminal;
        const Output output = terminal.type("optimize set.sok --json");
        QCOMPARE(output.status, 1);
        QCOMPARE(output.lines().size(), 3);
        QCOMPARE(fieldsOf(output.lines().last()), "no-solution||0|0|0|0");
        VERIFY_CONTAINS(output.error, "level 2 cannot be played");
    }

    static void mistakesAreRefusedBeforeAnyWork() {
        const Terminal terminal;
        QVERIFY(QDir(terminal.folder.path()).mkdir("folder.sok"));
        for (const QString line :
             {"optimize set.sok --for lines", "optimize set.sok --level 2",
              "optimize set.sok --out none/a.sok", "optimize set.sok --out a.png",
              "optimize set.sok --out=", "solve set.sok --out folder.sok",
              "solve set.sok --optimize 0"}) {
            const Output output = terminal.type(line);
            QVERIFY2(output.status == 2 && output.out.isEmpty() && !output.error.isEmpty(),
                     qPrintable(line));
        }
    }

    static void outAddsTheMachinesSolutionOnceAndLosesNothing() {
        const Terminal terminal;
        const QString path = terminal.folder.filePath("room.sok");
        writeFile(path, contentsOf(terminal.folder.filePath("set.sok")) + '\n' + room);
        Collection wanted = readCollectionAt(path);
        wanted.levels.last().solutions.append(
            {optimiserTitle(), {Direction::Right, Direction::Right}, 2, optimiserNote()});
        VERIFY_CONTAINS(terminal.type("optimize room.sok --time-limit 99 --out room.slc").error,
                        "only Quartet reads solutions from SLC");
        QCOMPARE(writeSok(readCollectionAt(terminal.folder.filePath("room.slc"))),
                 writeSok(wanted));
        for (int run = 0; run < 2; ++run) {
            terminal.type("optimize room.sok --time-limit 99 --out room.sok");
            QCOMPARE(contentsOf(path), writeSok(wanted));
        }
    }

    static void solveOptimisesAndWrites() {
        const Terminal terminal;
        // The fewest moves take more than the fewest pushes.
        writeFile(terminal.folder.filePath("two.sok"), "#########\n#       #\n# ##### #\n"
                                                       "# #   # #\n# # $   #\n#@  .   #\n"
                                                       "#########\n");
        const auto solve = [&](const QString& flags) {
            return terminal.type("solve two.sok --json " + flags).lines().value(0);
        };
        const QJsonObject fewestPushes = solve("--optimal --optimize 99");
        QCOMPARE(fewestPushes["pushes"], solve("--optimal")["pushes"]);
        const QJsonObject best = solve("--optimize 99 --out two.sok");
        QVERIFY(best["moves"].toInt() <= fewestPushes["moves"].toInt());
        solve("--optimize 99 --out two.sok");
        const Entry level = readCollectionAt(terminal.folder.filePath("two.sok")).levels.first();
        QCOMPARE(level.solutions.size(), 1);
        QCOMPARE(level.blocksToWrite().first(),
                 Snapshot(Solution::solverTitle(), best["lurd"].toString(),
                          "Solver: Quartet\nOptimizer: Quartet"));
    }

    static void aSignalStillWritesWhatIsFinished() {
        QList<std::function<void(QProcess&)>> endings{&pressCtrlC};
#ifdef Q_OS_UNIX // On Windows this only closes windows.
        endings << &QProcess::terminate;
#endif
        for (const auto& end : std::as_const(endings)) {
            const Terminal terminal;
            writeFile(terminal.folder.filePath("long.sok"),
                      "#####\n#@$.#\n#####\n\n" + QByteArray::fromStdString(stubbornLevel()));
            QProcess process;
            terminal.start(process, "solve long.sok --json --optimal --time-limit 999 --out a.sok");
            QVERIFY(process.waitForReadyRead(programPatienceMs));
            end(process);
            QCOMPARE(outputOf(process).status, 1);
            const Collection written = readCollectionAt(terminal.folder.filePath("a.sok"));
            QCOMPARE(written.levels.size(), 2);
            QCOMPARE(written.levels.first().solutions.size(), 1);
        }
    }
};

QTEST_GUILESS_MAIN(OptimizeCommandTest)
#include "optimize_command_test.moc"
