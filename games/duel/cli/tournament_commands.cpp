#include "games/duel/cli/tournament_commands.h"

#include "common/cli/output.h"
#include "common/platform/console.h"
#include "games/duel/arena/elo.h"
#include "games/duel/arena/tournament_export.h"
#include "games/duel/arena/tournament_store.h"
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

void printStandings(const KeptTournament& tournament, OutputFormat format) {
    if (tournament.games.isEmpty()) {
        return;
    }
    const CrossTable table = tournament.crossTable();
    const QList<Placing> order = placings(table);
    QList<QVariantList> rows;
    for (const Placing& placing : order) {
        const Tally tally = table.total(placing.player);
        rows.append({tournament.names[placing.player], tally.wins, tally.draws, tally.losses,
                     qRound(placing.elo), qRound(placing.margin)});
    }
    cli::printRows({"name", "wins", "draws", "losses", "elo", "elo_error"}, rows, format);
    if (format == OutputFormat::Table) {
        printCrossTable(table, order, tournament.names);
    }
}

QString playersWanted() {
    return QString("from 2 to %1 players").arg(mostPlayers);
}

TournamentLog begin(const Invocation& call, Store& store) {
    if (call.operands.size() < 2) {
        throw UsageError("'duel tournament' takes " + playersWanted());
    }
    for (const QString& name : call.operands) {
        if (call.operands.count(name) > 1) {
            throw UsageError("'" + name + "' is entered more than once");
        }
    }
    const int games = call.flags.number("rounds", 1, mostRounds).value_or(1) *
                      call.flags.number("games", 1, mostGames).value_or(2);
    Tournament plan = planOf(call, store, games, QThread::idealThreadCount());
    plan.isGauntlet = call.flags.isSet("gauntlet");
    return {store, plan, call.operands};
}

TournamentLog resume(const Invocation& call, Store& store, qint64 id) {
    if (!call.operands.isEmpty()) {
        throw UsageError("--resume takes no players: the tournament keeps its own");
    }
    for (const QString& flag : call.flags.optionNames()) {
        if (!QStringList{"resume", "jobs", "out", "json", "data-dir"}.contains(flag)) {
            throw UsageError("--resume takes no --" + flag + ": the tournament keeps its options");
        }
    }
    return {store, id};
}

/// Does `work` with the path after --out, if there is one, and names that in what it throws.
void withOutFile(const CommandLine& flags, const std::function<void(const QString&)>& work) {
    try {
        if (flags.isSet("out")) {
            work(flags.value("out"));
        }
    } catch (const InvalidData& error) {
        throw InvalidData(flags.value("out").toStdString() + ": " + error.what());
    }
}

/// Neither a closed pipe nor a full disk keeps the results from the other place.
void report(const KeptTournament& tournament, const Invocation& call) {
    try {
        withOutFile(call.flags, [&](const QString& path) { exportTournament(tournament, path); });
    } catch (const InvalidData&) {
        printStandings(tournament, call.format);
        throw;
    }
    printStandings(tournament, call.format);
}

ExitStatus runTournament(const Invocation& call) {
    const auto id = call.flags.number<qint64>("resume", 1);
    const auto jobs = call.flags.number("jobs", 1, Tournament::mostJobs);
    withOutFile(call.flags, checkExportable);
    const auto store = call.openStore();
    TournamentLog log = id ? resume(call, *store, *id) : begin(call, *store);
    const KeptTournament& tournament = log.tournament();
    Tournament plan = tournament.plan;
    plan.jobs = jobs.value_or(plan.jobs);
    if (id && !tournament.isFinished()) {
        prepareEntrants(plan);
        for (const QString& name : tournament.changedBots()) {
            call.flags.complain("warning: " + name +
                                " has changed since the tournament began, so its results will "
                                "mix two versions");
        }
    }
    Series series(call.flags, *store, tournament.names);
    if (tournament.id == 0) {
        call.flags.complain("this tournament cannot be kept, so it cannot be resumed");
    } else if (!id && console::isTerminal(console::Stream::Errors)) {
        call.flags.complain(
            QString("this is tournament %1; if it is stopped, go on with --resume %1")
                .arg(tournament.id));
    }
    series.play(plan, std::bind_front(&TournamentLog::add, &log), log.finished());
    report(tournament, call);
    const ExitStatus status = series.conclude();
    if (status != ExitStatus::Done && tournament.id != 0) {
        call.flags.complain(QString("go on with 'duel tournament --resume %1'").arg(tournament.id));
    }
    return status;
}

ExitStatus runListing(const Invocation& call) {
    const auto store = call.openStore();
    QList<QVariantList> rows;
    for (const auto& [tournament, played] : listTournaments(*store)) {
        const Tournament& plan = tournament.plan;
        rows.append({tournament.id, tournament.startedAt.toUTC().toString(Qt::ISODate), played,
                     plan.gameCount(), plan.isGauntlet, QString::fromUtf8(ruleSetId(plan.rules)),
                     quint64{plan.seed},
                     call.format == OutputFormat::Table ? QVariant(tournament.names.join(", "))
                                                        : QVariant(tournament.names)});
    }
    cli::checkReadable(*store);
    cli::printRows(
        {"id", "started_at", "played", "planned", "gauntlet", "rules", "seed", "players"}, rows,
        call.format);
    return ExitStatus::Done;
}

} // namespace

QList<cli::Command> tournamentCommands() {
    const QList<QCommandLineOption> own{
        {"rounds", "Play N rounds (1).", "N"},
        {"games", "Let each pair play N games a round (2).", "N"},
        {"gauntlet", "Let only the first player meet the others."},
        {"jobs", "Play N games at once (one for each processor).", "N"},
        {"resume", "Play what is left of a tournament that 'duel tournaments' lists.", "ID"},
        {"out", "Also write the results to FILE: .json, .csv or .html.", "FILE"}};
    return {
        {.name = "duel tournament",
         .synopsis =
             "(A B C... [--rounds N] [--gauntlet] [options of match] | --resume ID) [--out FILE]",
         .operands = {0, mostPlayers, playersWanted()},
         .options = own + mapOptions() + playerOptions(),
         .run = runTournament},
        {.name = "duel tournaments", .synopsis = {}, .run = runListing}};
}

} // namespace quartet::duel
