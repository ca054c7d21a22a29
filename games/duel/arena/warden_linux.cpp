// duel-warden PARENT PROGRAM [ARGUMENT...] runs a bot, and sees that nothing of it is left behind.
//
// A process group is not enough to hold a bot: a child can leave it, and nobody is there to signal
// it once Quartet has been killed. So the warden stands between the two. The kernel hands it every
// orphan below it, and sends it SIGTERM when Quartet has gone. On that signal, or when the bot
// ends, it kills all that remains.

#include "common/core/parse_number.h"

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <span>
#include <sstream>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace quartet::duel {
namespace {

constexpr int cannotRunStatus = 127;

/// Reads "pid (name) state parent ..." from a process's folder in /proc.
pid_t parentOf(const std::filesystem::path& process) {
    std::string stat;
    std::getline(std::ifstream(process / "stat"), stat, '\0');
    std::istringstream afterName(stat.substr(stat.rfind(')') + 1));
    char state = 0;
    pid_t parent = 0;
    afterName >> state >> parent;
    return parent;
}

/// A child's id cannot pass to another process until it is waited for, so no stranger is ever hit.
bool killChildren() {
    bool hasKilled = false;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
         entry.increment(error)) {
        const pid_t pid = parseNumber<pid_t>(entry->path().filename().native()).value_or(0);
        if (pid > 1 && parentOf(entry->path()) == getpid() && kill(pid, SIGKILL) == 0) {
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

/// Returns when the bot has ended or is to be ended. It is not waited for, so its id stays taken.
void awaitEnd(pid_t bot, const sigset_t& awaited) {
    siginfo_t ended{};
    while (ended.si_pid != bot) {
        if (const int received = sigwaitinfo(&awaited, nullptr);
            received > 0 && received != SIGCHLD) {
            return;
        }
        waitid(P_PID, static_cast<id_t>(bot), &ended, WEXITED | WNOHANG | WNOWAIT);
    }
}

/// Ends as the bot did, since Quartet takes the warden for the bot.
int endLike(int status) {
    if (WIFEXITED(status)) {
        return WEXITSTATUS(status);
    }
    prctl(PR_SET_DUMPABLE, 0);
    signal(WTERMSIG(status), SIG_DFL);
    raise(WTERMSIG(status));
    return EXIT_FAILURE;
}

int guard(std::span<char*> command, pid_t quartet) {
    sigset_t awaited;
    sigset_t original;
    sigemptyset(&awaited);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) {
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
    awaitEnd(bot, awaited);
    killpg(bot, SIGKILL);
    kill(bot, SIGKILL);
    int status = 0;
    waitpid(bot, &status, 0);
    killOrphans();
    sigprocmask(SIG_SETMASK, &original, nullptr);
    return endLike(status);
}

} // namespace
} // namespace quartet::duel

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const auto parent = argc > 2 ? quartet::parseNumber<pid_t>(arguments[1]) : std::nullopt;
    if (!parent) {
        std::fputs("Quartet starts this program itself, to run a Duel bot.\n", stderr);
        return EXIT_FAILURE;
    }
    return quartet::duel::guard(arguments.subspan(2), *parent);
}
