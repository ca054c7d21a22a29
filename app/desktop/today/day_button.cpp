#include "app/desktop/today/day_button.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"

#include <QKeyEvent>

namespace quartet {

DayButton::DayButton() {
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
}

void DayButton::setDay(QDate date, QDate today, const QList<Game>& games) {
    date_ = date;
    isToday_ = date == today;
    games_ = games;
    QStringList won;
    for (const Game& game : games) {
        if (game.isWon) {
            won << game.name;
        }
    }
    setEnabled(date <= today);
    setAccessibleName(QLocale().toString(date, QLocale::LongFormat));
    setAccessibleDescription(won.isEmpty() ? QString()
                                           : tr("Won: %1").arg(QLocale().createSeparatedList(won)));
    setToolTip(accessibleDescription());
    update();
}

void DayButton::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Space ? QAbstractButton::keyPressEvent(event) : event->ignore();
}

void DayButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const QRectF tile = QRectF(rect()).adjusted(1, 1, -1, -1);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ground = isEnabled() ? mix(theme.card, theme.raised, 0.6) : theme.card;
    const bool isComplete = std::ranges::all_of(games_, &Game::isWon);
    fillRounded(painter, tile, Theme::controlRadius,
                mix(isComplete ? mix(ground, theme.gold, 0.25) : ground, theme.text,
                    underMouse() && isEnabled() ? 0.08 : 0));
    if (isChecked() || hasFocus()) {
        strokeRounded(painter, tile, Theme::controlRadius,
                      hasFocus() ? QPen(theme.text, 1.5 * Theme::focusWidth)
                                 : QPen(theme.accent, Theme::focusWidth));
    }

    painter.setFont(fontFor(isToday_ ? TextStyle::Strong : TextStyle::Body));
    const double line = painter.fontMetrics().height();
    const double pitch = std::min({tile.width() / 2.8, (tile.height() - line) / 2.6, line});
    const QRectF number(tile.center().x() - 0.7 * line, tile.center().y() - line / 2 - pitch,
                        1.4 * line, line);
    painter.setPen(isEnabled() ? theme.text : withAlpha(theme.secondary, 0.6));
    if (isToday_) {
        fillRounded(painter, number, line / 2, theme.text);
        painter.setPen(theme.card);
    }
    painter.drawText(number, Qt::AlignCenter, QLocale().toString(date_.day()));

    // The marks lie as the cards do.
    const QPointF first(tile.center().x() - pitch / 2, number.bottom() + 0.6 * pitch);
    for (const Game& game : std::as_const(games_)) {
        const QPointF centre = first + pitch * toPoint(game.mark.cell());
        if (game.isWon) {
            game.mark.paint(painter, centre, 0.42 * pitch);
        } else if (isEnabled()) {
            fillCircle(painter, centre, 0.1 * pitch, withAlpha(theme.secondary, 0.5));
        }
    }
}

} // namespace quartet
