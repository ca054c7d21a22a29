#pragma once

#include "app/desktop/today/daily_record.h"
#include "app/desktop/today/game_mark.h"
#include "common/platform/task.h"
#include "common/ui/play/daily_provider.h"
#include "common/ui/widgets/page_parts.h"

namespace quartet {

/// One game's game of a day: what it asks, what has come of it, and its code.
class DailyCard : public Panel {
    Q_OBJECT

public:
    DailyCard(const GameModule& game, GameMark mark, const AppServices& services);

    const GameModule& game() const { return game_; }
    GameMark mark() const { return mark_; }

    /// The picture follows, once the game has been made in the background.
    void showDay(Day day, const DailyRecord& record);

protected:
    bool event(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void play();
    void copy();
    void setTexts();
    QString stateText() const;
    void paintScene(QPainter& painter, const QRect& rect, const Theme& theme);

    const GameModule& game_;
    const DailyProvider& provider_;
    GameMark mark_;
    const AppServices& services_;

    Day day_ = firstDay;
    std::optional<Setup> setup_;
    Picture picture_{nullptr};
    std::optional<Score> win_;
    bool isSaved_ = false;
    bool isCopied_ = false;

    QWidget* scene_;
    QLabel* name_;
    QLabel* title_;
    QLabel* task_;
    QLabel* code_;
    QPushButton* copy_;
    QPushButton* play_;
    Task making_;
};

} // namespace quartet
