#pragma once

#include "common/platform/task.h"
#include "common/ui/play/game_module.h"
#include "common/ui/widgets/full_page.h"
#include "games/fish/ui/setup/tide_progress.h"

#include <QAction>

class QLabel;

namespace quartet::fish {

class TideTile;

/// The tides of both reefs with their stars. One that has been reached is played by itself.
class TideMap : public FullPage {
    Q_OBJECT

public:
    /// The category names the difficulty, and the tide that was played last.
    TideMap(const GameModule& game, const Category& last, AppServices services);

    QList<QAction*> menuActions() override { return {&modes_}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeBar();
    QLayout* makeTiles(const std::string& lastBoard);
    void showProgress();

    const GameModule& game_;
    Difficulty difficulty_;
    AppServices services_;
    TideProgress progress_;
    QAction modes_;
    QLabel* tally_;
    /// In reading order.
    QList<TideTile*> tiles_;
    Task search_{this};
};

} // namespace quartet::fish
