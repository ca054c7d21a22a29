#include "games/duel/ui/review/lead_plot.h"

#include "games/duel/art/arena_art.h"

#include <QMouseEvent>

namespace quartet::duel {

LeadPlot::LeadPlot(int turns) : QSlider(Qt::Horizontal) {
    setRange(0, turns);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(scaledByFont(11 * Theme::spacing));
    setCursor(Qt::PointingHandCursor);
}

void LeadPlot::setReviews(const std::vector<TurnReview>& reviews, std::optional<int> turningPoint) {
    reviews_ = reviews;
    turningPoint_ = turningPoint;
    update();
}

QRectF LeadPlot::plotRect() const {
    return QRectF(rect()) - QMarginsF(2, 1, 2, 1) * scaledByFont(Theme::spacing);
}

QPointF LeadPlot::pointOf(int turn, double blueChance) const {
    const QRectF plot = plotRect();
    return {plot.left() + plot.width() * turn / std::max(1, maximum()),
            plot.bottom() - plot.height() * blueChance};
}

void LeadPlot::mouseMoveEvent(QMouseEvent* event) {
    setValue(qRound((event->position().x() - plotRect().left()) / plotRect().width() * maximum()));
}

/// A thick line along the edge marks the turns on which its win was proved.
void LeadPlot::paintLead(QPainter& painter, Side side) const {
    const PainterScope scope(painter);
    const QColor colour(sideColours[side]);
    QPolygonF area{pointOf(0, 0.5)};
    painter.setPen(roundPen(colour, 5));
    for (int turn = 0; const TurnReview& review : reviews_) {
        area << pointOf(turn++, review.judgement.blueChance);
        if (turn > 1 && review.judgement.forcedWinner == side &&
            reviews_[static_cast<std::size_t>(turn - 2)].judgement.forcedWinner == side) {
            painter.drawLine(area[area.size() - 2], area.last());
        }
    }
    area << QPointF(area.last().x(), area.first().y());
    painter.setClipRect(
        QRectF(0, side == Side::Blue ? 0 : height() / 2.0, width(), height() / 2.0));
    painter.setPen(roundPen(colour, 2));
    painter.setBrush(withAlpha(colour, 0.4));
    painter.drawPolygon(area);
}

void LeadPlot::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), Theme::radius, theme.card);
    strokeRounded(painter, rect(), Theme::radius,
                  hasFocus() ? QPen(theme.text, Theme::focusWidth) : QPen(theme.line, 1));
    for (const Side side : bothSides) {
        paintLead(painter, side);
    }
    painter.setPen(theme.secondary);
    painter.drawLine(pointOf(0, 0.5), pointOf(maximum(), 0.5));
    painter.setFont(fontFor(TextStyle::Caption));
    painter.drawText(plotRect().adjusted(4, 0, 0, 0), Qt::AlignTop, tr("Blue ahead"));
    painter.drawText(plotRect().adjusted(4, 0, 0, 0), Qt::AlignBottom, tr("Red ahead"));
    painter.setPen(roundPen(theme.text, 2));
    painter.drawLine(pointOf(value(), 0), pointOf(value(), 1));
    if (const std::optional<int> turn = turningPoint_) {
        const double radius = scaledByFont(Theme::spacing);
        const double chance = reviews_.at(static_cast<std::size_t>(*turn)).judgement.blueChance;
        painter.setPen(roundPen(theme.text, 1.5));
        painter.setBrush(theme.gold);
        painter.drawPath(
            starPath(4, radius * 1.3, radius * 0.55).translated(pointOf(*turn, chance)));
    }
}

} // namespace quartet::duel
