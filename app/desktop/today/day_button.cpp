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
    const double pitch = std::min(tile.width() / (static_cast<double>(games_.size()) + 0.7), line);
    const QRectF number(tile.center().x() - 0.7 * line,
                        tile.center().y() - (line + 1.3 * pitch) / 2, 1.4 * line, line);
    if (isToday_) {
        fillRounded(painter, number, line / 2, theme.text);
    }
    painter.setPen(isEnabled() ? theme.text : withAlpha(theme.secondary, 0.6));
    if (isToday_) {
        painter.setPen(theme.card);
    }
    painter.drawText(number, Qt::AlignCenter, QLocale().toString(date_.day()));

    QPointF centre(tile.center().x() - pitch * static_cast<double>(games_.size() - 1) / 2,
                   number.bottom() + 0.8 * pitch);
    for (const Game& game : std::as_const(games_)) {
        if (game.isWon) {
            game.mark.paint(painter, centre, 0.44 * pitch);
        } else if (isEnabled()) {
            fillCircle(painter, centre, 0.13 * pitch, withAlpha(theme.secondary, 0.5));
        }
        centre.rx() += pitch;
    }
}

} // namespace quartet
