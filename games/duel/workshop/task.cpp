#include "games/duel/workshop/task.h"

#include <QCoreApplication>

namespace quartet::duel {

void Task::start(std::function<void(const std::stop_token&)> work) {
    cancel();
    job_ = std::make_unique<BackgroundJob>(
        [this, work = std::move(work)](const std::stop_token& stop) {
            work(stop);
            post([this] { cancel(); });
        });
    emit runningChanged();
}

void Task::cancel() {
    if (job_) {
        job_.reset();
        QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
        emit runningChanged();
    }
}

void Task::post(std::function<void()> report) {
    QMetaObject::invokeMethod(this, std::move(report), Qt::QueuedConnection);
}

} // namespace quartet::duel
