#include "games/snake/cli/commands.h"

#include "games/snake/cli/autoplay.h"
#include "games/snake/cli/level_commands.h"
#include "games/snake/cli/party_command.h"
#include "games/snake/cli/series_of_games.h"
#include "games/snake/rules/rules.h"

#include <QTextStream>

#include <cmath>

namespace quartet::snake {
namespace {

GridSize sizeFrom(const CommandLine& flags) {
    const QString allowed =
        QString("a size from %1x%1 to %2x%2").arg(shortestSide).arg(longestSide);
    const auto parse = [](std::string_view id) { return sizeFromBoardId(id); };
    return flags.parsed("size", allowed, parse).value_or(defaultSize);
}

Strategy strategyFrom(const CommandLine& flags) {
    const auto parse = [](std::string_view id) -> std::optional<Strategy> {
        if (id == "perfect") {
            return Strategy::Perfect;
        }
        return id == "scout" ? std::optional(Strategy::Scout) : std::nullopt;
    };
    return flags.parsed("strategy", "perfect or scout", parse).value_or(Strategy::Perfect);
}

AutoplaySetup setupFrom(const CommandLine& flags) {
    const GridSize size = sizeFrom(flags);
    return {.board = {size, flags.isSet("wrap") ? Edges::Wrap : Edges::Walls,
                      flags.isSet("strict-tail") ? TailRule::Strict : TailRule::Lenient},
            .strategy = strategyFrom(flags),
            .startLength = flags.number("start-length", 1, size.width).value_or(Game::usualLength),
            .isTraced = flags.isSet("trace")};
}

/// A table has no column type for lists, so it gets them as text.
QVariant fieldOf(const std::vector<Cell>& cells, cli::OutputFormat format) {
    QVariantList pairs;
    QStringList words;
    for (const Cell cell : cells) {
        pairs.append(QVariant(QVariantList{cell.x, cell.y}));
        words.append(QString("[%1,%2]").arg(cell.x).arg(cell.y));
    }
    return format == cli::OutputFormat::JsonLines ? QVariant(pairs) : QVariant(words.join(""));
}

QVariantList rowOf(std::uint64_t seed, const AutoplayResult& result, bool isTraced,
                   cli::OutputFormat format) {
    QVariantList row{static_cast<qint64>(seed), result.outcome == Outcome::Won, result.length,
                     result.steps, result.outcome == Outcome::Unfinished};
    if (isTraced) {
        row << fieldOf(result.trace.start, format) << QString::fromStdString(result.trace.moves)
            << fieldOf(result.trace.food, format);
    }
    return row;
}

class Summary {
public:
    void add(const AutoplayResult& result) {
        ++games_;
        won_ += result.outcome == Outcome::Won ? 1 : 0;
        stuck_ += result.outcome == Outcome::Unfinished ? 1 : 0;
        lengths_ += result.length;
        steps_ += result.steps;
        squaredSteps_ += std::pow(result.steps, 2);
        microseconds_ += result.totalTime.count();
        slowestMicroseconds_ = std::max(slowestMicroseconds_, result.slowestMove.count());
    }

    QString text() const {
        QString text;
        QTextStream out(&text);
        out.setRealNumberNotation(QTextStream::FixedNotation);
        out.setRealNumberPrecision(1);
        out << "\nWon " << won_ << " of " << games_ << ", lost " << games_ - won_ - stuck_
            << ", stuck " << stuck_ << "; mean length " << lengths_ / games_ << '\n';
        out << "Steps: mean " << steps_ / games_;
        if (games_ > 1) {
            const double variance = (squaredSteps_ - steps_ * steps_ / games_) / (games_ - 1);
            out << ", standard error " << std::sqrt(std::max(0.0, variance) / games_);
        }
        out << "\nMicroseconds a move: mean " << microseconds_ / steps_ << ", slowest "
            << std::lround(slowestMicroseconds_) << '\n';
        return text;
    }

private:
    int games_ = 0;
    int won_ = 0;
    int stuck_ = 0;
    double lengths_ = 0;
    double steps_ = 0;
    double squaredSteps_ = 0;
    double microseconds_ = 0;
    double slowestMicroseconds_ = 0;
};

ExitStatus fillBoards(const cli::Invocation& call) {
    const AutoplaySetup setup = setupFrom(call.flags);
    QStringList fields{"seed", "won", "length", "steps", "stuck"};
    if (setup.isTraced) {
        fields << "start" << "moves" << "food";
    }
    Summary summary;
    const auto play = [&](std::uint64_t seed, const std::stop_token& stop, const auto& show) {
        const auto showLength = [&](int length) { show(QString(": length %1").arg(length)); };
        const AutoplayResult result = autoplay(setup, seed, showLength, stop);
        if (!stop.stop_requested()) {
            summary.add(result);
        }
        return rowOf(seed, result, setup.isTraced, call.format);
    };
    return SeriesOfGames{fields, play, [&](const auto& /*rows*/) { return summary.text(); }}.run(
        call);
}

ExitStatus runAutoplay(const cli::Invocation& call) {
    const bool isLevel = call.flags.isSet("level");
    const QStringList misfits =
        isLevel ? QStringList{"size", "wrap", "strategy", "start-length", "strict-tail", "trace"}
                : QStringList{"difficulty", "file"};
    for (const QString& flag : misfits) {
        if (call.flags.isSet(flag)) {
            throw UsageError("--" + flag + (isLevel ? " does not go" : " goes") + " with --level");
        }
    }
    return isLevel ? autoplayLevel(call) : fillBoards(call);
}

} // namespace

QList<cli::Command> commands() {
    const QList<QCommandLineOption> options{
        {"size", "The board, from 5x5 to 60x60 (20x20).", "WxH"},
        {"wrap", "Join the opposite edges."},
        {"strategy", "perfect or scout (perfect).", "S"},
        {"start-length", "From 1 to the board's width (3).", "N"},
        {"strict-tail", "Forbid entering the cell that the tail is leaving."},
        {"trace", "Also print the start, the moves and the apples."},
        {"level", "Play level N, counted from 1, instead of filling a board.", "N"},
        {"difficulty", "With --level: easy, medium or hard (medium).", "D"},
        {"file", "With --level: the file that has it (the campaign).", "FILE"}};
    return {{.name = "snake autoplay",
             .synopsis = "[--size WxH] [--games N] [--seed N] [--wrap] [--strategy S] "
                         "[--start-length N] [--strict-tail] [--trace] "
                         "[--level N [--difficulty D] [--file FILE]]",
             .options = SeriesOfGames::options() + options,
             .run = runAutoplay},
            levelsCommand(),
            partyCommand()};
}

} // namespace quartet::snake
