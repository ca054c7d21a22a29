#include "games/duel/arena/process_census_windows.h"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <vector>
#include <winternl.h>

namespace quartet::duel {
namespace {

using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

std::set<ULONG_PTR> membersOf(HANDLE job) {
    // JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for them all.
    struct {
        DWORD assigned;
        DWORD listed;
        std::array<ULONG_PTR, mostProcesses> ids;
    } list{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    return {list.ids.begin(), list.ids.begin() + list.listed};
}

Ticks accountedTimeOf(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account,
                              nullptr);
    return Ticks(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart);
}

/// A record of each process of the system, followed by those of its threads. Empty on failure.
std::vector<std::byte> processRecords() {
    constexpr ULONG spareRoom = 1U << 18U;
    std::vector<std::byte> records;
    for (ULONG needed = 0; records.size() <= needed;) {
        records.resize(needed + spareRoom);
        if (NT_SUCCESS(NtQuerySystemInformation(SystemProcessInformation, records.data(),
                                                static_cast<ULONG>(records.size()), &needed))) {
            return records;
        }
    }
    return {};
}

bool isBusy(const SYSTEM_PROCESS_INFORMATION& process) {
    static_assert(sizeof process == 256 && sizeof(SYSTEM_THREADS) == 80,
                  "as 64-bit Windows has it");
    const std::span threads(reinterpret_cast<const SYSTEM_THREADS*>(&process + 1),
                            process.NumberOfThreads);
    return std::ranges::any_of(threads, [](const SYSTEM_THREADS& thread) {
        return thread.State == StateReady || thread.State == StateRunning ||
               thread.State == StateStandby;
    });
}

} // namespace

JobCensus censusOf(HANDLE job) {
    const std::set<ULONG_PTR> members = membersOf(job);
    const std::vector<std::byte> records = processRecords();
    JobCensus census{.processes = static_cast<int>(members.size())};
    Ticks ofTheLiving{};
    for (std::size_t offset = 0; offset < records.size();) {
        const auto& process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION&>(records[offset]);
        if (members.contains(reinterpret_cast<ULONG_PTR>(process.UniqueProcessId))) {
            ofTheLiving += Ticks(process.UserTime.QuadPart + process.KernelTime.QuadPart);
            // The first includes shared libraries, and the second what is never touched.
            const VM_COUNTERS& memory = process.VirtualMemoryCounters;
            census.residentBytes += std::min(memory.WorkingSetSize, memory.PagefileUsage);
            census.isBusy = census.isBusy || isBusy(process);
        }
        offset = process.NextEntryOffset == 0 ? records.size() : offset + process.NextEntryOffset;
    }
    // Under Wine a job keeps no account.
    census.processorTime =
        duration_cast<std::chrono::milliseconds>(std::max(accountedTimeOf(job), ofTheLiving));
    return census;
}

} // namespace quartet::duel
