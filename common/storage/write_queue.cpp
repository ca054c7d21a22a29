#include "common/storage/write_queue.h"

namespace quartet {

using namespace std::chrono_literals;

WriteQueue::WriteQueue(DatabaseRecovery& database) : database_(database) {
    retry_.setSingleShot(true);
    retry_.setInterval(2s);
    // Reads queue behind a retry, so it must not wait long for a lock.
    retry_.callOnTimeout([this] { flush(100ms); });
}

void WriteQueue::add(Write write) {
    const bool isHeldUp = !waiting_.empty();
    if (isHeldUp && !write.subject.isEmpty() && waiting_.back().subject == write.subject) {
        waiting_.pop_back();
    }
    waiting_.push_back(std::move(write));
    if (!isHeldUp) {
        flush();
    }
}

bool WriteQueue::flush(std::chrono::milliseconds patience) {
    for (; !waiting_.empty(); waiting_.pop_front()) {
        if (database_.write(waiting_.front().work, patience) ==
            DatabaseRecovery::Attempt::Postponed) {
            retry_.start();
            return false;
        }
    }
    return true;
}

} // namespace quartet
