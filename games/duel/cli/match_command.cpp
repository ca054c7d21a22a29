#include "games/duel/cli/match_command.h"

#include "common/cli/output.h"
#include "common/cli/plain_text.h"
#include "games/duel/arena/cross_table.h"
#include "games/duel/arena/in_order.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/cli/match_rows.h"
#include "games/duel/cli/players.h"
#include "games/duel/cli/series.h"

namespace quartet::duel {
namespace {

void printSummary(const QStringList& names, const Tally& tally) {
    cli::print(QString("\na (%1) won %2, b (%3) won %4, %5 drawn\n")
                   .arg(cli::plainText(names[0]), QString::number(tally.wins),
                        cli::plainText(names[1]), QString::number(tally.losses),
                        QString::number(tally.draws)));
}

ExitStatus runMatch(const cli::Invocation& call) {
    const int games = call.flags.number("games", 1, mostGames).value_or(1);
    const auto store = call.openStore();
    const Tournament plan = planOf(call, *store, games, 1);
    const QStringList fields = matchFields() << "id";
    const bool isTable = call.format == cli::OutputFormat::Table;
    InOrder<QVariantList> rows;
    CrossTable table(2);
    Series series(call.flags, *store, call.operands);
    series.play(plan, [&](const Pairing& pairing, const PlayedMatch& match) {
        const std::optional<qint64> id = storeMatch(*store, match);
        table.add(pairing.players.blue, pairing.players.red, match.replay.result().outcome);
        const Side sideOfA = pairing.players.blue == 0 ? Side::Blue : Side::Red;
        rows.add(pairing.game, matchRow(pairing.seed, sideOfA, match.game)
                                   << (id ? *id : QVariant()));
        // A table has to wait for all its rows, which decide the widths of its columns.
        while (const auto row = isTable ? std::nullopt : rows.take()) {
            cli::printRows(fields, {*row}, call.format);
        }
    });
    if (const QList<QVariantList> rest = rows.waiting(); !rest.isEmpty()) {
        cli::printRows(fields, rest, call.format);
        if (isTable) {
            printSummary(call.operands, table.total(0));
        }
    }
    return series.conclude();
}

} // namespace

cli::Command matchCommand() {
    const QList<QCommandLineOption> own{
        {"games", "Play N games (1), swapping corners each time.", "N"},
        {"jobs", "Play N games at once (1).", "N"}};
    return {.name = "duel match",
            .synopsis = "A B [--games N] [--jobs N] [--rules R] [--seed N] [--move-ms N] ...",
            .operands = {2, 2, "two players: levels, registered bots or botzone:COMMAND"},
            .options = own + mapOptions() + playerOptions(),
            .run = runMatch};
}

} // namespace quartet::duel
