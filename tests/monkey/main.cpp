// Sends random events to the real window, and fails on any warning from Qt.

#include "tests/monkey/diary.h"
#include "tests/monkey/monkey.h"

#include <QApplication>
#include <QCommandLineParser>

#include <atomic>
#include <iostream>

namespace {

using namespace quartet::testing;

/// A run as long as this must have been everywhere.
constexpr int thoroughRun = 100'000;

std::atomic<int>& warnings() {
    static std::atomic<int> count = 0;
    return count;
}

void countWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    // That is the offscreen platform, which has no window manager to ask.
    if (type != QtDebugMsg && type != QtInfoMsg &&
        !text.startsWith("This plugin does not support")) {
        ++warnings();
        std::cerr << "Warning: " << qPrintable(text) << '\n';
    }
}

bool roam(Cage& cage, int events, std::uint64_t seed, bool traces) {
    WindowRig rig(cage.dataFolder());
    rig.window().resize(rig.window().minimumSize());
    Monkey monkey(rig, cage, seed);
    Diary diary;
    for (int event = 1; event <= events; ++event) {
        diary.note(rig);
        const int warningsBefore = warnings();
        const QString deed = monkey.act();
        if (traces || warnings() > warningsBefore || event % 5000 == 0) {
            std::cerr << "Event " << event << ": " << qPrintable(deed) << '\n';
        }
    }
    diary.print();
    const QStringList missed = diary.placesMissed();
    std::cout << "Not reached: " << qPrintable(missed.isEmpty() ? "nothing" : missed.join(", "))
              << '\n';
    return missed.isEmpty() || events < thoroughRun;
}

} // namespace

int main(int argc, char** argv) {
    QCommandLineParser flags;
    flags.addOptions({{"events", "How many to send.", "N", QString::number(thoroughRun)},
                      {"seed", "Which ones.", "N", "1"},
                      {"trace", "Print each."}});
    const bool isUnderstood = flags.parse(QStringList(argv, argv + argc));
    const int events = flags.value("events").toInt();
    const std::uint64_t seed = flags.value("seed").toULongLong();
    if (!isUnderstood || events <= 0) {
        std::cerr << "Usage: monkey [--events N] [--seed N] [--trace]\n";
        return 2;
    }

    Cage cage(seed);
    qInstallMessageHandler(countWarning);
    const QApplication application(argc, argv);
    cage.lock();
    const bool wasThorough = roam(cage, events, seed, flags.isSet("trace"));
    std::cout << events << " events from seed " << seed << ", " << warnings() << " warnings\n";
    return wasThorough && warnings() == 0 ? 0 : 1;
}
