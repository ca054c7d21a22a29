#pragma once

#include "games/duel/arena/background_job.h"

#include <QObject>

namespace quartet::duel {

/// Runs one job at a time for a widget, and carries its reports back to the widget's thread.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Cancels the job before it.
    void start(std::function<void(const std::stop_token&)> work);
    /// No report of the job's arrives after this.
    void cancel();
    bool isRunning() const { return job_ != nullptr; }

    /// For the job to call: runs `report` on the widget's thread.
    void post(std::function<void()> report);

signals:
    void runningChanged();

private:
    std::unique_ptr<BackgroundJob> job_;
};

} // namespace quartet::duel
