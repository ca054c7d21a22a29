// Prints whether saving delays a frame in any game, or with --hour the memory
// over an hour of autopilot.
#include "common/storage/database.h"
#include "games/snake/ui/pilot.h"
#include "tests/support/stores.h"
#include "tests/support/window_rig.h"

#include <QApplication>
#include <QElapsedTimer>

#include <thread>

using namespace quartet;
using namespace quartet::testing;

namespace {

constexpr Duration frame = 16ms;

void startAutopilotFlatOut(WindowRig& rig) {
    rig.play(Setup{{"snake", "walls", Difficulty::Medium, "30x30"}});
    rig.press(Qt::Key_T);
    for (int press = 0; press < snake::Pilot::topSpeed; ++press) {
        rig.press(Qt::Key_Plus);
    }
}

void start(WindowRig& rig, const std::string& game) {
    if (game == "snake") {
        startAutopilotFlatOut(rig);
        return;
    }
    Setup setup{rig.module(game).rules().defaultCategory()};
    if (game == "duel") {
        setup.participants = {builtIn("medium"), builtIn("medium")};
    }
    rig.play(setup);
    rig.press(Qt::Key_Space);
    rig.wait(PlayController::countdownLength + frame);
}

/// Four seconds in real time, and so several saves.
QString timeFrames(WindowRig& rig, const std::string& game) {
    QList<double> times;
    for (int count = 0; count == 0 || (count < 250 && rig.phase() != Phase::Over); ++count) {
        const auto due = std::chrono::steady_clock::now() + frame;
        QElapsedTimer timer;
        timer.start();
        if (game == "sokoban" && count % 10 == 0) {
            rig.press(count % 20 == 0 ? Direction::Up : Direction::Down);
        }
        rig.wait(frame, frame);
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
        std::this_thread::sleep_until(due);
    }
    std::ranges::sort(times);
    return QString::asprintf("median %4.1f ms, slowest %4.1f ms", times[times.size() / 2],
                             times.last());
}

QString timeGame(const std::string& game, bool isLocked) {
    WindowRig rig;
    rig.window().resize(1100, 760);
    start(rig, game);
    if (!isLocked) {
        return timeFrames(rig, game);
    }
    QString times;
    Database rival(rig.store().folder().databaseFile());
    rival.transaction([&] { times = timeFrames(rig, game); });
    return times;
}

void measureSaving() {
    QTextStream(stdout)
        << "A frame at 1100x760, with the database free and then locked by another writer\n";
    for (const std::string game : {"snake", "duel", "fish", "sokoban"}) {
        const QString whenFree = timeGame(game, false);
        const QString whenLocked = timeGame(game, true);
        QTextStream(stdout) << QString("  %1 %2; %3\n")
                                   .arg(QString::fromStdString(game), -8)
                                   .arg(whenFree, whenLocked);
    }
}

QString residentMemory() {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly)) {
        return "not known on this system";
    }
    const QString line = QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0);
    return QString("%1 MiB").arg(line.toDouble() / 1024, 0, 'f', 1);
}

void measureAnHour() {
    QTextStream(stdout) << "Resident memory, with the autopilot at 1,000 steps a second on 30x30\n";
    WindowRig rig;
    rig.window().resize(1100, 760);
    startAutopilotFlatOut(rig);
    int games = 0;
    for (int tenth = 1; tenth <= 36'000; ++tenth) {
        rig.wait(100ms, frame);
        if (rig.phase() == Phase::Over) {
            ++games;
            rig.waitForResult();
            rig.press(Qt::Key_Escape);
            startAutopilotFlatOut(rig);
        }
        if (tenth % 6000 == 0) {
            QTextStream(stdout) << QString("  %1 minutes, %2 games: %3\n")
                                       .arg(tenth / 600)
                                       .arg(games)
                                       .arg(residentMemory());
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    try {
        if (QApplication::arguments().contains("--hour")) {
            measureAnHour();
        } else {
            measureSaving();
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
