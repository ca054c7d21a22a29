#include "games/duel/workshop/job_runner.h"

#include <QCoreApplication>

namespace quartet::duel {

void JobRunner::start(std::function<void(const std::stop_token&)> work) {
    cancel();
    job_ = std::make_unique<BackgroundJob>(
        [this, work = std::move(work)](const std::stop_token& stop) {
            work(stop);
            post([this] { cancel(); });
        });
    emit runningChanged();
}

void JobRunner::cancel() {
    if (job_) {
        job_.reset();
        QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
        emit runningChanged();
    }
}

void JobRunner::post(std::function<void()> report) {
    QMetaObject::invokeMethod(this, std::move(report), Qt::QueuedConnection);
}

} // namespace quartet::duel
