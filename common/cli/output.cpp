#include "common/cli/output.h"

#include "common/platform/console.h"

namespace quartet::cli {

void print(const QString& text) {
    const std::error_code cause = console::write(console::Stream::Output, text);
    if (cause == std::errc::broken_pipe) {
        throw OutputClosed();
    }
    if (cause) {
        throw std::system_error(cause, "cannot write the output");
    }
}

void printAside(const QString& text) {
    std::ignore = console::write(console::Stream::Errors, text);
}

} // namespace quartet::cli
