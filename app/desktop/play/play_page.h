#pragma once

#include "app/desktop/play/race.h"
#include "app/desktop/play/score_dialog.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/game_view.h"
#include "common/ui/play/play_controller.h"

class QHBoxLayout;

namespace quartet {

class PlayBar;

/// One game from start to end: its session, its bar, its view and its controller.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    /// Throws InvalidData if the set-up cannot be played.
    PlayPage(const GameModule& game, const Setup& setup, SaveClaim claim,
             const AppServices& services);
    /// The link's latest game. It is never saved, but is stored however it ends.
    PlayPage(const GameModule& game, const std::shared_ptr<net::Link>& link,
             const AppServices& services);
    ~PlayPage() override;

    const GameModule& game() const { return game_; }
    const Setup& setup() const { return session_.setup(); }
    bool isOverNetwork() const { return link_ != nullptr; }
    PlayController& controller() { return controller_; }

    /// Lets a replay of this set-up run along from now on. It must have been verified.
    void race(Replay ghost);

    /// For the Game menu.
    QList<QAction*> menuActions();

signals:
    void homeRequested();
    void newGameRequested();
    /// For a fresh game in the same category, or for the next level.
    void playRequested(const quartet::Setup& setup);

private:
    PlayPage(const GameModule& game, Session session, std::optional<SaveClaim> claim,
             std::shared_ptr<net::Link> link, const AppServices& services);

    /// The result of whoever is signed in or, if they have no seat, the first.
    Result ownResult() const;
    std::optional<QString> resultLine() const;
    Ending ending() const;
    std::optional<Setup> nextLevel() const;
    void createActions();
    void restart();
    void startOver();
    void playAgain();
    void raceBest();
    void showPhase();
    void followSteps();
    void showFigures();
    void conclude();
    void showResult();
    void follow(ScoreDialog::Answer answer);

    const GameModule& game_;
    AppServices services_;
    std::shared_ptr<net::Link> link_;
    Session session_;
    std::optional<Result> formerBest_;
    std::optional<Race> race_;
    std::unique_ptr<GameView> view_;
    PlayController controller_;

    QAction home_;
    QAction newGame_;
    QAction restart_;
    QAction raceBest_;
    QAction start_;
    QAction pause_;
    QAction resume_;

    QHBoxLayout* stage_;
    ScoreDialog* result_ = nullptr;
    QWidget* footer_ = nullptr;
    QWidget* networkBar_ = nullptr;
    PlayBar* bar_ = nullptr;
};

} // namespace quartet
