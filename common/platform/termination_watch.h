#pragma once

#include <QObject>

#include <functional>

namespace quartet {

/// While one exists, SIGTERM, SIGINT and SIGHUP call `respond` from the event loop instead of
/// ending the process. There may be only one at a time. It acts only on Linux.
class TerminationWatch : public QObject {
public:
    explicit TerminationWatch(const std::function<void()>& respond);
    ~TerminationWatch() override;

private:
    /// Each takes back one thing that the constructor did; the last comes first.
    QList<std::function<void()>> undo_;
};

} // namespace quartet
