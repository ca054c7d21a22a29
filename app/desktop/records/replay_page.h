#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/play/game_view.h"
#include "common/ui/play/replay_controller.h"
#include "common/ui/widgets/full_page.h"

class QLabel;
class QSlider;

namespace quartet {

class BarButton;
class FigureStrip;
class ReplayPanel;

/// The viewer for a recorded game of any kind.
class ReplayPage : public FullPage {
    Q_OBJECT

public:
    /// The replay must have been verified.
    ReplayPage(const GameModule& game, const Replay& replay, const AppServices& services,
               const QByteArray& transcript = {});

    ReplayController& controller() { return controller_; }

    QList<QAction*> menuActions() override;

signals:
    void openRequested();

protected:
    bool event(QEvent* event) override;

private:
    void createActions(KeyMap& keys);
    QWidget* makeTopBar();
    QLayout* makeStage(const QByteArray& transcript, Store& store);
    QWidget* makeTransport();
    void askToExport();
    void changeSpeed(int notches);
    QString positionText(int steps) const;
    void refresh();

    const GameModule& game_;
    Session session_;
    std::unique_ptr<GameView> view_;
    ReplayController controller_;
    int speedNotch_ = 0;

    QAction back_;
    QAction open_;
    QAction review_;
    QAction race_;
    QAction export_;
    QAction toggle_;
    QAction stepBack_;
    QAction stepForward_;
    QAction slower_;
    QAction faster_;

    /// Null for most replays.
    ReplayPanel* panel_ = nullptr;
    QLabel* title_ = nullptr;
    QLabel* subtitle_ = nullptr;
    FigureStrip* figures_ = nullptr;
    BarButton* toggleButton_ = nullptr;
    QSlider* seekBar_ = nullptr;
    QLabel* position_ = nullptr;
    QLabel* speed_ = nullptr;
};

} // namespace quartet
