#include "games/duel/cli/ratings_command.h"

#include "common/storage/ratings.h"
#include "games/duel/arena/roster.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

ExitStatus listRatings(const cli::Invocation& call) {
    const auto store = call.openStore();
    QList<QVariantList> rows;
    for (const Rating& rating : Ratings(*store, rules()).all(roster::participants(*store))) {
        rows.append({QString::fromStdString(rating.participant.name),
                     QString::fromUtf8(kindId(rating.participant.kind)), qRound(rating.points),
                     rating.wins, rating.draws, rating.losses});
    }
    cli::checkReadable(*store);
    cli::printRows({"name", "kind", "rating", "wins", "draws", "losses"}, rows, call.format);
    return ExitStatus::Done;
}

} // namespace

cli::Command ratingsCommand() {
    return {.name = "duel ratings", .synopsis = {}, .run = listRatings};
}

} // namespace quartet::duel
