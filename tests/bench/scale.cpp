// Prints how long the real window takes to answer when boards, histories and lists are huge.
// Usage: bench_scale [LARGE_LEVEL_FILE LONG_COLLECTION_FILE]. Without files it makes its own.
//        bench_scale --fill DATA_FOLDER
//        bench_scale --medals RESULTS
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/levels/library.h"
#include "games/sokoban/levels/solutions.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/play/view.h"
#include "tests/support/files.h"
#include "tests/support/stored_folder.h"
#include "tests/support/stores.h"
#include "tests/support/version1_database.h"
#include "tests/support/window_rig.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>

using namespace quartet;
using namespace quartet::testing;

namespace {

/// Times `act` together with the repainting that it causes.
void measure(WindowRig& rig, const QString& name, int rounds, const std::function<void(int)>& act) {
    QList<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        act(round);
        rig.settle();
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    QTextStream(stdout) << QString::asprintf("  %-56s median %6.1f ms, slowest %6.1f ms\n",
                                             qPrintable(name), times[rounds / 2], times.last());
}

/// 200 x 200, with 11,048 crates of which none is stuck.
QByteArray largeLevel() {
    constexpr int side = 200;
    QByteArrayList rows(side, '#' + QByteArray(side - 2, ' ') + '#');
    rows.first() = rows.last() = QByteArray(side, '#');
    int crates = 11'048;
    for (int y = 4; y < side - 2; y += 2) {
        for (int x = 2; x < side - 2 && crates > 0; ++x) {
            if (x % 3 != 1) {
                rows[y][x] = '$';
                rows[y + 1][x] = '.';
                --crates;
            }
        }
    }
    rows[1][1] = '@';
    return rows.join('\n');
}

/// Each level is a bundled one, made different by a stone outside its walls.
QByteArray longCollection(int count, int first = 0) {
    static const QList<sokoban::Level> levels = sokoban::bundledLevels();
    QByteArray text;
    for (int number = first; number < first + count; ++number) {
        const auto variant = static_cast<int>(number / levels.size());
        const sokoban::Level& level = levels[number % levels.size()];
        text += QByteArray::fromStdString(level.board.toText()) +
                QByteArray(1 + variant % 21, '#') + '\n' + QByteArray(1 + variant / 21, '#') +
                "\nTitle: Room " + QByteArray::number(number) + "\nAuthor: Maker " +
                QByteArray::number(number % 300) + '\n' + level.tip.toUtf8() + "\n\nSolution\n" +
                sokoban::lettersOf(level.solution).toLatin1() + "\n\n";
    }
    return text;
}

/// Keeps walking on, and so scrolling, for as long as the way is free.
void measureKeys(WindowRig& rig, const char* name) {
    Direction way = Direction::Right;
    measure(rig, name, 200, [&](int) {
        rig.press(way);
        if (rig.get<sokoban::View>().game().lastEvent().kind == sokoban::Event::Kind::Blocked) {
            way = clockwise(way);
        }
    });
}

void measureLargeLevel(WindowRig& rig, const QString& path) {
    measure(rig, "200x200 level: open", 1, [&](int) { rig.window().open(path); });
    measureKeys(rig, "200x200 level: a key, zoomed in");
    rig.press(Qt::Key_0);
    measureKeys(rig, "200x200 level: a key, all in view");
}

void measureLongHistory(WindowRig& rig, std::size_t moves) {
    const QString name = QString("%1 moves: ").arg(moves);
    std::vector<Direction> path;
    while (path.size() < moves) {
        path.insert(path.end(), {Direction::Up, Direction::Down});
    }
    const Setup setup = sokoban::setupFor(sokoban::bundledLevels().first().board, Difficulty::Easy);
    TestSaves(rig.store(), sokoban::rules()).save(sokoban::replayOf(setup, path));
    rig.store().problem(); // Waits for the write.
    measure(rig, name + "resume", 1, [&](int) { rig.play(setup); });
    measure(rig, name + "a key", 200, [&](int round) {
        rig.press(round % 2 == 0 ? Direction::Up : Direction::Down);
        rig.wait(30ms, 30ms);
    });
    auto& slider = rig.get<QSlider>();
    measure(rig, name + "slider from end to end", 20,
            [&](int round) { slider.setValue(round % 2 == 0 ? 0 : slider.maximum()); });
}

/// Every level has a solution, which the player claims.
void measureLibrary(int collections, int levels) {
    const QString name = QString("%1 collections, %2 levels: ").arg(collections).arg(levels);
    const QTemporaryDir files;
    for (int number = 0; number < collections; ++number) {
        const int first = number * levels / collections;
        writeFile(files.filePath(QString("Set %1.sok").arg(number)),
                  longCollection((number + 1) * levels / collections - first, first));
    }
    WindowRig rig;
    const auto restart = [&] {
        rig.reopen();
        rig.window().resize(1100, 760);
        rig.settle();
    };
    for (const char* what : {"import", "import again"}) {
        restart();
        measure(rig, name + what, 1, [&](int) { rig.window().open(files.path()); });
    }
    rig.click("The solutions in these files are my own");
    measure(rig, name + "claim the solutions", 1, [&](int) { rig.click("Done"); });
    restart();
    rig.window().askForMode(rig.module("sokoban"));
    rig.settle();
    measure(rig, name + "open the library", 1, [&](int) { rig.click("Library and editor…"); });
    measure(rig, name + "show all", 1, [&](int) { rig.get<QListWidget>().setCurrentRow(0); });
    rig.press(Qt::Key_F, Qt::ControlModifier);
    const QString words = "room 4321";
    measure(rig, name + "search all, a key", static_cast<int>(words.size()),
            [&](int round) { WindowRig::type(words.mid(round, 1)); });
    rig.get<QLineEdit>().clear();
    rig.click("Filter");
    rig.get<QComboBox>("Order").setFocus();
    measure(rig, name + "sort all", 4, [&](int) { rig.press(Qt::Key_Down); });
}

void storeMatches(Store& store, int count) {
    const Replay match = duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Lost);
    for (; count > 0; --count) {
        addDuel(store, match);
    }
}

