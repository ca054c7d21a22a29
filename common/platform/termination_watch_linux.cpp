#include "common/platform/termination_watch.h"

#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace quartet {

namespace {

struct Bell {
    std::atomic<int> pipe{-1};
    std::atomic<pid_t> process{0};
};

/// A signal handler has no object to report to.
Bell& bell() {
    static constinit Bell only;
    return only;
}

void ring(int number) {
    // A child inherits the handler, but a signal to it is not meant for the window.
    if (getpid() != bell().process) {
        std::signal(number, SIG_DFL);
        std::raise(number);
        return;
    }
    const int interrupted = errno;
    [[maybe_unused]] const ssize_t written = write(bell().pipe, "!", 1);
    errno = interrupted;
}

} // namespace

TerminationWatch::TerminationWatch(const std::function<void()>& respond) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
        undo_.prepend([end] { close(end); });
    }
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, this);
    undo_.prepend([notifier] { notifier->setEnabled(false); });
    connect(notifier, &QSocketNotifier::activated, this, [notifier, respond] {
        notifier->setEnabled(false);
        respond();
    });
    bell().pipe = ends[1];
    bell().process = getpid();
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        const auto former = std::signal(number, ring);
        undo_.prepend([=] { std::signal(number, former); });
        if (former == SIG_IGN) {
            std::signal(number, SIG_IGN); // As under nohup.
        }
    }
}

TerminationWatch::~TerminationWatch() {
    for (const auto& step : std::as_const(undo_)) {
        step();
    }
}

} // namespace quartet
