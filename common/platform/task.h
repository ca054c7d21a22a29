#pragma once

#include <QFuture>
#include <QObject>
#include <QPromise>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace quartet {

/// Runs one piece of work at a time in the background, and can cancel it.
///
/// All its work runs on one thread of its own. Qt paints with the global pool, which would have to
/// wait for a search, and a QProcess must stay on the thread that started it.
class Task : public QObject {
    Q_OBJECT

public:
    explicit Task(QObject* parent = nullptr);
    /// Cancels the work, and waits until it has noticed.
    ~Task() override;

    /// Cancels what is running, and calls `work(stop)` once that has ended.
    template <typename Work>
    auto start(Work work) {
        using Value = std::invoke_result_t<Work, const std::stop_token&>;
        const auto promise = std::make_shared<QPromise<Value>>();
        promise->start();
        launch([promise, work = std::move(work)](const std::stop_token& stop) mutable {
            if constexpr (std::is_void_v<Value>) {
                work(stop);
            } else {
                promise->addResult(work(stop));
            }
            promise->finish();
            return Report([] {});
        });
        return promise->future();
    }

    /// The same, and then calls `use` with the result on this thread, unless it is cancelled.
    template <typename Work, typename Use>
    void start(Work work, Use use) {
        launch([work = std::move(work), use = std::move(use)](const std::stop_token& stop) {
            return Report([use, result = work(stop)] { use(result); });
        });
    }

    /// Returns at once. Nothing more is heard of the work.
    void cancel();
    bool isRunning() const { return isRunning_; }

    using Report = std::function<void()>;
    /// For the work to call: runs `report` on the task's own thread, unless it is cancelled first.
    void post(const std::stop_token& stop, Report report);

signals:
    void runningChanged();

private:
    void launch(std::function<Report(const std::stop_token&)> work);
    void setRunning(bool isRunning);

    QThreadPool pool_;
    std::stop_source stop_;
    bool isRunning_ = false;
};

} // namespace quartet
