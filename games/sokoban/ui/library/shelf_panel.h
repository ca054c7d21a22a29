#pragma once

#include "common/ui/widgets/page_parts.h"
#include "games/sokoban/levels/level_finder.h"
#include "games/sokoban/ui/sokoban_context.h"

class QListWidget;
class QProgressBar;

namespace quartet::sokoban {

/// The left of the library: the collections, after the three lists that reach across them, and how
/// much of the chosen one is solved.
class ShelfPanel : public Panel {
    Q_OBJECT

public:
    /// The context must outlive it.
    explicit ShelfPanel(const SokobanContext& context);

    /// Chooses what the query is about, or the bundled collection if that is gone.
    void list(const Catalogue& catalogue, const LevelQuery& chosen);
    /// All the levels of what is chosen.
    LevelQuery query() const;
    QString title() const;
    void showTally(const Progress::Tally& tally, int levels);

signals:
    /// By the player.
    void chosen();

private:
    void addSeriesButtons(const SokobanContext& context);

    QListWidget* list_;
    QLabel* progressText_;
    QProgressBar* progress_;
};

} // namespace quartet::sokoban
