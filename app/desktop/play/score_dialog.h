#pragma once

#include "common/core/step_clock.h"
#include "common/storage/matches.h"
#include "common/ui/play/game_module.h"

#include <QDialog>

namespace quartet {

struct Ending {
    Category category;
    QString verdict;
    QString explanation;
    Result result;
    /// In this category, before this game.
    std::optional<Result> formerBest;
    bool hasNextLevel = false;
    /// For a mode without best scores, unless it could not be stored.
    std::optional<Match> match{};
    std::optional<int> stars{};
};

/// Shows how a game ended, and asks what comes next.
class ScoreDialog : public QDialog {
    Q_OBJECT

public:
    enum class Answer { Home, WatchReplay, PlayAgain, NextLevel };

    /// Keys are ignored for this long, since the player may still be hammering them.
    static constexpr Duration inputGuard = std::chrono::milliseconds(500);

    ScoreDialog(const GameModule& game, const Ending& ending, const Clock& clock,
                bool reducesMotion, QWidget* parent);

    Answer answer() const { return answer_; }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons(bool isMatch, bool hasNextLevel);

    Clock clock_;
    Duration openedAt_;
    Answer answer_ = Answer::Home;
};

} // namespace quartet
