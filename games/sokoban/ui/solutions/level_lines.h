#pragma once

#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/ui/play/view.h"
#include "games/sokoban/ui/sokoban_context.h"

namespace quartet::sokoban {

/// Takes lines of play between the board on screen and the level's list, or the clipboard.
class LevelLines : public QObject {
    Q_OBJECT

public:
    /// All must outlive it.
    LevelLines(View& view, const Setup& setup, const SokobanContext& context);

    const SolutionBook& book() const { return book_; }
    QList<KeptLine> list() const { return book_.list(inFiles()); }

    void showList();
    void askToSave();
    /// Throws InvalidData, and changes nothing, unless all the moves are legal.
    void playPasted(const QString& text);

private:
    QList<KeptLine> inFiles() const { return context_.collections.linesInFiles(book_.board()); }
    /// Once a board has been solved with help, moves that were kept from any game may be the
    /// solver's.
    bool hasHadHelp() const;
    void open(const KeptLine& kept);
    void watch(const KeptLine& kept);

    View& view_;
    const Setup& setup_;
    const SokobanContext& context_;
    SolutionBook book_;
};

} // namespace quartet::sokoban
