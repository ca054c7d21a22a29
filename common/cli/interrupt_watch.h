#pragma once

#include <QtGlobal>

namespace quartet::cli {

/// While one exists, Ctrl+C or a request to terminate is only noted, so that a long command can
/// finish in good order.
class InterruptWatch {
public:
    InterruptWatch();
    ~InterruptWatch();
    Q_DISABLE_COPY_MOVE(InterruptWatch)

    static bool wasInterrupted();

private:
    using Handler = void (*)(int);

    Handler onInterrupt_;
    Handler onTerminate_;
};

} // namespace quartet::cli
