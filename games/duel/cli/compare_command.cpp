#include "games/duel/cli/compare_command.h"

#include "games/duel/arena/comparison.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/cli/match_rows.h"
#include "games/duel/cli/players.h"
#include "games/duel/cli/series.h"

namespace quartet::duel {
namespace {

std::optional<double> eloIn(const CommandLine& flags, const QString& flag) {
    return flags.parsed(flag, QString("a number from -%1 to %1").arg(Hypotheses::mostElo),
                        [](const std::string& text) {
                            bool isNumber = false;
                            const double elo = QString::fromStdString(text).toDouble(&isNumber);
                            return isNumber && std::abs(elo) <= Hypotheses::mostElo
                                       ? std::optional(elo)
                                       : std::nullopt;
                        });
}

Hypotheses hypothesesIn(const CommandLine& flags) {
    const Hypotheses usual;
    const Hypotheses chosen{eloIn(flags, "elo0").value_or(usual.elo0),
                            eloIn(flags, "elo1").value_or(usual.elo1)};
    if (chosen.elo0 >= chosen.elo1) {
        throw UsageError(
            QString("--elo0 (%1) must be below --elo1 (%2)").arg(chosen.elo0).arg(chosen.elo1));
    }
    return chosen;
}

/// Whole pairs only.
int mostGamesIn(const CommandLine& flags) {
    const int games = flags.number(flags.isSet("max-games") ? "max-games" : "games", 2, mostGames)
                          .value_or(Comparison::usualMostGames);
    return games - games % 2;
}

QString idOf(Verdict verdict) {
    if (verdict == Verdict::Undecided) {
        return "undecided";
    }
    return verdict == Verdict::Better ? "better" : "not-better";
}

QString remarkOn(const Sprt& test) {
    const auto [elo, margin] = test.estimate();
    return QString::asprintf(", Elo %+.0f +-%.0f, ratio %+.2f of +-%.2f", elo, margin,
                             test.logLikelihoodRatio(), Sprt::bound);
}

void print(const Comparison& comparison, cli::OutputFormat format) {
    const Sprt& test = comparison.test();
    const Tally tally = comparison.tally();
    const auto [elo, margin] = test.estimate();
    cli::printRows({"verdict", "games", "elo", "elo_error", "wins", "draws", "losses", "llr"},
                   {{idOf(test.verdict()), tally.games(), qRound(elo), qRound(margin), tally.wins,
                     tally.draws, tally.losses, qRound(100 * test.logLikelihoodRatio()) / 100.0}},
                   format);
}

ExitStatus runCompare(const cli::Invocation& call) {
    Comparison comparison(hypothesesIn(call.flags));
    const int games = mostGamesIn(call.flags);
    const auto store = call.openStore();
    const Tournament plan = planOf(call, *store, games, QThread::idealThreadCount());
    Series series(call.flags, *store, call.operands);
    series.play(plan, [&](const Pairing& pairing, const PlayedMatch& match) {
        storeMatch(*store, match);
        comparison.addGame(pairing.game, match.replay.result().outcome);
        series.setRemark(remarkOn(comparison.test()));
        if (comparison.isDecided()) {
            series.stop();
        }
    });
    print(comparison, call.format);
    if (!comparison.isDecided()) {
        series.conclude();
    }
    return comparison.test().verdict() == Verdict::Better ? ExitStatus::Done
                                                          : ExitStatus::AnswerIsNo;
}

} // namespace

cli::Command compareCommand() {
    const QList<QCommandLineOption> own{
        {"elo0", "A lead of E Elo does not count as better (0).", "E"},
        {"elo1", "A lead of E Elo does (20).", "E"},
        {"max-games", "Give up undecided after N games (10000).", "N"},
        {"games", "The same as --max-games.", "N"},
        {"jobs", "Play N games at once (one for each processor).", "N"}};
    return {.name = "duel compare",
            .synopsis = "NEW OLD [--elo0 E] [--elo1 E] [--max-games N] [options of match]",
            .operands = {2, 2, "two players: the new one and the old one"},
            .options = own + mapOptions() + playerOptions(),
            .run = runCompare};
}

} // namespace quartet::duel
