// A bot for the tests, which behaves as well or as badly as its arguments say.

#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <span>
#include <string>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace {

constexpr const char* goRight = R"({"response":{"direction":1}})";

/// Not for ever, so that a failing test leaves nothing behind.
[[noreturn]] void hang() {
    sleep(120);
    _exit(0);
}

void flood(std::ostream& stream) {
    const std::string block(65536, 'x');
    while (stream << block) {
    }
}

/// Starts a plain child, and a daemon that leaves its parent, group and session. Lists all three.
void breed(const std::string& listFile) {
    signal(SIGTERM, SIG_IGN);
    const pid_t child = fork();
    if (child == 0) {
        hang();
    }
    const pid_t bot = getpid();
    if (fork() == 0) {
        setsid();
        if (fork() == 0) {
            std::ofstream(listFile + ".part") << bot << ' ' << child << ' ' << getpid();
            std::filesystem::rename(listFile + ".part", listFile);
            hang();
        }
        _exit(0);
    }
    while (!std::filesystem::exists(listFile)) {
        usleep(1000);
    }
}

/// Uses so much processor time.
void think(int milliseconds) {
    const std::clock_t end = std::clock() + milliseconds * (CLOCKS_PER_SEC / 1000);
    while (std::clock() < end) {
    }
}

/// Reserves far more address space than it fills, as a JVM does. The kernel does the filling, so
/// that no sanitizer adds memory of its own.
void hold(int mebibytes) {
    const auto map = [](std::size_t size, int flag) {
        return mmap(nullptr, size << 20U, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | flag, -1, 0) != MAP_FAILED;
    };
    if (!map(4096, MAP_NORESERVE) || !map(static_cast<std::size_t>(mebibytes), MAP_POPULATE)) {
        _exit(4);
    }
}

void inChild(const std::function<void()>& work) {
    if (fork() == 0) {
        work();
        _exit(0);
    }
}

void thinkInChildren(int milliseconds) {
    for (int child = 0; child < 1000; ++child) {
        inChild([=] { think(milliseconds); });
        wait(nullptr);
    }
}

void keepRunning(int turns, int thought = 0) {
    std::string request;
    for (int turn = 0; turn < turns && (turn == 0 || std::getline(std::cin, request)); ++turn) {
        think(thought);
        std::cout << goRight << "\r\n>>>BOTZONE_REQUEST_KEEP_RUNNING<<<\r\n" << std::flush;
    }
}

/// Goes right, fills every field of its reply, and repeats its request as notes, after a tab.
void talk(const std::string& request) {
    const std::string mark = std::to_string(request.size());
    std::cerr << '\t' << request << '\n';
    std::cout << R"({"response":{"direction":1,"mood":)" << mark << R"(},"debug":"<b>a\tb</b>",)"
              << R"("data":)" << mark << R"(,"globaldata":)" << mark << "}\n";
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const std::string argument = argc > 2 ? arguments[2] : "";
    const auto reply = [] { std::cout << goRight << '\n' << std::flush; };
    const auto number = [&] { return std::stoi(argument); };
    const auto nap = [] { usleep(200'000); };
    const auto hoard = [&] {
        hold(number());
        hang();
    };
    std::string request;
    using Steps = std::vector<std::function<void()>>;
    const std::map<std::string, Steps> scripts{
        {"say", {[&] { std::cout << argument; }}},
        {"talk", {[&] { talk(request); }}},
        {"complain", {[] { std::cerr << "\tat\tBot.main\r\n\t\x1b[1mbold\n"; }}},
        {"hang", {hang}},
        {"linger", {reply, hang}},
        {"crash", {[] { raise(SIGKILL); }}},
        {"fail", {[] { std::cerr << "out of ideas\n"; }, [] { _exit(3); }}},
        {"flood", {[] { flood(std::cout); }}},
        {"flood-errors", {[] { flood(std::cerr); }}},
        {"chatter", {[] { std::cerr << std::string(500'000, 'x') << "the end"; }, reply}},
        {"read-to-end", {[] { std::cin.ignore(1'000'000); }, reply}},
        {"keep-running", {[&] { keepRunning(number()); }}},
        {"think", {[&] { think(number()); }, reply}},
        {"think-each-turn", {[&] { keepRunning(99, number()); }}},
        {"think-in-children", {[&] { thinkInChildren(number()); }}},
        {"think-in-orphan",
         {[&] {
              inChild([&] {
                  setsid();
                  inChild([&] { think(number()); });
              });
          },
          hang}},
        {"nap", {nap, nap, reply}},
        {"hoard", {hoard}},
        {"hoard-in-children", {[&] { inChild(hoard); }, [&] { inChild(hoard); }, hang}},
        {"hoard-between-turns", {[] { keepRunning(1); }, hoard}},
        {"share",
         {[&] { hold(number()); }, [] { inChild(hang); }, [] { inChild(hang); }, nap, reply}},
        {"where", {[] { std::cerr << std::filesystem::current_path().string(); }, reply}},
        {"breed-and-reply", {[&] { breed(argument); }, reply}},
        {"breed-and-hang", {[&] { breed(argument); }, hang}},
    };
    if (argc < 2 || !scripts.contains(arguments[1]) || !std::getline(std::cin, request)) {
        return 2;
    }
    for (const auto& step : scripts.find(arguments[1])->second) {
        step();
    }
}
