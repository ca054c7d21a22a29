#include "app/desktop/today/calendar.h"

#include "common/storage/dates.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QApplication>
#include <QKeyEvent>

namespace quartet {
namespace {

constexpr int daysInWeek = 7;
constexpr int mostWeeks = 6;

} // namespace

Calendar::Calendar()
    : month_(makeCentredLabel(TextStyle::Heading, Emphasis::Primary)),
      earlier_(makeButton(Emphasis::Secondary)), later_(makeButton(Emphasis::Secondary)),
      grid_(new QGridLayout), tally_(makeCentredLabel(TextStyle::Body, Emphasis::Secondary)) {
    auto* top = new QHBoxLayout;
    top->addWidget(earlier_);
    top->addWidget(month_, 1);
    top->addWidget(later_);
    grid_->setSpacing(0);
    column().addLayout(top);
    column().addLayout(grid_, 1);
    column().addWidget(tally_);
    for (int weekday = 0; weekday < daysInWeek; ++weekday) {
        weekdays_ << makeCentredLabel(TextStyle::Caption, Emphasis::Secondary);
        grid_->addWidget(weekdays_.last(), 0, weekday);
        grid_->setColumnStretch(weekday, 1);
    }
    for (int place = 0; place < mostWeeks * daysInWeek; ++place) {
        auto* day = new DayButton;
        days_ << day;
        group_.addButton(day);
        grid_->addWidget(day, 1 + place / daysInWeek, place % daysInWeek);
        connect(day, &DayButton::clicked, this, [this, day] { emit wanted(day->date()); });
    }
    connect(earlier_, &QPushButton::clicked, this, [this] { emit wanted(chosen_.addMonths(-1)); });
    connect(later_, &QPushButton::clicked, this, [this] { emit wanted(chosen_.addMonths(1)); });
    keepTranslated(this, [this] { dressButtons(); });
}

void Calendar::dressButtons() {
    const QIcon back = glyphIcon(Glyph::Back, Theme::of(palette()).text);
    earlier_->setIcon(back);
    later_->setIcon(back.pixmap(96).transformed(QTransform::fromScale(-1, 1)));
    earlier_->setToolTip(tr("Previous month"));
    later_->setToolTip(tr("Next month"));
    for (QPushButton* button : {earlier_, later_}) {
        button->setAccessibleName(button->toolTip());
        button->setFixedSize(QSize(4, 4) * scaledByFont(Theme::spacing));
    }
}

void Calendar::showDay(QDate chosen, QDate today, const GamesOn& gamesOn) {
    const QWidget* focused = QApplication::focusWidget();
    chosen_ = chosen;
    today_ = today;
    const QLocale locale;
    const QDate first(chosen.year(), chosen.month(), 1);
    const QDate corner =
        first.addDays(-((first.dayOfWeek() - locale.firstDayOfWeek() + daysInWeek) % daysInWeek));
    //: The format of a month, in the letters of QDate::toString().
    month_->setText(locale.toString(first, tr("MMMM yyyy")));
    earlier_->setEnabled(first > toDate(firstDay));
    later_->setEnabled(first.addMonths(1) <= today);
    for (int place = 0; QLabel* weekday : std::as_const(weekdays_)) {
        weekday->setText(locale.dayName(corner.addDays(place++).dayOfWeek(), QLocale::ShortFormat));
    }
    for (int week = 0; week < mostWeeks; ++week) {
        const bool isUsed = corner.addDays(qint64{week} * daysInWeek) < first.addMonths(1);
        grid_->setRowStretch(1 + week, isUsed ? 1 : 0);
    }
    int won = 0;
    for (int place = 0; DayButton* day : std::as_const(days_)) {
        const QDate date = corner.addDays(place++);
        const bool isInMonth = date.month() == chosen.month();
        const QList<DayButton::Game> games = isInMonth ? gamesOn(date) : QList<DayButton::Game>();
        won += static_cast<int>(std::ranges::count_if(games, &DayButton::Game::isWon));
        day->setDay(date, today, games);
        day->setVisible(isInMonth);
    }
    tally_->setText(won > 0 ? tr("Won this month: %L1").arg(won) : tr("Past days stay open."));

    DayButton* current = days_.at(corner.daysTo(chosen));
    current->setChecked(true);
    if (isAncestorOf(focused) && (days_.contains(focused) || !focused->isEnabled())) {
        current->setFocus();
    }
}

void Calendar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        dressButtons();
    }
}

void Calendar::keyPressEvent(QKeyEvent* event) {
    const QMap<int, QDate> goals{{Qt::Key_Left, chosen_.addDays(-1)},
                                 {Qt::Key_Right, chosen_.addDays(1)},
                                 {Qt::Key_Up, chosen_.addDays(-daysInWeek)},
                                 {Qt::Key_Down, chosen_.addDays(daysInWeek)},
                                 {Qt::Key_PageUp, chosen_.addMonths(-1)},
                                 {Qt::Key_PageDown, chosen_.addMonths(1)},
                                 {Qt::Key_Home, today_}};
    if (goals.contains(event->key())) {
        emit wanted(goals[event->key()]);
    } else {
        Panel::keyPressEvent(event);
    }
}

} // namespace quartet
