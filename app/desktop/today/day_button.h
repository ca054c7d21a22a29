#pragma once

#include "app/desktop/today/game_mark.h"

#include <QAbstractButton>
#include <QDate>

namespace quartet {

/// One day of the calendar, with a mark for each game that has been won.
class DayButton : public QAbstractButton {
    Q_OBJECT

public:
    struct Game {
        QString name;
        GameMark mark;
        bool isWon = false;
    };

    DayButton();

    QDate date() const { return date_; }
    /// A day after today is disabled.
    void setDay(QDate date, QDate today, const QList<Game>& games);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QDate date_;
    bool isToday_ = false;
    QList<Game> games_;
};

} // namespace quartet
