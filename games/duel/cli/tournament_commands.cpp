#include "games/duel/cli/tournament_commands.h"

#include "common/cli/output.h"
#include "common/storage/results.h"
#include "games/duel/arena/elo.h"
#include "games/duel/cli/match_rows.h"
#include "games/duel/cli/players.h"
#include "games/duel/cli/series.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

using cli::Invocation;
using cli::OutputFormat;

constexpr int mostRounds = 1000;
constexpr int mostPlayers = 100;

void printCrossTable(const CrossTable& table, const QList<Placing>& order,
                     const QStringList& names) {
    QStringList fields{"wins-draws-losses"};
    QList<QVariantList> rows;
    for (const Placing& own : order) {
        fields << QString("v %1").arg(fields.size());
        QVariantList row{QString("%1 %2").arg(rows.size() + 1).arg(names[own.player])};
        for (const Placing& rival : order) {
            const Tally tally = table.between(own.player, rival.player);
            row << (own.player == rival.player
                        ? QString(".")
                        : QString("%1-%2-%3").arg(tally.wins).arg(tally.draws).arg(tally.losses));
        }
        rows << row;
    }
    cli::print("\n");
    cli::printRows(fields, rows, OutputFormat::Table);
}

void printStandings(const CrossTable& table, const Invocation& call) {
    const QList<Placing> order = placings(table);
    QList<QVariantList> rows;
    for (const Placing& placing : order) {
        const Tally tally = table.total(placing.player);
        rows.append({call.operands[placing.player], tally.wins, tally.draws, tally.losses,
                     qRound(placing.elo), qRound(placing.margin)});
    }
    cli::printRows({"name", "wins", "draws", "losses", "elo", "elo_error"}, rows, call.format);
    if (call.format == OutputFormat::Table) {
        printCrossTable(table, order, call.operands);
    }
}

ExitStatus runTournament(const Invocation& call) {
    for (const QString& name : call.operands) {
        if (call.operands.count(name) > 1) {
            throw UsageError("'" + name + "' is entered more than once");
        }
    }
    const int games = call.flags.number("rounds", 1, mostRounds).value_or(1) *
                      call.flags.number("games", 1, mostGames).value_or(2);
    const auto store = call.openStore();
    const Tournament plan = planOf(call, *store, games, QThread::idealThreadCount());
    CrossTable table(static_cast<int>(plan.entrants.size()));
    Series series(call.flags, *store, call.operands);
    series.play(plan, [&](const Pairing& pairing, const PlayedMatch& match) {
        Results(*store).add(rules(), match.replay);
        table.add(pairing.players.blue, pairing.players.red, match.replay.result().outcome);
    });
    if (table.total(0).games() > 0) {
        printStandings(table, call);
    }
    return series.conclude();
}

} // namespace

QList<cli::Command> tournamentCommands() {
    const QList<QCommandLineOption> own{
        {"rounds", "Play N rounds (1).", "N"},
        {"games", "Let each pair play N games a round (2).", "N"},
        {"jobs", "Play N games at once (one for each processor).", "N"}};
    return {{.name = "duel tournament",
             .synopsis = "A B C... [--rounds N] [--jobs N] [options of match]",
             .operands = {2, mostPlayers, QString("from 2 to %1 players").arg(mostPlayers)},
             .options = own + mapOptions() + playerOptions(),
             .run = runTournament}};
}

} // namespace quartet::duel
