#include "app/desktop/today/today_page.h"

#include "app/desktop/shell/focus_walk.h"
#include "app/desktop/today/calendar.h"
#include "app/desktop/today/code_panel.h"
#include "app/desktop/today/daily_card.h"
#include "common/ui/widgets/elided_label.h"

#include <QKeyEvent>

namespace quartet {

TodayPage::TodayPage(const AppServices& services)
    : services_(services), heading_(makeLabel(TextStyle::Title)),
      date_(new ElidedLabel(TextStyle::Body, Emphasis::Secondary)),
      backToToday_(makeButton(Emphasis::Secondary)), calendar_(new Calendar),
      code_(new CodePanel(services.games)) {
    auto* top = new QHBoxLayout;
    top->addWidget(heading_);
    top->addWidget(date_, 1);
    top->addWidget(backToToday_);
    QSizePolicy steady = backToToday_->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    backToToday_->setSizePolicy(steady);

    auto* grid = new QGridLayout;
    for (const auto& game : services.games) {
        if (game->part<DailyProvider>() != nullptr) {
            const GameMark mark{static_cast<int>(cards_.size()), game->accent()};
            cards_ << new DailyCard(*game, mark, services);
            grid->addWidget(cards_.last(), mark.cell().y, mark.cell().x);
        }
    }
    auto* side = new QVBoxLayout;
    side->addWidget(calendar_, 1);
    side->addWidget(code_);
    calendar_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    code_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* body = new QHBoxLayout;
    body->addLayout(grid, 13);
    body->addLayout(side, 7);
    column().addLayout(top);
    column().addLayout(body, 1);

    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->installEventFilter(this);
    }
    connect(calendar_, &Calendar::wanted, this, &TodayPage::choose);
    connect(code_, &CodePanel::accepted, this, &TodayPage::open);
    connect(backToToday_, &QPushButton::clicked, this, [this] {
        cards_.first()->setFocus();
        choose(today());
    });
    keepTranslated(this, [this] { showDay(); });
}

QDate TodayPage::today() const {
    return toDate(toDay(services_.today()));
}

void TodayPage::showGame(const GameModule& game) {
    records_.clear();
    for (DailyCard* card : std::as_const(cards_)) {
        records_.emplace_back(services_.store, card->game().rules());
        if (card == cards_.first() || &card->game() == &game) {
            card->setFocus();
        }
    }
    showDay();
}

const GameModule& TodayPage::currentGame() const {
    const auto holder = std::ranges::find_if(
        cards_, [this](const DailyCard* card) { return card->isAncestorOf(focusWidget()); });
    return (holder != cards_.end() ? *holder : cards_.first())->game();
}

void TodayPage::open(const DailyGame& daily) {
    choose(toDate(daily.day));
    services_.launcher->play(*daily.game, {dailyChoice(daily.game->rules(), daily.day)});
}

void TodayPage::choose(QDate date) {
    earlierDay_ = date < today() ? std::optional(toDate(toDay(date))) : std::nullopt;
    showDay();
}

void TodayPage::showDay() {
    if (records_.empty()) {
        return;
    }
    shownToday_ = today();
    const QDate date = std::min(earlierDay_.value_or(shownToday_), shownToday_);
    const bool isToday = date == shownToday_;
    heading_->setText(isToday ? tr("Today") : tr("An earlier day"));
    date_->setText(QLocale().toString(date, QLocale::LongFormat));
    backToToday_->setText(tr("Back to today"));
    backToToday_->setHidden(isToday);
    for (std::size_t place = 0; DailyCard* card : std::as_const(cards_)) {
        card->showDay(toDay(date), records_[place++]);
    }
    calendar_->showDay(date, shownToday_, [this](QDate each) {
        QList<DayButton::Game> games;
        for (std::size_t place = 0; const DailyCard* card : std::as_const(cards_)) {
            games.append(
                {card->game().name(), card->mark(), records_[place++].hasWon(toDay(each))});
        }
        return games;
    });
}

/// No timer waits for midnight. The page looks at the date whenever the player turns to it.
bool TodayPage::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::WindowActivate || type == QEvent::Enter || type == QEvent::KeyRelease) &&
        isVisible() && shownToday_ != today()) {
        showDay();
    }
    return CentredPage::event(event);
}

/// From a button, an arrow leads to what lies that way, as a pad's does.
bool TodayPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QList<int> arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const qsizetype arrow = event->type() == QEvent::KeyPress
                                ? arrows.indexOf(static_cast<QKeyEvent*>(event)->key())
                                : -1;
    if (arrow >= 0) {
        focusWalk::leave(static_cast<Direction>(arrow));
    }
    return arrow >= 0;
}

void TodayPage::keyPressEvent(QKeyEvent* event) {
    event->matches(QKeySequence::Paste) ? code_->paste() : CentredPage::keyPressEvent(event);
}

} // namespace quartet
