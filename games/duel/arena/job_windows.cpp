#include "games/duel/arena/job_windows.h"

#include <QDeadlineTimer>

#include <condition_variable>

namespace quartet::duel {
namespace {

using namespace std::chrono_literals;

std::uint64_t bytesOf(int mebibytes) {
    return static_cast<std::uint64_t>(mebibytes) << 20U;
}

} // namespace

Job::Job(QProcess& process, std::optional<int> memoryMib)
    : QObject(&process), handle_(CreateJobObjectW(nullptr, nullptr), CloseHandle),
      listedHandle_(handle_.get()) {
    setLimits(memoryMib);
    process.setCreateProcessArgumentsModifier([this](auto* arguments) { admit(*arguments); });
    if (memoryMib) {
        watcher_ = std::jthread([this, limit = bytesOf(*memoryMib)](const std::stop_token& stop) {
            watchMemory(limit, stop);
        });
    }
}

Job::~Job() {
    if (startup_.lpAttributeList != nullptr) {
        DeleteProcThreadAttributeList(startup_.lpAttributeList);
    }
}

void Job::end() const {
    TerminateJobObject(handle_.get(), 1);
    for (const QDeadlineTimer patience(5s); census().processes > 0 && !patience.hasExpired();) {
        std::this_thread::sleep_for(1ms);
    }
}

void Job::setLimits(std::optional<int> memoryMib) const {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    JOBOBJECT_BASIC_LIMIT_INFORMATION& basic = limits.BasicLimitInformation;
    // Without the second, a crash would wait for somebody to close a dialog.
    basic.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                       JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    basic.ActiveProcessLimit = mostProcesses;
    if (memoryMib) {
        // Windows also counts what is never touched, such as most of a large table. So this is only
        // a ceiling, and watchMemory() holds the limit.
        constexpr int untouchedMib = 2048;
        basic.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.JobMemoryLimit = bytesOf(*memoryMib) + bytesOf(untouchedMib);
    }
    SetInformationJobObject(handle_.get(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
}

void Job::admit(QProcess::CreateProcessArguments& arguments) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    attributes_.resize(size);
    startup_ = {*arguments.startupInfo,
                reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes_.data())};
    startup_.StartupInfo.cb = sizeof startup_;
    InitializeProcThreadAttributeList(startup_.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST,
                              static_cast<void*>(&listedHandle_), sizeof listedHandle_, nullptr,
                              nullptr);
    arguments.startupInfo = &startup_.StartupInfo;
    // In a group of its own it does not get the Ctrl+C that is meant for Quartet.
    arguments.flags |= EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP;
}

void Job::watchMemory(std::uint64_t limit, const std::stop_token& stop) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    while (!alarm.wait_for(lock, stop, 50ms, [&] { return stop.stop_requested(); })) {
        if (census().residentBytes > limit) {
            TerminateJobObject(handle_.get(), static_cast<UINT>(outOfMemoryStatus));
        }
    }
}

} // namespace quartet::duel
