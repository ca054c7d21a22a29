#pragma once

#include "app/desktop/today/day_button.h"
#include "common/ui/widgets/page_parts.h"

#include <QButtonGroup>

namespace quartet {

/// The month around the chosen day. The arrows move by days and weeks, the page keys by months.
class Calendar : public Panel {
    Q_OBJECT

public:
    using GamesOn = std::function<QList<DayButton::Game>(QDate)>;

    Calendar();

    void showDay(QDate chosen, QDate today, const GamesOn& gamesOn);

signals:
    /// It may lie in the future. The owner answers with showDay().
    void wanted(QDate date);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dressButtons();

    QDate chosen_;
    QDate today_;
    QLabel* month_;
    QPushButton* earlier_;
    QPushButton* later_;
    QList<QLabel*> weekdays_;
    QGridLayout* grid_;
    QButtonGroup group_;
    /// Six weeks, in reading order.
    QList<DayButton*> days_;
    QLabel* tally_;
};

} // namespace quartet
