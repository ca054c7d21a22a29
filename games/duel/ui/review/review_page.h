#pragma once

#include "common/platform/task.h"
#include "common/ui/play/game_module.h"
#include "common/ui/widgets/full_page.h"
#include "games/duel/ai/review.h"
#include "games/duel/art/scene.h"

class QLabel;
class QPushButton;

namespace quartet::duel {

class LeadPlot;

/// Goes through a match: who was ahead, where it was lost, and what would have been better.
class ReviewPage : public FullPage {
    Q_OBJECT

public:
    /// The replay must have been verified.
    ReviewPage(const GameModule& game, const Replay& replay, AppServices services);

private:
    QWidget* makePanel();
    void analyse();
    void paintBoard(QPainter& painter, const QRect& rect, const Theme& theme);
    void showTurn();
    void playOn();

    BySide<QString> names() const;
    /// Null until the analysis has got there.
    const TurnReview* reviewAt(int turns) const;
    QString summary() const;
    QString turnText() const;
    QString betterMoveText(int turns) const;

    const GameModule& game_;
    AppServices services_;
    Setup setup_;
    Game match_;
    std::vector<TurnReview> reviews_;
    bool isAnalysed_ = false;
    /// The player has chosen a turn, and is left there.
    bool isBrowsing_ = false;
    Scene scene_;

    QWidget* board_;
    LeadPlot* plot_;
    QLabel* summary_;
    QLabel* turn_;
    QLabel* detail_;
    QPushButton* toTurningPoint_;
    QPushButton* playOn_;
    /// Last, so that its thread has ended before the rest goes.
    Task task_;
};

} // namespace quartet::duel
