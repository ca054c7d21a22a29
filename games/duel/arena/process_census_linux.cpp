#include "games/duel/arena/process_census_linux.h"

#include "common/core/parse_number.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>
#include <string>
#include <unistd.h>

namespace quartet::duel {
namespace {

using Path = std::filesystem::path;

Path folderOf(pid_t process) {
    return "/proc/" + std::to_string(process);
}

std::set<pid_t> idsIn(const Path& folder) {
    std::set<pid_t> ids;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        if (const auto id = parseNumber<pid_t>(entry->path().filename().native())) {
            ids.insert(*id);
        }
    }
    return ids;
}

/// The line "pid (name) state parent ..." of a process or a thread.
class Stat {
public:
    /// Numbered as in proc(5).
    enum Field {
        State = 3,
        Parent = 4,
        User = 14,
        System = 15,
        ChildUser = 16,
        ChildSystem = 17,
        Resident = 24
    };

    explicit Stat(const Path& folder) {
        std::string line;
        std::getline(std::ifstream(folder / "stat"), line, '\0');
        std::istringstream afterName(line.substr(line.rfind(')') + 1));
        fields_.assign(std::istream_iterator<std::string>(afterName), {});
    }

    /// False if it has gone, and then there are no fields.
    bool exists() const { return fields_.size() > Resident - State; }
    bool isRunnable() const { return exists() && fields_.front() == "R"; }
    pid_t parent() const { return static_cast<pid_t>(number(Parent)); }

    std::int64_t number(Field field) const {
        const std::string& text = fields_.at(static_cast<std::size_t>(field - State));
        return parseNumber<std::int64_t>(text).value_or(0);
    }

    std::chrono::milliseconds time(Field field) const {
        return std::chrono::milliseconds(number(field) * 1000 / sysconf(_SC_CLK_TCK));
    }

private:
    std::vector<std::string> fields_;
};

} // namespace

std::vector<ProcessCensus::Process> ProcessCensus::take() {
    const std::set<pid_t> present = idsIn("/proc");
    const auto hasGone = [&](pid_t id) { return !present.contains(id); };
    std::erase_if(members_, hasGone);
    std::erase_if(strangers_, hasGone);
    admitNewcomers(present);

    std::vector<Process> tree;
    for (const pid_t id : members_) {
        const Stat stat(folderOf(id));
        // The parent is checked again, since the id may have passed to a stranger.
        if (stat.exists() &&
            (tree.empty() || std::ranges::count(tree, stat.parent(), &Process::id) > 0)) {
            tree.push_back({id, stat.parent(), stat.time(Stat::User) + stat.time(Stat::System),
                            stat.time(Stat::ChildUser) + stat.time(Stat::ChildSystem),
                            stat.number(Stat::Resident) * sysconf(_SC_PAGESIZE)});
        }
    }
    return tree;
}

void ProcessCensus::admitNewcomers(const std::set<pid_t>& present) {
    std::multimap<pid_t, pid_t> byParent;
    for (const pid_t id : present) {
        if (strangers_.contains(id) || std::ranges::count(members_, id) > 0) {
            continue;
        }
        if (const Stat stat(folderOf(id)); stat.exists()) {
            if (stat.parent() == 0 || strangers_.contains(stat.parent())) {
                strangers_.insert(id);
            } else {
                byParent.emplace(stat.parent(), id);
            }
        }
    }
    // The list grows on the way. One whose parent is not known yet is looked at again next time.
    for (std::size_t next = 0; next < members_.size(); ++next) {
        while (const auto child = byParent.extract(members_[next])) {
            members_.push_back(child.mapped());
        }
    }
}

bool ProcessCensus::isBusy(const Process& process) {
    const Path threads = folderOf(process.id) / "task";
    return std::ranges::any_of(idsIn(threads), [&](pid_t thread) {
        return Stat(threads / std::to_string(thread)).isRunnable();
    });
}

std::int64_t ProcessCensus::memoryOf(const Process& process) {
    std::ifstream sums(folderOf(process.id) / "smaps_rollup");
    if (!sums) {
        // It hides them, or has ended and given its pages back.
        const Stat stat(folderOf(process.id));
        return stat.exists() ? stat.number(Stat::Resident) * sysconf(_SC_PAGESIZE) : 0;
    }
    std::map<std::string, std::int64_t> kibibytes;
    for (std::string line; std::getline(sums, line);) {
        std::istringstream words(line);
        std::string name;
        words >> name;
        words >> kibibytes[name];
    }
    return (kibibytes["Pss:"] - kibibytes["Pss_File:"] + kibibytes["SwapPss:"]) * 1024;
}

} // namespace quartet::duel
