#pragma once

#include <chrono>
#include <cstdint>
#include <set>
#include <sys/types.h>
#include <vector>

namespace quartet::duel {

/// Finds in /proc all that descends from one process, and what that uses. Without Qt, for the
/// warden.
class ProcessCensus {
public:
    struct Process {
        pid_t id = 0;
        pid_t parent = 0;
        std::chrono::milliseconds ownTime{};
        /// The processor time of the children that it has waited for.
        std::chrono::milliseconds childrensTime{};
        /// Bytes, which count shared pages and mapped files in full.
        std::int64_t resident = 0;
    };

    explicit ProcessCensus(pid_t root) : members_{root} {}

    /// The root and its descendants, each before its children. Time that passes from a child to its
    /// parent meanwhile is thus never counted twice.
    std::vector<Process> take();

    /// Whether any of its threads runs, or waits only for a processor.
    static bool isBusy(const Process& process);
    /// Its share of the bytes that no file holds. Dearer to find than `resident`.
    static std::int64_t memoryOf(const Process& process);

private:
    void admitNewcomers(const std::set<pid_t>& present);

    std::vector<pid_t> members_;
    /// Nothing becomes a descendant later, so these need not be read again.
    std::set<pid_t> strangers_;
};

} // namespace quartet::duel