/// With 100,000 results and 50,000 levels.
void fill(const DataFolder& folder) {
    constexpr int collections = 500;
    constexpr int levels = 100;
    Store store(folder, suiteSchema());
    storeMatches(store, 100'000);
    sokoban::Library library(folder);
    for (int number = 0; number < collections; ++number) {
        library.importText(QString::fromUtf8(longCollection(levels, number * levels)));
    }
}

void measureManyMatches(WindowRig& rig, int count) {
    const QString name = QString("%1 matches: ").arg(count);
    storeMatches(rig.store(), count);
    rig.reopen();
    measure(rig, name + "open the list", 1, [&](int) { rig.click("Matches"); });
    QScrollBar* bar = rig.get<QTableView>().verticalScrollBar();
    measure(rig, name + "scroll", 200, [&](int round) { bar->setValue(round * 60); });
    measure(rig, name + "drag the scroll bar", 200,
            [&](int round) { bar->setValue(bar->maximum() / 200 * round); });
}

/// The results are copies of one game of every mode.
void measureUpgrade(WindowRig& rig, int count) {
    const QString name = QString("%1 results of version 1: ").arg(count);
    const StoredFolder folder("modes");
    growVersion1Database(folder.databaseFile(), count);
    measure(rig, name + "upgrade", 1,
            [&](int) { Store({folder.path()}, suiteSchema()).opening().waitForFinished(); });
    std::unique_ptr<WindowRig> upgraded;
    measure(rig, name + "Home", 3, [&](int) {
        upgraded.reset();
        upgraded = std::make_unique<WindowRig>(folder.path());
    });
    measure(*upgraded, name + "Leaderboard", 1, [&](int) { upgraded->click("Leaderboard"); });
    const auto measureFilter = [&](const char* page, const char* filter) {
        upgraded->get<QComboBox>(filter).setFocus();
        measure(*upgraded, name + page + ", by " + filter, 5,
                [&](int round) { upgraded->press(round % 2 == 0 ? Qt::Key_Down : Qt::Key_Up); });
    };
    measureFilter("Leaderboard", "Mode");
    measureFilter("Leaderboard", "Player");
    measure(*upgraded, name + "Matches", 1,
            [&](int) { upgraded->press(Qt::Key_3, Qt::ControlModifier); });
    for (const char* filter : {"Game", "Mode", "Player"}) {
        measureFilter("Matches", filter);
    }
    measure(*upgraded, name + "My profile", 1,
            [&](int) { upgraded->press(Qt::Key_6, Qt::ControlModifier); });
}

/// The results are copies of one game of every mode, which is replayed each time.
void measureMedals(int count) {
    const QString name = QString("%1 results of version 1: ").arg(count);
    const StoredFolder folder("modes");
    growVersion1Database(folder.databaseFile(), count);
    WindowRig rig(folder.path());
    const auto openProfile = [&](int) { rig.triggerMenuEntry("My profile"); };
    const auto finishCounting = [&](int) {
        while (rig.texts().contains("Counting medals")) {
            QTest::qWait(20);
        }
    };
    measure(rig, name + "My profile", 1, openProfile);
    measure(rig, name + "another game while counting", 6,
            [&](int round) { rig.press(round < 3 ? Qt::Key_Right : Qt::Key_Left); });
    measure(rig, name + "the first count", 1, finishCounting);
    rig.click("Home");
    openProfile(0);
    measure(rig, name + "a later count", 1, finishCounting);
}

/// At a tenth of the size first, to show how the times grow.
void measureAll(const QStringList& files) {
    const QTemporaryDir folder;
    const bool hasFiles = files.size() == 2;
    QTextStream(stdout) << "Answer and repaint at 1100x760\n";
    measureLibrary(550, 45'000);
    for (const int tenths : {1, 10}) {
        WindowRig rig;
        rig.window().resize(1100, 760);
        rig.settle();
        const bool isWhole = tenths == 10;
        const int levels = 1911 * tenths / 10;
        writeFile(folder.filePath("long.sok"), longCollection(levels));
        measure(rig, QString("%1 levels: import and show thumbnails").arg(levels), 1, [&](int) {
            rig.window().open(hasFiles && isWhole ? files[1] : folder.filePath("long.sok"));
        });
        if (isWhole) {
            writeFile(folder.filePath("large.xsb"), largeLevel());
            measureLargeLevel(rig, hasFiles ? files[0] : folder.filePath("large.xsb"));
        }
        measureLongHistory(rig, 50'000 * static_cast<std::size_t>(tenths));
        measureManyMatches(rig, 10'000 * tenths);
        measureUpgrade(rig, 10'000 * tenths);
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    try {
        const QStringList arguments = QApplication::arguments().mid(1);
        if (arguments.size() == 2 && arguments[0] == "--fill") {
            fill(DataFolder{arguments[1]});
        } else if (arguments.size() == 2 && arguments[0] == "--medals") {
            measureMedals(arguments[1].toInt());
        } else {
            measureAll(arguments);
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
