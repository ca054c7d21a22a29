#pragma once

#include <chrono>
#include <cstdint>
#include <windows.h>

namespace quartet::duel {

/// A job may hold no more, so that they can all be listed.
inline constexpr DWORD mostProcesses = 1024;

/// What the processes of a job come to together.
struct JobCensus {
    int processes = 0;
    /// Also of those that have ended.
    std::chrono::milliseconds processorTime{};
    std::uint64_t residentBytes = 0;
    /// Whether a thread runs or waits for a processor. Wine does not tell.
    bool isBusy = false;
};

JobCensus censusOf(HANDLE job);

} // namespace quartet::duel
