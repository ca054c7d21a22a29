#pragma once

#include "app/desktop/play/score_dialog.h"
#include "app/desktop/shell/context.h"
#include "common/ui/play/game_view.h"
#include "common/ui/play/play_controller.h"

namespace quartet {

class BarButton;
class FigureStrip;

/// One game from start to end: its bar, its view and its controller.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    /// Throws InvalidData if the set-up cannot be played.
    PlayPage(const GameModule& game, const Setup& setup, const Context& context);

    const GameModule& game() const { return game_; }
    const Setup& setup() const { return setup_; }
    PlayController& controller() { return controller_; }

    /// For the Game menu.
    QList<QAction*> menuActions();
    GameResult result() const;

signals:
    void homeRequested();
    void newGameRequested();
    /// For a fresh game in the same category.
    void replacementRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void createActions();
    QWidget* makeBar();
    void restart();
    void showPhase();
    void showFigures();

    const GameModule& game_;
    AppServices services_;
    Setup setup_;
    std::optional<Result> formerBest_;
    std::unique_ptr<GameView> view_;
    PlayController controller_;

    QAction home_;
    QAction newGame_;
    QAction restart_;
    QAction start_;
    QAction pause_;
    QAction resume_;

    FigureStrip* figures_ = nullptr;
    QList<BarButton*> namedButtons_;
};

} // namespace quartet
