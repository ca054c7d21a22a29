#include "common/platform/terminal.h"

#include <csignal>
#include <cwchar>
#include <poll.h>
#include <unistd.h>

namespace quartet::cli {

int columnsOf(char32_t character) {
    // Qt has chosen a UTF-8 locale. What is newer than the C library is most likely narrow.
    const int columns = wcwidth(static_cast<wchar_t>(character));
    return columns < 0 ? 1 : columns;
}

void surviveClosedPipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

bool outputHasNoReader() {
    pollfd output{.fd = STDOUT_FILENO, .events = 0, .revents = 0};
    return poll(&output, 1, 0) > 0 && (output.revents & POLLERR) != 0;
}

void endAsByClosedPipe() {
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
}

} // namespace quartet::cli
