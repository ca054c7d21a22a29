// Sends random events to the real window, and fails on any warning from Qt.

#include "tests/monkey/diary.h"
#include "tests/monkey/monkey.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QThread>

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
    // The offscreen platform has no window manager to ask, and a pointer may well leave a window.
    const bool isAboutTheRig =
        text.startsWith("This plugin does not support") || text.startsWith("Mouse event at");
    if (type != QtDebugMsg && type != QtInfoMsg && !isAboutTheRig) {
        ++warnings();
        std::cerr << "Warning: " << qPrintable(text) << '\n';
    }
}

/// Qt runs a few menus of its own, such as a scroll bar's, in a loop that the monkey cannot act in.
void leaveNestedLoop() {
    QWidget* popup = QApplication::activePopupWidget();
    if (popup != nullptr && QThread::currentThread()->loopLevel() > 0) {
        popup->close();
    }
}

bool roam(Cage& cage, int events, std::uint64_t seed, bool traces) {
    WindowRig rig(cage.dataFolder());
    rig.window().resize(rig.window().minimumSize());
    Monkey monkey(rig, cage, seed);
    Diary diary;
    QTimer rescue;
    QObject::connect(&rescue, &QTimer::timeout, leaveNestedLoop);
    rescue.start(20ms);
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
