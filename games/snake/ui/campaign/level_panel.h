#pragma once

#include "common/ui/graphics/picture.h"
#include "common/ui/play/game_module.h"
#include "common/ui/widgets/page_parts.h"
#include "games/snake/levels/level_progress.h"

class QComboBox;

namespace quartet::snake {

/// Beside the map: a level's picture, goal and best time, the difficulty, and the way in.
class LevelPanel : public Panel {
    Q_OBJECT

public:
    LevelPanel(const GameModule& game, Difficulty difficulty);

    void showLevel(const LevelCollection& collection, const LevelEntry& entry,
                   const LevelProgress& progress);
    Difficulty difficulty() const;
    bool canPlay() const;

signals:
    void difficultyChanged();
    void playRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const GameModule& game_;
    Picture picture_{nullptr};
    QWidget* frame_;
    QLabel* name_;
    QLabel* goal_;
    QLabel* note_;
    QComboBox* difficulties_;
    QPushButton* play_;
};

} // namespace quartet::snake
