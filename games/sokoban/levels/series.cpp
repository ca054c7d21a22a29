#include "games/sokoban/levels/series.h"

#include "common/core/invalid_data.h"
#include "common/core/parse_number.h"
#include "common/storage/dates.h"
#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/rules/rules.h"

#include <QRandomGenerator>

namespace quartet::sokoban {
namespace {

/// Enough for each difficulty, the day's level and the one in play.
constexpr std::size_t mostGenerations = 6;
/// Seeds of six digits are easy to pass on.
constexpr int firstSeed = 100'000;
constexpr int lastSeed = 990'000;

Daily dailyOn(QDate date) {
    return dailyFor(toDay(date));
}

Setup setupOf(const GeneratedLevel& level, const char* mode, std::uint64_t seed,
              Difficulty difficulty, Options options) {
    Setup setup = setupFor(level.board, difficulty);
    setup.category.mode = mode;
    setup.category.options = std::move(options);
    setup.seed = seed;
    setup.solution = lurdOf(level.board, level.solution).toStdString();
    return setup;
}

Setup setupOf(const GeneratedLevel& level, Day day) {
    const auto [seed, difficulty] = dailyFor(day);
    return setupOf(level, dailyMode, seed, difficulty, {{dayOption, dayId(day)}});
}

} // namespace

Series::Series()
    : freshSeed_(
          static_cast<std::uint64_t>(QRandomGenerator::system()->bounded(firstSeed, lastSeed))) {}

const Series::Generation& Series::generation(std::uint64_t seed, Difficulty difficulty) {
    const auto begun = std::ranges::find_if(generations_, [=](const Generation& other) {
        return other.seed == seed && other.difficulty == difficulty;
    });
    if (begun != generations_.end()) {
        generations_.splice(generations_.begin(), generations_, begun);
        return generations_.front();
    }
    Generation& latest = generations_.emplace_front();
    latest.seed = seed;
    latest.difficulty = difficulty;
    latest.level = latest.task.start([=, &latest](const std::stop_token& stop) {
        return generate(seed, difficulty, stop, 1, &latest.percent);
    });
    if (generations_.size() > mostGenerations) {
        generations_.pop_back();
    }
    return latest;
}

std::optional<int> Series::prepare(std::uint64_t seed, Difficulty difficulty) {
    const Generation& begun = generation(seed, difficulty);
    return begun.level.isFinished() ? std::nullopt : std::optional(begun.percent.load());
}

std::optional<int> Series::prepare(QDate date) {
    return prepare(dailyOn(date).seed, difficultyOn(date));
}

GeneratedLevel Series::levelOf(std::uint64_t seed, Difficulty difficulty) {
    const std::optional<GeneratedLevel> level = generation(seed, difficulty).level.result();
    if (!level) {
        throw std::logic_error("a generation is stopped only when it is dropped");
    }
    return *level;
}

Setup Series::endless(std::uint64_t seed, Difficulty difficulty) {
    playedSeeds_.insert(seed);
    freshSeed_ = seed;
    while (playedSeeds_.contains(freshSeed_)) {
        ++freshSeed_;
    }
    return setupOf(levelOf(seed, difficulty), endlessMode, seed, difficulty,
                   {{numberOption, std::to_string(seed)}});
}

Setup Series::daily(QDate date) {
    return setupOf(levelOf(dailyOn(date).seed, difficultyOn(date)), toDay(date));
}

std::optional<Setup> Series::makeDaily(Day day, const std::stop_token& stop) {
    const auto [seed, difficulty] = dailyFor(day);
    const std::optional<GeneratedLevel> level = generate(seed, difficulty, stop);
    return level ? std::optional(setupOf(*level, day)) : std::nullopt;
}

Phrase Series::titleOn(Day day) {
    constexpr std::array fromSunday{Phrase("Daily", "Stocktake"),  Phrase("Daily", "Warm-up"),
                                    Phrase("Daily", "Tidy-up"),    Phrase("Daily", "Muddle"),
                                    Phrase("Daily", "Late Shift"), Phrase("Daily", "Freight"),
                                    Phrase("Daily", "Tight Spot")};
    return fromSunday.at(std::chrono::weekday(day).c_encoding());
}

Difficulty Series::difficultyOn(QDate date) {
    return dailyOn(date).difficulty;
}

std::optional<std::uint64_t> Series::seedOf(const Category& endless) {
    return parseNumber<std::uint64_t>(endless.option(numberOption));
}

Category Series::after(Category endless) {
    endless.board.clear();
    endless.options[numberOption] = std::to_string(seedOf(endless).value_or(0) + 1);
    return endless;
}

QDate Series::dateOf(const Category& daily) {
    return QDate::fromString(QString::fromStdString(daily.option(dayOption)), Qt::ISODate);
}

std::vector<Direction> Series::solutionOf(const Setup& setup) {
    if (setup.solution.empty()) {
        return {};
    }
    try {
        std::vector<Direction> moves = readLurd(QString::fromStdString(setup.solution)).directions;
        const Replayed replayed = replayMoves(Board::fromText(setup.layout), moves);
        return replayed.result == Replayed::Result::Solved ? moves : std::vector<Direction>();
    } catch (const InvalidData&) {
        return {};
    }
}

} // namespace quartet::sokoban
