// A bot for the tests, which behaves as well or as badly as its arguments say.

#include "tests/games/duel/own_process.h"

#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <thread>
#include <vector>

namespace quartet::testing {
namespace {

using namespace std::chrono_literals;

constexpr const char* goRight = R"({"response":{"direction":1}})";

/// Not for ever, so that a failing test leaves nothing behind.
[[noreturn]] void hang() {
    std::this_thread::sleep_for(120s);
    std::_Exit(0);
}

void flood(std::ostream& stream) {
    const std::string block(65536, 'x');
    while (stream << block) {
    }
}

/// Starts a plain child, and a daemon that leaves its parent, group and session. Lists all three.
void breed(const std::string& listFile) {
    breakAway();
    const int child = startChild("hang");
    std::ofstream(listFile + ".part") << ownId() << ' ' << child;
    startChild("start-daemon", listFile);
    while (!std::filesystem::exists(listFile)) {
        std::this_thread::sleep_for(1ms);
    }
}

void finishList(const std::string& listFile) {
    std::ofstream(listFile + ".part", std::ios::app) << ' ' << ownId();
    std::filesystem::rename(listFile + ".part", listFile);
}

/// Adds a byte to the file, and hangs when that is the fourth.
void countCall(const std::string& file) {
    std::ofstream(file, std::ios::app) << '.';
    if (std::filesystem::file_size(file) == 4) {
        hang();
    }
}

/// Uses so much processor time.
void think(int milliseconds) {
    const auto end = processorTime() + std::chrono::milliseconds(milliseconds);
    while (processorTime() < end) {
    }
}

void thinkInChildren(const std::string& milliseconds) {
    for (int child = 0; child < 1000; ++child) {
        waitForChild(startChild("ponder", milliseconds));
    }
}

void keepRunning(int turns, int thought = 0) {
    std::string line;
    for (int turn = 0; turn < turns && (turn == 0 || std::getline(std::cin, line)); ++turn) {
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

/// The first, which is read before any script begins.
std::string& request() {
    static std::string line;
    return line;
}

} // namespace

void perform(const std::string& script, const std::string& argument) {
    const auto reply = [] { std::cout << goRight << '\n' << std::flush; };
    const auto number = [&] { return std::stoi(argument); };
    const auto nap = [] { std::this_thread::sleep_for(200ms); };
    const auto fill = [&] {
        if (!hold(static_cast<std::size_t>(number()) << 20U)) {
            std::_Exit(4);
        }
    };
    const auto child = [&](const char* name) { return [&, name] { startChild(name, argument); }; };
    using Steps = std::vector<std::function<void()>>;
    const std::map<std::string, Steps> scripts{
        {"say", {[&] { std::cout << argument; }}},
        {"talk", {[] { talk(request()); }}},
        {"note-request", {[] { std::ofstream("request") << request(); }}},
        {"complain", {[] { std::cerr << "\tat\tBot.main\r\n\t\x1b[1mbold\n"; }}},
        {"hang", {hang}},
        {"count", {[&] { countCall(argument); }}},
        {"linger", {reply, hang}},
        {"crash", {crash}},
        {"fail", {[] { std::cerr << "out of ideas\n"; }, [] { std::_Exit(3); }}},
        {"flood", {[] { flood(std::cout); }}},
        {"flood-errors", {[] { flood(std::cerr); }}},
        {"chatter", {[] { std::cerr << std::string(500'000, 'x') << "the end"; }, reply}},
        {"read-to-end", {[] { std::cin.ignore(1'000'000); }, reply}},
        {"keep-running", {[&] { keepRunning(number()); }}},
        {"think", {[&] { think(number()); }, reply}},
        {"think-each-turn", {[&] { keepRunning(99, number()); }}},
        {"think-in-children", {[&] { thinkInChildren(argument); }}},
        {"think-in-orphan", {child("start-orphan"), hang}},
        {"nap", {nap, nap, reply}},
        {"hoard", {fill, hang}},
        {"hoard-in-children", {child("hoard"), child("hoard"), hang}},
        {"hoard-between-turns", {[] { keepRunning(1); }, fill, hang}},
        {"share", {fill, child("hang"), child("hang"), nap, reply}},
        {"where", {[] { std::cerr << std::filesystem::current_path().string(); }, reply}},
        {"breed-and-reply", {[&] { breed(argument); }, reply}},
        {"breed-and-hang", {[&] { breed(argument); }, hang}},
        // For children.
        {"ponder", {[&] { think(number()); }}},
        {"start-orphan", {breakAway, child("ponder")}},
        {"start-daemon", {breakAway, child("daemon")}},
        {"daemon", {[&] { finishList(argument); }, hang}},
    };
    const auto found = scripts.find(script);
    if (found == scripts.end()) {
        std::_Exit(2);
    }
    for (const auto& step : found->second) {
        step();
    }
}

} // namespace quartet::testing

int main(int argc, char** argv) {
    using namespace quartet::testing;
    const bool isChild = setUp();
    if (argc < 2 || (!isChild && !std::getline(std::cin, request()))) {
        return 2;
    }
    perform(argv[1], argc > 2 ? argv[2] : "");
}
