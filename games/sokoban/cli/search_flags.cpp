#include "games/sokoban/cli/search_flags.h"

#include "games/sokoban/cli/collection_operand.h"
#include "games/sokoban/formats/faults.h"

namespace quartet::sokoban {
namespace {

constexpr int mostThreads = 256;
constexpr std::size_t leastMebibytes = 1;
/// A 32-bit system cannot count the bytes of so many.
constexpr std::size_t mostMebibytes = std::min<std::size_t>(1U << 20U, SIZE_MAX >> 20U);
constexpr double mostSeconds = 1e7;

} // namespace

QList<QCommandLineOption> searchOptions(const QString& aboutTimeLimit) {
    return {{"level", "Only level N, or levels A to B, counted from 1.", "N|A-B"},
            {"time-limit", aboutTimeLimit, "SECONDS"},
            {"threads", "How many threads to use (all cores).", "N"},
            {"memory", "How much memory a search may use (512).", "MIB"},
            {"out", "Write the collection, with the new solutions, to this .sok file.", "FILE"},
            encodingOption()};
}

std::optional<std::chrono::milliseconds> durationOf(const CommandLine& flags, const QString& flag) {
    const auto read = [](const std::string& text) -> std::optional<std::chrono::milliseconds> {
        const std::chrono::duration<double> time(QString::fromStdString(text).toDouble());
        if (time.count() > 0 && time.count() <= mostSeconds) {
            return std::chrono::ceil<std::chrono::milliseconds>(time);
        }
        return std::nullopt;
    };
    return flags.parsed(flag, "a number of seconds above 0, up to 10000000", read);
}

LevelRange levelRangeFor(const CommandLine& flags, const Collection& collection) {
    const auto count = static_cast<int>(collection.levels.size());
    const auto read = [count](const std::string& text) -> std::optional<LevelRange> {
        const std::size_t dash = text.find('-');
        const int first = parseNumber<int>(text.substr(0, dash)).value_or(0);
        const int last =
            dash == std::string::npos ? first : parseNumber<int>(text.substr(dash + 1)).value_or(0);
        return first >= 1 && first <= last && last <= count ? std::optional(LevelRange{first, last})
                                                            : std::nullopt;
    };
    const LevelRange range =
        flags.parsed("level", QString("a number N or a range A-B, from 1 to %1").arg(count), read)
            .value_or(LevelRange{1, count});
    if (range.count() == 1 && !collection.levels[range.first - 1].isPlayable()) {
        refuse(complaintAbout(collection, range.first));
    }
    return range;
}

std::optional<int> threadsFor(const CommandLine& flags) {
    return flags.number("threads", 1, mostThreads);
}

std::optional<std::size_t> memoryFor(const CommandLine& flags) {
    const auto mebibytes = flags.number("memory", leastMebibytes, mostMebibytes);
    return mebibytes ? std::optional(*mebibytes << 20U) : std::nullopt;
}

} // namespace quartet::sokoban
