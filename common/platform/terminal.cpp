#include "common/platform/terminal.h"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace quartet::cli {

bool errorsGoToTerminal() {
    return isatty(fileno(stderr)) != 0;
}

} // namespace quartet::cli
