#include "app/desktop/profiles/history_plot.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"
#include "common/ui/widgets/accessibility.h"

#include <QPainterPath>

#include <cmath>

namespace quartet {
namespace {

constexpr qsizetype mostPoints = 200;
constexpr qsizetype mostDots = 60;

QString dateText(const Moment& moment) {
    return QLocale().toString(moment.time.date(), QLocale::ShortFormat);
}

} // namespace

HistoryPlot::HistoryPlot() {
    setAccessibleRole(this, QAccessible::Chart);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HistoryPlot::setMoments(const QList<Moment>& moments) {
    moments_.clear();
    const qsizetype count = std::min(moments.size(), mostPoints);
    for (qsizetype index = 0; index < count; ++index) {
        moments_ << moments.at(index * (moments.size() - 1) / std::max<qsizetype>(1, count - 1));
    }
    setAccessibleName(moments.isEmpty() ? QString()
                                        : tr("From %L1 on %2 to %L3 on %4")
                                              .arg(qRound(moments.first().value))
                                              .arg(dateText(moments.first()))
                                              .arg(qRound(moments.last().value))
                                              .arg(dateText(moments.last())));
    update();
}

HistoryPlot::Scale HistoryPlot::scale() const {
    const auto [least, most] = std::ranges::minmax(moments_, {}, &Moment::value);
    // A rating is far from nought, and would be a flat line above it.
    const double floor =
        least.value > 2 * most.value / 3 && most.value > 100 ? least.value - 20 : 0;
    const double rough = std::max(1.0, (most.value - floor) / 4);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const auto steps = {power, 2 * power, 5 * power, 10 * power};
    const double step = *std::ranges::lower_bound(steps, rough);
    return {std::floor(floor / step) * step, (std::floor(most.value / step) + 1) * step, step};
}

void HistoryPlot::paintEvent(QPaintEvent* /*event*/) {
    if (moments_.isEmpty()) {
        return;
    }
    QPainter painter(this);
    painter.setFont(fontFor(TextStyle::Caption));
    const Scale values = scale();
    const QFontMetricsF metrics(painter.font());
    const QRectF area = QRectF(rect()).adjusted(
        metrics.horizontalAdvance(QLocale().toString(qRound(values.high)) + "00"), metrics.height(),
        -metrics.height(), -2 * metrics.height());
    paintAxes(painter, area, values);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCurve(painter, area, values);
}

void HistoryPlot::paintAxes(QPainter& painter, const QRectF& area, const Scale& scale) const {
    const Theme theme = Theme::of(palette());
    const double line = painter.fontMetrics().height();
    const int steps = qRound((scale.high - scale.low) / scale.step);
    painter.setPen(theme.secondary);
    for (int step = 0; step <= steps; step += area.height() < steps * line ? steps : 1) {
        const double y = std::round(area.bottom() - area.height() * step / steps);
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.line);
        painter.drawText(QRectF(0, y - line / 2, area.left() - line / 2, line), Qt::AlignRight,
                         QLocale().toString(qRound(scale.low + step * scale.step)));
    }
    const QRectF dates(area.left(), area.bottom() + line / 2, area.width(), line);
    painter.drawText(dates, Qt::AlignLeft, dateText(moments_.first()));
    painter.drawText(dates, Qt::AlignRight, dateText(moments_.last()));
}

void HistoryPlot::paintCurve(QPainter& painter, const QRectF& area, const Scale& scale) const {
    const Theme theme = Theme::of(palette());
    const QColor accent = palette().color(QPalette::Highlight);
    const QColor ink = theme.isDark ? accent : accent.darker(130);
    const double unit = scaledByFont(Theme::spacing);
    const auto count = static_cast<double>(moments_.size());
    QPolygonF points;
    for (const Moment& moment : moments_) {
        const double across = (static_cast<double>(points.size()) + 0.5) / count;
        const double up = (moment.value - scale.low) / (scale.high - scale.low);
        points << QPointF(area.left() + across * area.width(), area.bottom() - up * area.height());
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(verticalGradient(
        area.top(), area.bottom(), {{0, withAlpha(accent, 0.35)}, {1, withAlpha(accent, 0.03)}}));
    painter.drawPolygon(QPolygonF(points) << QPointF(points.last().x(), area.bottom())
                                          << QPointF(points.first().x(), area.bottom()));
    painter.setPen(roundPen(ink, unit / 3));
    painter.drawPolyline(points);
    for (const QPointF& point : points.size() <= mostDots ? points : QPolygonF()) {
        fillCircle(painter, point, unit / 2, ink);
    }
    const QPainterPath star = starPath(5, 1.5 * unit, 0.72 * unit)
                                  .translated(*std::ranges::min_element(points, {}, &QPointF::y));
    painter.fillPath(star, theme.gold);
    painter.strokePath(star, roundPen(theme.gold.darker(150), 1));
}

} // namespace quartet
