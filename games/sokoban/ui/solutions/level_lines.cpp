#include "games/sokoban/ui/solutions/level_lines.h"

#include "games/sokoban/formats/line_text.h"
#include "games/sokoban/formats/machine_marks.h"
#include "games/sokoban/levels/solutions.h"
#include "games/sokoban/ui/solutions/name_dialog.h"
#include "games/sokoban/ui/solutions/solutions_dialog.h"

namespace quartet::sokoban {
namespace {

using Origin = KeptLine::Origin;

/// Moves that solve the level are played from its start. Others go on from the present position
/// if they can, and otherwise from the start.
Line lineFor(const QString& moves, const Game& game) {
    using enum Replayed::Result;
    if (!isReverseText(moves)) {
        const QString onward = lettersOf(game.path()) + moves;
        if (replayMoves(game.level(), readLurd(moves).directions).result != Solved &&
            replayMoves(game.level(), readLurd(onward).directions).result != Illegal) {
            return readLine(game.level(), onward);
        }
    }
    return readLine(game.level(), moves);
}

/// Whether the line is a solution of the machine's, or a start that only such a one has.
bool isMachines(const Line& line, const QList<KeptLine>& list) {
    const QString moves = textOf(line).remove(u'*');
    const auto startsOneOf = [&](Origin origin) {
        return std::ranges::any_of(list, [&](const KeptLine& kept) {
            return kept.origin == origin && kept.moves.startsWith(moves);
        });
    };
    return startsOneOf(Origin::Machine) && !startsOneOf(Origin::Own);
}

} // namespace

LevelLines::LevelLines(View& view, const Setup& setup, const SokobanContext& context)
    : view_(view), setup_(setup), context_(context),
      book_(context.services.store, view.game().level(), setup.category) {}

bool LevelLines::hasHadHelp() const {
    return Progress(context_.services.store).hasHadHelp(book_.keys());
}

void LevelLines::showList() {
    auto* dialog = new SolutionsDialog(
        book_, inFiles(), QString::fromStdString(setup_.category.title),
        hasHadHelp() ? Origin::Helped : Origin::Own, view_.orientation(), &view_);
    // Queued, so that the dialog has gone and the game has the focus again.
    connect(dialog, &SolutionsDialog::openRequested, this, &LevelLines::open, Qt::QueuedConnection);
    connect(dialog, &SolutionsDialog::watchRequested, this, &LevelLines::watch,
            Qt::QueuedConnection);
    connect(dialog, &SolutionsDialog::changed, this, [this] {
        if (!view_.game().isSolved()) {
            view_.setFormerBests(book_.bests());
        }
    });
    openWithOverlay(dialog);
}

void LevelLines::askToSave() {
    const Game& game = view_.game();
    const KeptLine line = KeptLine::from(game.level(), {.moves = textOf(game.line())},
                                         game.isAssisted() ? Origin::Helped : Origin::Own);
    askForName(&view_, tr("Save this position"), tr("After %Ln move(s)", nullptr, game.moves()),
               [this, line](const QString& name) {
                   book_.rename(line, name);
                   view_.announce(tr("The position is saved under Solutions."));
               });
}

void LevelLines::playPasted(const QString& text) {
    const Line line = lineFor(movesIn(text), view_.game());
    view_.open(line, line.historyLength() > 0 &&
                         (hasHadHelp() || mentionsMachine(text) || isMachines(line, list())));
}

void LevelLines::open(const KeptLine& kept) {
    Line line = readLine(book_.board(), kept.moves);
    if (kept.solves) {
        line.seek(0); // At its end, the game would be over.
    }
    view_.open(line, kept.origin != Origin::Own);
    if (kept.solves) {
        view_.announce(tr("Go through it with the slider, and play on from any step."));
    }
}

void LevelLines::watch(const KeptLine& kept) {
    if (kept.origin != Origin::Own) {
        view_.noteHelp();
    }
    context_.services.launcher->watch(replayOf(setup_, readLurd(kept.moves).directions));
}

} // namespace quartet::sokoban
