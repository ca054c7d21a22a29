#include "games/duel/cli/forfeit_notes.h"

namespace quartet::duel {
namespace {

/// A bot's own words, set off from ours.
QString quoted(const QString& heading, const QString& output) {
    constexpr qsizetype shown = 2000;
    QString text = withoutEmptyEnds(output.right(shown));
    if (output.size() > shown) {
        text.prepend(u'…');
    }
    return text.isEmpty() ? text : "\n  " + heading + ":\n  | " + text.replace('\n', "\n  | ");
}

} // namespace

void ForfeitNotes::explain(const CommandLine& flags, const QString& player, const Game& game,
                           const Transcript& transcript, Side side) {
    constexpr qsizetype replyShown = 200;
    const TurnNotes* notes = transcript.find(side, game.turns());
    const auto* fault =
        notes != nullptr ? std::get_if<Fault>(&game.history().back()[side]) : nullptr;
    if (fault != nullptr && explained_.emplace(player, *fault).second) {
        flags.complain(QString("%1 forfeits on turn %2. %3")
                           .arg(player, QString::number(game.turns()), notes->complaint) +
                       quoted("Reply", notes->reply.left(replyShown)) +
                       quoted("Error output", notes->errorOutput));
    }
}

} // namespace quartet::duel
