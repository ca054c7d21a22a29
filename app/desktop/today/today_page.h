#pragma once

#include "app/desktop/today/daily_record.h"
#include "app/desktop/today/sharing.h"
#include "common/ui/widgets/page_parts.h"

namespace quartet {

class Calendar;
class CodePanel;
class DailyCard;

/// The games of a day, and the calendar in which the day is chosen.
class TodayPage : public CentredPage {
    Q_OBJECT

public:
    explicit TodayPage(const AppServices& services);

    /// Reads the player's record again, and puts the focus on a game's card.
    void showGame(const GameModule& game);
    /// The game whose card has the focus, or had it last.
    const GameModule& currentGame() const;

    /// Goes straight to its board, even if its day has yet to come here.
    void open(const DailyGame& daily);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QDate today() const;
    void choose(QDate date);
    void showDay();

    const AppServices& services_;
    /// Empty for today, whichever day that is by now.
    std::optional<QDate> earlierDay_;
    QDate shownToday_;
    QLabel* heading_;
    QLabel* date_;
    QPushButton* backToToday_;
    Calendar* calendar_;
    CodePanel* code_;
    QList<DailyCard*> cards_;
    /// One for each card, once the page has been shown.
    std::vector<DailyRecord> records_;
};

} // namespace quartet
