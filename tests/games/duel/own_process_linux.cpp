#include "tests/games/duel/own_process.h"

#include <csignal>
#include <ctime>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace quartet::testing {

int startChild(const std::string& script, const std::string& argument) {
    const pid_t child = fork();
    if (child == 0) {
        perform(script, argument);
        _exit(0);
    }
    return child;
}

void waitForChild(int id) {
    waitpid(id, nullptr, 0);
}

void breakAway() {
    signal(SIGTERM, SIG_IGN);
    setsid();
}

int ownId() {
    return getpid();
}

bool setUp() {
    return false;
}

void crash() {
    raise(SIGKILL);
}

std::chrono::milliseconds processorTime() {
    return std::chrono::milliseconds(std::clock() / (CLOCKS_PER_SEC / 1000));
}

/// The kernel does the filling, so that no sanitizer adds memory of its own.
bool hold(std::size_t bytes) {
    const auto map = [](std::size_t size, int flag) {
        return mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | flag, -1,
                    0) != MAP_FAILED;
    };
    return map(std::size_t{4} << 30U, MAP_NORESERVE) && map(bytes, MAP_POPULATE);
}

} // namespace quartet::testing
