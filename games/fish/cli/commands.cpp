#include "games/fish/cli/commands.h"

#include "common/cli/interruption.h"
#include "common/cli/output.h"
#include "common/cli/progress_line.h"
#include "games/fish/ai/scripted_player.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/rules.h"

namespace quartet::fish {
namespace {

constexpr int mostGames = 1'000'000;
/// Every game's seed is printed, and Qt's JSON has no unsigned numbers.
constexpr std::uint64_t highestSeed = std::numeric_limits<qint64>::max() - mostGames;

/// The place in `names` of the flag's value, as a `Choice`.
template <typename Choice>
Choice chosen(const CommandLine& flags, const QString& flag, const QStringList& names,
              Choice usual) {
    const auto find = [&](const std::string& name) {
        const qsizetype index = names.indexOf(QString::fromStdString(name));
        return index < 0 ? std::nullopt : std::optional(static_cast<Choice>(index));
    };
    const QString allowed = names.first(names.size() - 1).join(", ") + " or " + names.last();
    return flags.parsed(flag, allowed, find).value_or(usual);
}

struct Plan {
    Category category;
    Temper temper = Temper::Careful;
    Device device = Device::Pointer;
    Habits habits;
    int mostSteps = 0;
};

Habits habitsFrom(const CommandLine& flags) {
    QStringList gifts;
    for (const Gift gift : allGifts) {
        gifts << QString::fromStdString(std::string(giftId(gift)));
    }
    const int gift = chosen(flags, "gift", gifts, -1);
    return {.favourite = gift < 0 ? std::nullopt : std::optional(static_cast<Gift>(gift)),
            .heedsWaves = chosen(flags, "waves", {"heed", "ignore"}, 0) == 0};
}

Plan planFrom(const CommandLine& flags) {
    const QStringList modes{classicMode, journeyMode, togetherMode, calmMode};
    Plan plan;
    plan.category.mode = modes.at(chosen(flags, "mode", modes, 1)).toStdString();
    plan.category.difficulty = flags.parsed("difficulty", "easy, medium or hard", difficultyFromId)
                                   .value_or(Difficulty::Medium);
    const ReefKind reef = chosen(flags, "reef", {"1", "2"}, ReefKind::Coral);
    if (reef != ReefKind::Coral && plan.category.mode == classicMode) {
        throw UsageError("--reef 2 needs another mode than classic");
    }
    plan.category = onReef(plan.category, reef);
    plan.habits = habitsFrom(flags);
    plan.temper = chosen(flags, "player", {"idle", "greedy", "careful"}, plan.temper);
    plan.device = chosen(flags, "control", {"pointer", "keys"}, plan.device);
    plan.mostSteps =
        flags.number("max-seconds", 1, Track::maxSteps / stepsPerSecond).value_or(900) *
        stepsPerSecond;
    return plan;
}

struct GameSummary {
    int score = 0;
    double seconds = 0;
    bool won = false;
};

/// After a stop the result means nothing.
GameSummary play(const Plan& plan, std::uint64_t seed, const std::stop_token& stop) {
    Session session(rules(),
                    {.category = plan.category, .rulesVersion = rules().version, .seed = seed});
    seatScriptedPlayers(session, plan.temper, plan.device, plan.habits);
    const auto isRaised = [&] {
        return plan.category.mode != classicMode && session.game<Journey>().stage().isRaised();
    };
    while (session.simulation().result().effort < plan.mostSteps && !isRaised() &&
           !stop.stop_requested() && session.step()) {
    }
    const Result result = session.simulation().result();
    return {result.score, static_cast<double>(result.effort) / stepsPerSecond, isRaised()};
}

void printSummary(const QList<GameSummary>& results) {
    const auto games = static_cast<double>(results.size());
    double score = 0;
    double seconds = 0;
    for (const GameSummary& result : results) {
        score += result.score;
        seconds += result.seconds;
    }
    const auto won = static_cast<int>(std::ranges::count(results, true, &GameSummary::won));
    cli::print(QString::asprintf(
        "\nWon %d of %.0f (%.1f%%); mean score %.0f; mean %.1f s, longest %.1f s\n", won, games,
        100 * won / games, score / games, seconds / games,
        std::ranges::max(results, {}, &GameSummary::seconds).seconds));
}

ExitStatus runAutoplay(const cli::Invocation& call) {
    const Plan plan = planFrom(call.flags);
    const int games = call.flags.number("games", 1, mostGames).value_or(1);
    const auto firstSeed = call.flags.number<std::uint64_t>("seed", 0, highestSeed).value_or(1);
    const QStringList fields{"seed", "score", "seconds", "won"};

    const cli::Interruption interruption;
    cli::ProgressLine progress;
    QList<GameSummary> results;
    QList<QVariantList> table;
    for (int game = 0; game < games; ++game) {
        progress.show(QString("Game %1 of %2").arg(game + 1).arg(games));
        const std::uint64_t seed = firstSeed + static_cast<std::uint64_t>(game);
        const GameSummary result = play(plan, seed, interruption.token());
        if (interruption.isRequested()) {
            break;
        }
        results << result;
        const QVariantList row{static_cast<qint64>(seed), result.score, result.seconds, result.won};
        if (call.format == cli::OutputFormat::Table) {
            table.append(row);
        } else {
            progress.clear();
            cli::printRows(fields, {row}, call.format);
        }
    }
    progress.clear();
    if (!table.isEmpty()) {
        cli::printRows(fields, table, call.format);
        printSummary(results);
    }
    return interruption.conclude(call.flags, results.size(), games, "games");
}

} // namespace

QList<cli::Command> commands() {
    return {
        {.name = "fish autoplay",
         .synopsis = "[--mode M] [--reef R] [--difficulty D] [--player P] [--control C] "
                     "[--gift G] [--waves W] [--games N] "
                     "[--seed N] [--max-seconds N]",
         .options = {{"mode", "classic, journey, together or calm (journey).", "M"},
                     {"reef", "1, the Coral Reef, or 2, the Kelp Deep (1).", "R"},
                     {"difficulty", "easy, medium or hard (medium).", "D"},
                     {"player", "idle, greedy or careful (careful).", "P"},
                     {"control", "What the player steers with: pointer or keys (pointer).", "C"},
                     {"gift", "A gift to take whenever it is offered, such as swift-fins.", "G"},
                     {"waves", "Whether the careful player plans its waves: heed or ignore (heed).",
                      "W"},
                     {"games", "How many games to play (1).", "N"},
                     {"seed", "The first game's seed; the others count up from it (1).", "N"},
                     {"max-seconds", "Stop a game after this much game time (900).", "N"}},
         .run = runAutoplay}};
}

} // namespace quartet::fish
