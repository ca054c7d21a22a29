#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <thread>

namespace quartet {

/// While one exists, a signal to terminate does not end the process, which can then finish in good
/// order. There may be only one at a time.
class TerminationWatch : public QObject {
public:
    /// For a command that polls isRequested(). It catches SIGINT and SIGTERM.
    TerminationWatch();
    /// For a window: calls `respond` once, from the event loop. It catches SIGHUP too, but no
    /// signal that the process was told to ignore, as by nohup.
    explicit TerminationWatch(const std::function<void()>& respond);
    ~TerminationWatch() override;

    static bool isRequested();

private:
    using Handler = void (*)(int);

    /// Returns the former handler.
    Handler catchSignal(int number);

    std::map<int, Handler> formerHandlers_;
    std::thread waiter_;
};

} // namespace quartet
