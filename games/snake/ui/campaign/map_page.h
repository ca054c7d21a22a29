#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/widgets/full_page.h"
#include "games/snake/levels/level_library.h"
#include "games/snake/levels/level_progress.h"

#include <QAction>

class QComboBox;
class QLabel;
class QScrollArea;

namespace quartet::snake {

class LevelMap;
class LevelPanel;

/// The campaign, or one of the player's own files, with the level that is chosen beside it.
class MapPage : public FullPage {
    Q_OBJECT

public:
    /// Opens at the collection, level and difficulty of `last`, or as near as it can.
    MapPage(const GameModule& game, const Setup& last, AppServices services);

    /// Goes to the first level that cannot be played, if there is one.
    void showProblem();

private:
    QWidget* makeBar();
    void load(const QString& id, std::string_view key);
    void showMap(int current);
    void showLevel();
    void play();
    void askToRemove();

    const GameModule& game_;
    AppServices services_;
    LevelLibrary library_;
    LevelProgress progress_;
    LevelCollection collection_;

    QAction back_;
    QAction remove_;
    QAction open_;
    QAction modes_;
    QLabel* tally_;
    QComboBox* collections_;
    QScrollArea* scroller_;
    LevelMap* map_ = nullptr;
    LevelPanel* panel_;
};

} // namespace quartet::snake
