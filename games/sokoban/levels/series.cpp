#include "games/sokoban/levels/series.h"

#include "common/core/invalid_data.h"
#include "common/core/parse_number.h"
#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/rules/rules.h"

#include <QRandomGenerator>

namespace quartet::sokoban {
namespace {

/// Enough for each difficulty, the day's level and the one in play.
constexpr std::size_t mostOrders = 6;
/// Seeds of six digits are easy to pass on.
constexpr int firstSeed = 100'000;
constexpr int lastSeed = 990'000;

Daily dailyOn(QDate date) {
    return dailyFor(std::chrono::year(date.year()) / date.month() / date.day());
}

} // namespace

Series::Series()
    : freshSeed_(
          static_cast<std::uint64_t>(QRandomGenerator::system()->bounded(firstSeed, lastSeed))) {}

const Series::Order& Series::order(std::uint64_t seed, Difficulty difficulty) {
    const auto placed = std::ranges::find_if(orders_, [=](const Order& order) {
        return order.seed == seed && order.difficulty == difficulty;
    });
    if (placed != orders_.end()) {
        orders_.splice(orders_.begin(), orders_, placed);
        return orders_.front();
    }
    std::packaged_task<std::optional<GeneratedLevel>(std::stop_token)> task(
        [=](const std::stop_token& stop) { return generate(seed, difficulty, stop); });
    const auto level = task.get_future().share();
    orders_.push_front({seed, difficulty, level, std::jthread(std::move(task))});
    if (orders_.size() > mostOrders) {
        orders_.pop_back();
    }
    return orders_.front();
}

void Series::prepare(QDate date) {
    order(dailyOn(date).seed, difficultyOn(date));
}

Setup Series::setupOf(const char* mode, std::uint64_t seed, Difficulty difficulty,
                      std::string title) {
    const std::optional<GeneratedLevel> level = order(seed, difficulty).level.get();
    if (!level) {
        throw std::logic_error("an order is stopped only when it is dropped");
    }
    Setup setup = setupFor(level->board, difficulty);
    setup.category.mode = mode;
    setup.category.title = std::move(title);
    setup.source = lurdOf(level->board, level->solution).toStdString();
    return setup;
}

Setup Series::endless(std::uint64_t seed, Difficulty difficulty) {
    playedSeeds_.insert(seed);
    freshSeed_ = seed;
    while (playedSeeds_.contains(freshSeed_)) {
        ++freshSeed_;
    }
    return setupOf(endlessMode, seed, difficulty, std::to_string(seed));
}

Setup Series::daily(QDate date) {
    return setupOf(dailyMode, dailyOn(date).seed, difficultyOn(date),
                   date.toString(Qt::ISODate).toStdString());
}

Difficulty Series::difficultyOn(QDate date) {
    return dailyOn(date).difficulty;
}

std::optional<std::uint64_t> Series::seedOf(const Category& endless) {
    return parseNumber<std::uint64_t>(endless.title);
}

Category Series::after(Category endless) {
    endless.board.clear();
    endless.title = std::to_string(seedOf(endless).value_or(0) + 1);
    return endless;
}

QDate Series::dateOf(const Category& daily) {
    return QDate::fromString(QString::fromStdString(daily.title), Qt::ISODate);
}

std::vector<Direction> Series::solutionOf(const Setup& setup) {
    if (setup.category.mode == classicMode) {
        return {};
    }
    try {
        std::vector<Direction> moves = readLurd(QString::fromStdString(setup.source)).directions;
        const Replayed replayed = replayMoves(Board::fromText(setup.layout), moves);
        return replayed.result == Replayed::Result::Solved ? moves : std::vector<Direction>();
    } catch (const InvalidData&) {
        return {};
    }
}

} // namespace quartet::sokoban
