#include "games/duel/cli/match_commands.h"

#include "common/cli/interruption.h"
#include "common/cli/output.h"
#include "common/cli/plain_text.h"
#include "common/cli/progress_line.h"
#include "common/storage/results.h"
#include "games/duel/arena/elo.h"
#include "games/duel/arena/tournament.h"
#include "games/duel/cli/match_rows.h"
#include "games/duel/cli/players.h"
#include "games/duel/rules/rules.h"

#include <QRandomGenerator>

#include <set>

namespace quartet::duel {
namespace {

using cli::Invocation;
using cli::OutputFormat;

constexpr int mostRounds = 1000;
constexpr int mostJobs = 256;
constexpr int mostPlayers = 100;

/// A bot's own words, set off from ours.
QString quoted(const QByteArray& output) {
    constexpr qsizetype shown = 2000;
    QString text = QString::fromUtf8(output.right(shown)).trimmed();
    text.remove('\r').replace('\t', "    ");
    return text.isEmpty() ? text : "\n  | " + text.replace('\n', "\n  | ");
}

QString forfeitNote(const QString& player, int turn, const Answer& answer) {
    constexpr qsizetype replyShown = 200;
    return QString("%1 forfeits on turn %2. %3")
               .arg(player, QString::number(turn), answer.complaint) +
           quoted(answer.reply.left(replyShown)) + quoted(answer.errorOutput);
}

Tournament planOf(const Invocation& call, Store& store, int gamesPerPair, int usualJobs) {
    const auto seed = call.flags.number<std::uint64_t>("seed");
    const int jobs = call.flags.number("jobs", 1, mostJobs).value_or(usualJobs);
    const QList<Entrant> entrants = entrantsIn(call, store);
    return {entrants, rulesIn(call.flags, needsArenaRules(entrants)), gamesPerPair,
            seed.value_or(QRandomGenerator::global()->bounded(1'000'000'000)), jobs};
}

/// Plays and stores every game, and explains each player's first forfeit of each kind.
CrossTable play(const Tournament& tournament, const Invocation& call, Store& store,
                const cli::Interruption& interruption, const GameObserver& report = {}) {
    CrossTable table(static_cast<int>(tournament.entrants.size()));
    cli::ProgressLine progress;
    std::set<std::pair<int, Fault>> explained;
    qint64 played = 0;
    bool hasWarned = false;
    const auto showProgress = [&] {
        if (const auto problem = hasWarned ? std::nullopt : store.problem()) {
            const bool isStoring = problem->kind == StoreProblem::Kind::Damaged;
            call.flags.complain((isStoring ? "warning: " : "warning: matches are not stored: ") +
                                problem->describe(store.folder()));
            hasWarned = true;
        }
        progress.show(QString("%1 of %2 games played").arg(played).arg(tournament.gameCount()));
    };
    showProgress();
    const auto record = [&](const Pairing& pairing, const PlayedMatch& match) {
        if (interruption.isRequested()) {
            return; // Ctrl+C may have hit a bot too, which is no fault of the bot's.
        }
        progress.clear();
        Results(store).add(duel::rules(), match.replay);
        table.add(pairing.players.blue, pairing.players.red, match.replay.result().outcome);
        for (const Side side : bothSides) {
            const int player = pairing.players[side];
            const Answer& answer = match.lastAnswers[side];
            const auto* fault = std::get_if<Fault>(&answer.move);
            if (fault != nullptr && explained.emplace(player, *fault).second) {
                call.flags.complain(forfeitNote(call.operands[player], match.game.turns(), answer));
            }
        }
        if (report) {
            report(pairing, match);
        }
        ++played;
        showProgress();
    };
    playTournament(tournament, record, interruption.token());
    if (const auto problem = store.problem();
        problem && problem->isAboutWriting() && store.flush()) {
        progress.clear();
        call.flags.complain("the matches have been stored after all");
    }
    return table;
}

ExitStatus runMatch(const Invocation& call) {
    const int games = call.flags.number("games", 1, mostGames).value_or(1);
    const QStringList fields = matchFields();
    const auto store = call.openStore();
    QList<QVariantList> rows;
    const auto report = [&](const Pairing& pairing, const PlayedMatch& match) {
        rows << matchRow(pairing.seed, pairing.players.blue == 0 ? Side::Blue : Side::Red,
                         match.game);
        if (call.format == OutputFormat::JsonLines) {
            cli::printRows(fields, std::exchange(rows, {}), call.format);
        }
    };
    const Tournament plan = planOf(call, *store, games, 1);
    const cli::Interruption interruption;
    const Tally tally = play(plan, call, *store, interruption, report).total(0);
    if (!rows.isEmpty()) {
        cli::printRows(fields, rows, call.format);
        cli::print(QString("\na (%1) won %2, b (%3) won %4, %5 drawn\n")
                       .arg(cli::plainText(call.operands[0]), QString::number(tally.wins),
                            cli::plainText(call.operands[1]), QString::number(tally.losses),
                            QString::number(tally.draws)));
    }
    return interruption.conclude(call.flags, tally.games(), games, "games");
}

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
    const cli::Interruption interruption;
    qint64 played = 0;
    const CrossTable table = play(plan, call, *store, interruption,
                                  [&](const Pairing&, const PlayedMatch&) { ++played; });
    if (played > 0) {
        printStandings(table, call);
    }
    return interruption.conclude(call.flags, played, plan.gameCount(), "games");
}

} // namespace

QList<cli::Command> matchCommands() {
    const QList<QCommandLineOption> shared = mapOptions() + playerOptions();
    const QList<QCommandLineOption> match{
        {"games", "Play N games (1), swapping corners each time.", "N"}};
    const QList<QCommandLineOption> tournament{
        {"rounds", "Play N rounds (1).", "N"},
        {"games", "Let each pair play N games a round (2).", "N"},
        {"jobs", "Play N games at once (one for each processor).", "N"}};
    return {{.name = "duel match",
             .synopsis = "A B [--games N] [--rules R] [--seed N] [--move-ms N] [--memory MIB]",
             .operands = {2, 2, "two players: levels, registered bots or botzone:COMMAND"},
             .options = match + shared,
             .run = runMatch},
            {.name = "duel tournament",
             .synopsis = "A B C... [--rounds N] [--jobs N] [options of match]",
             .operands = {2, mostPlayers, QString("from 2 to %1 players").arg(mostPlayers)},
             .options = tournament + shared,
             .run = runTournament}};
}

} // namespace quartet::duel
