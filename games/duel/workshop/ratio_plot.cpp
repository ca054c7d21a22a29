#include "games/duel/workshop/ratio_plot.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/sprt.h"

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;
constexpr qsizetype leastSpan = 50;

QString figure(double ratio) {
    return QString::asprintf("%+.2f", ratio);
}

} // namespace

RatioPlot::RatioPlot() {
    setAccessibleRole(this, QAccessible::Chart);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(12 * step);
    setFont(fontFor(TextStyle::Caption));
    keepTranslated(this, [this] { setAccessibleName(tr("Log-likelihood ratio")); });
    setRatios({});
}

void RatioPlot::setRatios(const QList<double>& ratios) {
    ratios_ = ratios;
    // By doubling, so that the line does not creep with every game.
    span_ = leastSpan;
    while (span_ < ratios.size()) {
        span_ *= 2;
    }
    setAccessibleDescription(figure(ratios.value(ratios.size() - 1)));
    update();
}

QRectF RatioPlot::plotRect() const {
    const double band = fontMetrics().height() + step;
    return QRectF(rect()) - QMarginsF(step, band, step, band);
}

QPointF RatioPlot::pointOf(qsizetype pairs, double ratio) const {
    const QRectF plot = plotRect();
    const double share = static_cast<double>(pairs) / static_cast<double>(span_);
    return {plot.left() + plot.width() * share,
            plot.center().y() - plot.height() / 2 * std::clamp(ratio / Sprt::bound, -1.0, 1.0)};
}

void RatioPlot::paintBounds(QPainter& painter) const {
    const Theme theme = Theme::of(palette());
    const QRectF plot = plotRect();
    const QRectF above(plot.left(), 0, plot.width(), plot.top());
    const QRectF below = above.translated(0, plot.bottom());
    fillRounded(painter, rect(), Theme::controlRadius, mix(theme.card, theme.raised, 0.6));
    painter.setPen(QPen(theme.line, 1));
    painter.drawLine(pointOf(0, 0), pointOf(span_, 0));
    painter.setPen(QPen(theme.secondary, 1, Qt::DashLine));
    painter.drawLine(plot.topLeft(), plot.topRight());
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.drawText(above, Qt::AlignRight | Qt::AlignVCenter,
                     accessibleName() + ' ' + accessibleDescription());
    painter.drawText(below, Qt::AlignRight | Qt::AlignVCenter, tr("%1 games").arg(2 * span_));
    painter.setPen(theme.text);
    painter.drawText(above, Qt::AlignVCenter, tr("Better at %1").arg(figure(Sprt::bound)));
    painter.drawText(below, Qt::AlignVCenter, tr("Not better at %1").arg(figure(-Sprt::bound)));
}

void RatioPlot::paintCourse(QPainter& painter) const {
    const QColor accent = palette().color(QPalette::Highlight);
    QPolygonF line{pointOf(0, 0)};
    const qsizetype stride = std::max<qsizetype>(1, span_ / std::max(1, width()));
    for (qsizetype pairs = stride; pairs < ratios_.size(); pairs += stride) {
        line << pointOf(pairs, ratios_.at(pairs - 1));
    }
    line << pointOf(ratios_.size(), ratios_.value(ratios_.size() - 1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(accent, 0.2));
    painter.drawPolygon(QPolygonF(line) << pointOf(ratios_.size(), 0));
    painter.setPen(roundPen(accent, 2));
    painter.drawPolyline(line);
    fillCircle(painter, line.last(), step / 2.0, Theme::of(palette()).text);
}

void RatioPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBounds(painter);
    paintCourse(painter);
}

} // namespace quartet::duel
