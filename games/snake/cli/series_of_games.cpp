#include "games/snake/cli/series_of_games.h"

#include "common/cli/interruption.h"
#include "common/cli/output.h"
#include "common/cli/progress_line.h"

namespace quartet::snake {
namespace {

constexpr int mostGames = 1'000'000;
/// Every game's seed is printed, and Qt's JSON has no unsigned numbers.
constexpr std::uint64_t highestSeed = std::numeric_limits<qint64>::max() - mostGames;

} // namespace

QList<QCommandLineOption> SeriesOfGames::options() {
    return {{"games", "How many games to play (1).", "N"},
            {"seed", "The first game's seed; the others count up from it (1).", "N"}};
}

ExitStatus SeriesOfGames::run(const cli::Invocation& call) const {
    const int games = call.flags.number("games", 1, mostGames).value_or(1);
    const auto firstSeed = call.flags.number<std::uint64_t>("seed", 0, highestSeed).value_or(1);
    const cli::Interruption interruption;
    cli::ProgressLine progress;
    QList<QVariantList> rows;
    int finished = 0;
    for (; finished < games && !interruption.isRequested(); ++finished) {
        const auto show = [&](const QString& detail) {
            progress.show(QString("Game %1 of %2").arg(finished + 1).arg(games) + detail);
        };
        show({});
        const QVariantList row =
            play(firstSeed + static_cast<std::uint64_t>(finished), interruption.token(), show);
        if (interruption.token().stop_requested()) {
            break;
        }
        rows.append(row);
        // Only a table has to wait for all its rows, to align them.
        if (call.format == cli::OutputFormat::JsonLines) {
            progress.clear();
            cli::printRows(fields, std::exchange(rows, {}), call.format);
        }
    }
    progress.clear();
    if (!rows.isEmpty()) {
        cli::printRows(fields, rows, call.format);
        cli::print(summarise(rows));
    }
    return interruption.conclude(call.flags, finished, games, "games");
}

} // namespace quartet::snake
