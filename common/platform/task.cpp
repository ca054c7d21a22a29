#include "common/platform/task.h"

namespace quartet {

Task::Task(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
    pool_.setExpiryTimeout(-1);
}

Task::~Task() {
    stop_.request_stop();
    pool_.waitForDone();
}

void Task::launch(std::function<Report(const std::stop_token&)> work) {
    std::exchange(stop_, {}).request_stop();
    pool_.start([this, work = std::move(work), stop = stop_.get_token()] {
        post(stop, [this, conclude = work(stop)] {
            setRunning(false);
            conclude();
        });
    });
    setRunning(true);
}

void Task::cancel() {
    stop_.request_stop();
    setRunning(false);
}

void Task::post(const std::stop_token& stop, Report report) {
    QMetaObject::invokeMethod(
        this,
        [stop, report = std::move(report)] {
            if (!stop.stop_requested()) {
                report();
            }
        },
        Qt::QueuedConnection);
}

void Task::setRunning(bool isRunning) {
    if (std::exchange(isRunning_, isRunning) != isRunning) {
        emit runningChanged();
    }
}

} // namespace quartet
