#pragma once

#include "app/desktop/play/score_dialog.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/game_view.h"
#include "common/ui/play/play_controller.h"

namespace quartet {

class BarButton;
class FigureStrip;

/// One game from start to end: its session, its bar, its view and its controller.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    /// Throws InvalidData if the set-up cannot be played.
    PlayPage(const GameModule& game, const Setup& setup, SaveClaim claim,
             const AppServices& services);
    ~PlayPage() override;

    const GameModule& game() const { return game_; }
    const Setup& setup() const { return session_.setup(); }
    PlayController& controller() { return controller_; }

    /// For the Game menu.
    QList<QAction*> menuActions();
    Ending ending() const;
    std::optional<Setup> nextLevel() const;

signals:
    void homeRequested();
    void newGameRequested();
    /// For a fresh game in the same category.
    void replacementRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The result of whoever is signed in or, if they have no seat, the first.
    Result ownResult() const;
    void createActions();
    QWidget* makeBar();
    void restart();
    void startOver();
    void showPhase();
    void showFigures();

    const GameModule& game_;
    AppServices services_;
    Session session_;
    std::optional<Result> formerBest_;
    std::unique_ptr<GameView> view_;
    PlayController controller_;

    QAction home_;
    QAction newGame_;
    QAction restart_;
    QAction start_;
    QAction pause_;
    QAction resume_;

    QWidget* footer_ = nullptr;
    FigureStrip* figures_ = nullptr;
    QList<BarButton*> namedButtons_;
};

} // namespace quartet
