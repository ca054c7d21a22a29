#pragma once

#include "common/ui/game_module.h"
#include "common/ui/game_view.h"
#include "common/ui/replay_controller.h"

class QLabel;
class QSlider;

namespace quartet {

class BarButton;
class FigureStrip;

/// The viewer for a recorded game of any kind.
class ReplayPage : public QWidget {
    Q_OBJECT

public:
    /// The record must have been verified.
    ReplayPage(const GameModule& game, const Record& record, const Clock& clock);

    const GameModule& game() const { return game_; }
    ReplayController& controller() { return controller_; }

    /// For the Game menu.
    QList<QAction*> menuActions();

signals:
    void backRequested();
    void openRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void createActions();
    QWidget* makeTopBar();
    QWidget* makeTransport();
    void changeSpeed(int notches);
    void refresh();

    const GameModule& game_;
    std::unique_ptr<GameView> view_;
    ReplayController controller_;
    int speedNotch_ = 0;

    QAction back_;
    QAction open_;
    QAction export_;
    QAction toggle_;
    QAction stepBack_;
    QAction stepForward_;
    QAction slower_;
    QAction faster_;

    QLabel* title_ = nullptr;
    QLabel* subtitle_ = nullptr;
    FigureStrip* figures_ = nullptr;
    BarButton* toggleButton_ = nullptr;
    QSlider* seekBar_ = nullptr;
    QLabel* position_ = nullptr;
    QLabel* speed_ = nullptr;
};

} // namespace quartet
