#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <stop_token>

namespace quartet::duel {

/// Work on a thread of its own, which is asked to stop and waited for when the job goes.
/// Like std::jthread, but with a QThread, which a QProcess needs around it.
class BackgroundJob {
public:
    explicit BackgroundJob(std::function<void(const std::stop_token&)> work)
        : thread_(QThread::create(std::move(work), stop_.get_token())) {
        thread_->start();
    }

    ~BackgroundJob() {
        cancel();
        thread_->wait();
    }

    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Returns at once.
    void cancel() { stop_.request_stop(); }

private:
    std::stop_source stop_;
    std::unique_ptr<QThread> thread_;
};

} // namespace quartet::duel
