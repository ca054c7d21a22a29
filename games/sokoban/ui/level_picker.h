#pragma once

#include "common/ui/game_module.h"
#include "games/sokoban/ui/campaign.h"

namespace quartet::sokoban {

/// Thumbnails of one difficulty's levels, showing which are solved.
class LevelPicker : public SetupChooser {
    Q_OBJECT

public:
    LevelPicker(const Campaign& campaign, const Category& lastChoice, const QList<Score>& bests);

    void fillIn(Setup& setup) const override;
    void setDifficulty(Difficulty difficulty) override;

signals:
    void libraryRequested();

private:
    struct Page {
        QList<Campaign::Entry> levels;
        TileGroup* tiles = nullptr;
    };

    Choice describe(const Campaign::Entry& entry, std::optional<int> bestMoves) const;

    /// One for each difficulty.
    std::array<Page, allDifficulties.size()> pages_;
    Difficulty difficulty_;
};

} // namespace quartet::sokoban
