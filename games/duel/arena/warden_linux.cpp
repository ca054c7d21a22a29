// duel-warden PARENT MIB PROGRAM [ARGUMENT...] runs a bot, and sees that nothing of it is left.
//
// A process group is not enough to hold a bot: a child can leave it, and nobody is there to signal
// it once Quartet has been killed. So the warden stands between the two. The kernel hands it every
// orphan below it, and sends it SIGTERM when Quartet has gone. On that signal, or when the bot
// ends, it kills all that remains.
//
// It also does so when they hold more than MIB of memory together, unless that is 0. It measures
// this, also between turns, since a limit on address space would keep a JVM from starting, and a
// control group is not for every user to make.

#include "games/duel/arena/warden_linux.h"

#include "common/core/parse_number.h"
#include "games/duel/arena/process_census_linux.h"

#include <csignal>
#include <cstdio>
#include <functional>
#include <numeric>
#include <span>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace quartet::duel {
namespace {

constexpr int cannotRunStatus = 127;

/// A child's id cannot pass to another process until it is waited for, so no stranger is ever hit.
bool killChildren() {
    bool hasKilled = false;
    for (const ProcessCensus::Process& process : ProcessCensus(getpid()).take()) {
        if (process.parent == getpid() && kill(process.id, SIGKILL) == 0) {
            hasKilled = true;
        }
    }
    return hasKilled;
}

/// Each child that dies leaves its own children to the warden, until there are none.
void killOrphans() {
    while (true) {
        const pid_t ended = waitpid(-1, nullptr, WNOHANG);
        if (ended < 0 || (ended == 0 && (!killChildren() || wait(nullptr) < 0))) {
            return;
        }
    }
}

bool holdsMoreThan(std::int64_t bytes, std::vector<ProcessCensus::Process> tree) {
    std::erase_if(tree, [](const auto& process) { return process.id == getpid(); });
    const auto sumOf = [&](auto measure) {
        return std::transform_reduce(tree.begin(), tree.end(), std::int64_t{0}, std::plus(),
                                     measure);
    };
    return sumOf(std::mem_fn(&ProcessCensus::Process::resident)) > bytes &&
           sumOf(ProcessCensus::memoryOf) > bytes;
}

enum class Ending { Usual, OutOfMemory };

/// Returns when the bot has ended or is to be ended. It is not waited for, so its id stays taken.
Ending awaitEnd(pid_t bot, const sigset_t& awaited, std::int64_t memoryLimit) {
    constexpr timespec betweenMeasurements{.tv_sec = 0, .tv_nsec = 25'000'000};
    ProcessCensus census(getpid());
    while (true) {
        const int received = sigtimedwait(&awaited, nullptr, &betweenMeasurements);
        if (received == pauseSignal || received == resumeSignal) {
            killpg(bot, received == pauseSignal ? SIGSTOP : SIGCONT);
        } else if (received > 0 && received != SIGCHLD) {
            return Ending::Usual;
        }
        siginfo_t ended{};
        waitid(P_PID, static_cast<id_t>(bot), &ended, WEXITED | WNOHANG | WNOWAIT);
        if (ended.si_pid == bot) {
            return Ending::Usual;
        }
        if (memoryLimit > 0 && holdsMoreThan(memoryLimit, census.take())) {
            return Ending::OutOfMemory;
        }
    }
}

int endBy(int signalNumber) {
    prctl(PR_SET_DUMPABLE, 0);
    signal(signalNumber, SIG_DFL);
    raise(signalNumber);
    return EXIT_FAILURE;
}

/// Ends as the bot did, since Quartet takes the warden for the bot.
int endLike(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : endBy(WTERMSIG(status));
}

int guard(std::span<char*> command, pid_t quartet, std::int64_t memoryLimit) {
    sigset_t awaited;
    sigset_t original;
    sigemptyset(&awaited);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP, pauseSignal, resumeSignal}) {
        sigaddset(&awaited, number);
    }
    sigprocmask(SIG_BLOCK, &awaited, &original);
    signal(SIGCHLD, SIG_DFL);
    // A signal to Quartet's whole process group must leave the warden to clean up.
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != quartet) {
        return cannotRunStatus;
    }

    const pid_t bot = fork();
    if (bot == 0) {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        sigprocmask(SIG_SETMASK, &original, nullptr);
        // Not execvp(), which would hand a file that is no program to a shell.
        execv(command.front(), command.data());
    }
    if (bot <= 1) {
        std::perror(command.front());
        return cannotRunStatus;
    }
    // The bot makes this group too; whichever is first, it exists before it is signalled.
    setpgid(bot, bot);
    const Ending ending = awaitEnd(bot, awaited, memoryLimit);
    killpg(bot, SIGKILL);
    kill(bot, SIGKILL);
    int status = 0;
    waitpid(bot, &status, 0);
    killOrphans();
    sigprocmask(SIG_SETMASK, &original, nullptr);
    return ending == Ending::OutOfMemory ? endBy(outOfMemorySignal()) : endLike(status);
}

} // namespace
} // namespace quartet::duel

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const auto parent = argc > 3 ? quartet::parseNumber<pid_t>(arguments[1]) : std::nullopt;
    const auto mebibytes = parent ? quartet::parseNumber<int>(arguments[2]) : std::nullopt;
    if (!parent || !mebibytes) {
        std::fputs("Quartet starts this program itself, to run a Duel bot.\n", stderr);
        return EXIT_FAILURE;
    }
    return quartet::duel::guard(arguments.subspan(3), *parent, std::int64_t{*mebibytes} << 20);
}
