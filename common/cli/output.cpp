#include "common/cli/output.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace quartet::cli {

void print(const QString& text) {
    const std::string bytes = text.toStdString();
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() &&
        std::fflush(stdout) == 0) {
        return;
    }
    const int cause = errno;
    if (cause == EPIPE) {
        throw OutputClosed();
    }
    throw std::system_error(cause, std::generic_category(), "cannot write the output");
}

} // namespace quartet::cli
