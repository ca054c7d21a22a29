#include "common/platform/termination_watch.h"

#include <QCoreApplication>

#include <array>
#include <atomic>
#include <csignal>

namespace quartet {
namespace {

#ifdef SIGHUP
constexpr std::array windowSignals{SIGINT, SIGTERM, SIGHUP};
#else
constexpr std::array windowSignals{SIGINT, SIGTERM};
#endif

struct Request {
    /// An int, because the system can wait on one and wake it without a lock, as a handler must.
    std::atomic<int> isMade{0};
    std::atomic<qint64> process{0};

    void make() {
        isMade = 1;
        isMade.notify_one();
    }
};

/// A signal handler has no object to report to.
Request& request() {
    static constinit Request only;
    return only;
}

void handleSignal(int number) {
    if (QCoreApplication::applicationPid() == request().process) {
        request().make();
    } else {
        // A child inherits the handler, but a signal to it is not meant for its parent.
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

} // namespace

TerminationWatch::TerminationWatch() {
    catchSignal(SIGINT);
    catchSignal(SIGTERM);
}

TerminationWatch::TerminationWatch(const std::function<void()>& respond)
    : waiter_([this, respond] {
          // Posting an event takes a lock, so the handler cannot do it.
          request().isMade.wait(0);
          QMetaObject::invokeMethod(this, respond, Qt::QueuedConnection);
      }) {
    for (const int number : windowSignals) {
        if (catchSignal(number) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

TerminationWatch::~TerminationWatch() {
    for (const auto& [number, handler] : formerHandlers_) {
        std::signal(number, handler);
    }
    if (waiter_.joinable()) {
        request().make(); // The call that the waiter then posts is discarded with this object.
        waiter_.join();
    }
    request().isMade = 0;
}

bool TerminationWatch::isRequested() {
    return request().isMade != 0;
}

TerminationWatch::Handler TerminationWatch::catchSignal(int number) {
    request().process = QCoreApplication::applicationPid();
    return formerHandlers_[number] = std::signal(number, handleSignal);
}

} // namespace quartet
