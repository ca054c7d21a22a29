#include "games/snake/cli/level_commands.h"

#include "common/core/session.h"
#include "common/storage/cause.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/cli/series_of_games.h"
#include "games/snake/levels/level_collection.h"
#include "games/snake/rules/rules.h"

#include <QDir>

namespace quartet::snake {
namespace {

LevelCollection collectionIn(const std::optional<QString>& path) {
    if (!path) {
        return LevelCollection::campaign();
    }
    try {
        return LevelCollection::read(LevelCollection::bytesOf(*path));
    } catch (const InvalidData& error) {
        throw InvalidData((QDir::toNativeSeparators(*path) + ": " + causeOf(error)).toStdString());
    }
}

ExitStatus listLevels(const cli::Invocation& call) {
    const LevelCollection collection =
        collectionIn(call.operands.isEmpty() ? std::nullopt : std::optional(call.operands.first()));
    QList<QVariantList> rows;
    for (const auto& [number, name, text, level, problem] : collection.entries) {
        const GridSize size = level ? level->layout.maze.size() : GridSize{};
        rows.append({number, name, QString::fromUtf8(level ? worldId(level->world) : ""),
                     size.width, size.height, level.has_value(), problem});
    }
    cli::printRows({"number", "name", "world", "width", "height", "playable", "problem"}, rows,
                   call.format);
    return ExitStatus::Done;
}

QString summaryOf(std::vector<int> stepsOfWins, qsizetype games, int unhurt, Duration step) {
    QString text = QString("\nWon %1 of %2, %3 without a bump\n")
                       .arg(stepsOfWins.size())
                       .arg(games)
                       .arg(unhurt);
    if (stepsOfWins.empty()) {
        return text;
    }
    std::ranges::sort(stepsOfWins);
    const int median = stepsOfWins[stepsOfWins.size() / 2];
    const StarLimits limits = starLimitsAround(median);
    return text + QString("Median win: %1 steps, %2 s\nSuggested line: Stars: %3 %4\n")
                      .arg(median)
                      .arg(qRound(toSeconds(median * step)))
                      .arg(limits.second)
                      .arg(limits.third);
}

} // namespace

cli::Command levelsCommand() {
    return {.name = "snake levels",
            .synopsis = "[FILE]",
            .operands = {0, 1, "at most one file"},
            .run = listLevels};
}

ExitStatus autoplayLevel(const cli::Invocation& call) {
    const CommandLine& flags = call.flags;
    const LevelCollection collection =
        collectionIn(flags.isSet("file") ? std::optional(flags.value("file")) : std::nullopt);
    const LevelEntry& entry = collection.entries.at(
        flags.number<qsizetype>("level", 1, collection.entries.size()).value_or(1) - 1);
    if (!entry.level) {
        throw InvalidData(entry.problem.toStdString());
    }
    Setup setup = setupOf(collection, entry,
                          flags.parsed("difficulty", "easy, medium or hard", difficultyFromId)
                              .value_or(Difficulty::Medium));
    const Duration step = stepLength(setup.category);
    std::vector<int> stepsOfWins;
    int unhurt = 0;
    const auto play = [&](std::uint64_t seed, const std::stop_token& stop, const auto& /*show*/) {
        setup.seed = seed;
        Session session(rules(), setup);
        session.seat(0, std::make_shared<LevelPlayer>(step, seed));
        while (!stop.stop_requested() && session.step()) {
        }
        const auto& game = session.game<LevelGame>();
        const bool won = game.result().outcome == Outcome::Won;
        if (won) {
            stepsOfWins.push_back(session.steps());
            unhurt += game.bumpedAt() ? 0 : 1;
        }
        return QVariantList{static_cast<qint64>(seed), won, game.stars(), session.steps()};
    };
    const auto summarise = [&](const QList<QVariantList>& rows) {
        return summaryOf(stepsOfWins, rows.size(), unhurt, step);
    };
    return SeriesOfGames{{"seed", "won", "stars", "steps"}, play, summarise}.run(call);
}

} // namespace quartet::snake
