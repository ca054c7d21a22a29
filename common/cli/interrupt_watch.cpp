#include "common/cli/interrupt_watch.h"

#include <atomic>
#include <csignal>

namespace quartet::cli {
namespace {

/// A signal handler has no object to report to.
std::atomic<bool>& flag() {
    static constinit std::atomic<bool> isSet{false};
    return isSet;
}

void note(int /*signal*/) {
    flag() = true;
}

} // namespace

InterruptWatch::InterruptWatch()
    : onInterrupt_(std::signal(SIGINT, note)), onTerminate_(std::signal(SIGTERM, note)) {}

InterruptWatch::~InterruptWatch() {
    std::signal(SIGINT, onInterrupt_);
    std::signal(SIGTERM, onTerminate_);
    flag() = false;
}

bool InterruptWatch::wasInterrupted() {
    return flag();
}

} // namespace quartet::cli
