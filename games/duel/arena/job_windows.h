#pragma once

#include "games/duel/arena/process_census_windows.h"

#include <QProcess>

#include <memory>
#include <optional>
#include <thread>

namespace quartet::duel {

/// A job object, which holds a process and all that it starts. They cannot leave it, and Windows
/// ends them when the job goes, even if Quartet is killed. It is a child of its QProcess.
class Job : public QObject {
public:
    /// The exit status of processes that held too much memory together: STATUS_COMMITMENT_LIMIT.
    static constexpr int outOfMemoryStatus = static_cast<int>(0xC000012D);

    /// The process is in the job from its very start, which is still to come.
    Job(QProcess& process, std::optional<int> memoryMib);
    ~Job() override;

    JobCensus census() const { return censusOf(handle_.get()); }
    /// Returns once they have all ended, and so hold no file open.
    void end() const;

private:
    void setLimits(std::optional<int> memoryMib) const;
    void admit(QProcess::CreateProcessArguments& arguments);
    void watchMemory(std::uint64_t limit, const std::stop_token& stop) const;

    std::shared_ptr<void> handle_;
    /// What CreateProcess reads, through pointers.
    HANDLE listedHandle_;
    std::vector<std::byte> attributes_;
    STARTUPINFOEXW startup_{};
    /// Last, so that it has ended before the rest goes.
    std::jthread watcher_;
};

} // namespace quartet::duel
