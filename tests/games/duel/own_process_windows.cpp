#include "tests/games/duel/own_process.h"

#include <cstring>
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <windows.h>

namespace quartet::testing {
namespace {

constexpr const char* childMark = "SCRIPTED_CHILD";

std::string quoted(const std::string& word) {
    return '"' + word + '"';
}

} // namespace

int startChild(const std::string& script, const std::string& argument) {
    SetEnvironmentVariableA(childMark, "1");
    std::string command = quoted(__argv[0]) + ' ' + script + ' ' + quoted(argument);
    STARTUPINFOA startup{};
    startup.cb = sizeof startup;
    PROCESS_INFORMATION child{};
    CreateProcessA(nullptr, command.data(), nullptr, nullptr, FALSE, CREATE_NEW_PROCESS_GROUP,
                   nullptr, nullptr, &startup, &child);
    return static_cast<int>(child.dwProcessId);
}

void waitForChild(int id) {
    WaitForSingleObject(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)), INFINITE);
}

void breakAway() {
    FreeConsole();
}

int ownId() {
    return _getpid();
}

bool setUp() {
    for (const int stream : {0, 1, 2}) {
        _setmode(stream, _O_BINARY);
    }
    return GetEnvironmentVariableA(childMark, nullptr, 0) > 0;
}

void crash() {
    // A real fault would start Wine's debugger.
    TerminateProcess(GetCurrentProcess(), EXCEPTION_ACCESS_VIOLATION);
}

std::chrono::milliseconds processorTime() {
    FILETIME unused{};
    FILETIME inKernel{};
    FILETIME asUser{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &inKernel, &asUser);
    return std::chrono::milliseconds((inKernel.dwLowDateTime + asUser.dwLowDateTime) / 10'000);
}

bool hold(std::size_t bytes) {
    void* memory = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (memory != nullptr) {
        std::memset(memory, 1, bytes);
    }
    return memory != nullptr &&
           VirtualAlloc(nullptr, std::size_t{4} << 30U, MEM_RESERVE, PAGE_READWRITE) != nullptr;
}

} // namespace quartet::testing
