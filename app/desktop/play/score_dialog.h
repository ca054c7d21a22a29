#pragma once

#include "app/desktop/play/ending.h"
#include "common/ui/play/game_module.h"

#include <QDialog>

namespace quartet {

/// Shows how a game ended, and asks what comes next. It is no window, but stands beside the board,
/// so the window's own keys go on working. Rejecting it asks for Home.
class ScoreDialog : public QDialog {
    Q_OBJECT

public:
    enum class Answer {
        Home,
        WatchReplay,
        Review,
        NewGame,
        PlayAgain,
        NextLevel,
        Retry,
        RaceAgain,
        RaceBest,
        CopyResult
    };

    /// The player may still be hammering keys, so they count only after a pause this long.
    static constexpr Duration inputGuard = std::chrono::milliseconds(600);

    ScoreDialog(const GameModule& game, const Ending& ending, const AppServices& services,
                QWidget* parent);

    void reject() override { emit answered(Answer::Home); }
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void answered(quartet::ScoreDialog::Answer answer);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    using Offers = QList<std::pair<QString, Answer>>;

    static Offers offersAfter(const Ending& ending);
    QLayout* makeButtons(const Offers& offers);

    Clock clock_;
    /// When it opened, or a key was last ignored.
    Duration guardedFrom_;
};

} // namespace quartet
