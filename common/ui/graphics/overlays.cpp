#include "common/ui/graphics/overlays.h"

#include "common/ui/graphics/curves.h"
#include "common/ui/graphics/pad_symbols.h"
#include "common/ui/graphics/painting.h"

#include <limits>

namespace quartet::overlays {
namespace {

constexpr double capGap = 3;

double step() {
    return scaledByFont(Theme::spacing);
}

double capHeight() {
    return QFontMetricsF(fontFor(TextStyle::Strong)).height() + step();
}

double capWidth(const QString& label) {
    return std::max(capHeight(),
                    QFontMetricsF(fontFor(TextStyle::Strong)).horizontalAdvance(label) +
                        1.5 * step());
}

enum class Part { Cap, Button, Meaning };

/// Lays the keys out from x = 0, handing each part of each to `place` with its text and rectangle.
template <typename Place>
double layOutKeys(const QList<KeyHint>& keys, Place place) {
    double x = 0;
    const auto add = [&](const KeyHint& key, Part part, const QString& text, double width) {
        place(key, part, text, QRectF(x, 0, width, capHeight()));
        x += width + capGap;
    };
    for (const KeyHint& key : keys) {
        for (const QString& label : key.caps) {
            add(key, Part::Cap, label, capWidth(label));
        }
        if (const auto button = key.button) {
            add(key, Part::Button, {}, capHeight() * padSymbolAspect(*button));
        }
        x += key.caps.isEmpty() && !key.button ? 0 : step() - capGap;
        add(key, Part::Meaning, key.meaning,
            QFontMetricsF(fontFor(TextStyle::Body)).horizontalAdvance(key.meaning));
        x += (key.meaning.isEmpty() ? 0.5 : 2) * step() - capGap;
    }
    return x - (!keys.isEmpty() && keys.last().meaning.isEmpty() ? 1.5 : 2) * step();
}

double keysWidth(const QList<KeyHint>& keys) {
    return layOutKeys(keys, [](const KeyHint&, Part, const QString&, const QRectF&) {});
}

double coveredArea(const QRectF& spot, const QList<QRectF>& pieces) {
    double area = 0;
    for (const QRectF& piece : pieces) {
        const QRectF overlap = spot & piece;
        area += overlap.width() * overlap.height();
    }
    return area;
}

} // namespace

void paintCard(QPainter& painter, const QRectF& card, double radius, const Theme& theme) {
    QPainterPath shape;
    shape.addRoundedRect(card, radius, radius);
    fillCurve(painter, shape.translated(0, 3), withAlpha(Qt::black, 0.14));
    fillCurve(painter, shape, withAlpha(theme.card, 0.96));
    strokeRounded(painter, card, radius, QPen(theme.line, 1));
}

void paintProgress(QPainter& painter, QRectF bar, double share, const QColor& colour,
                   const Theme& theme) {
    const double radius = bar.height() / 2;
    fillRounded(painter, bar, radius, theme.line);
    if (share > 0) {
        bar.setWidth(std::max(bar.height(), bar.width() * clamp01(share)));
        fillRounded(painter, bar, radius, colour);
    }
}

QRectF clearSpot(QSizeF size, const QRectF& area, const QList<QRectF>& pieces) {
    const QSizeF room = area.size() - size - QSizeF(0, 2 * step());
    QRectF best;
    double leastCovered = std::numeric_limits<double>::max();
    for (const double height : {0.25, 0.75, 0.5, 0.1, 0.9, 1.0, 0.0}) {
        const QPointF corner(room.width() / 2, step() + room.height() * height);
        const QRectF spot(area.topLeft() + corner.toPoint(), size);
        if (const double covered = coveredArea(spot, pieces); covered < leastCovered) {
            leastCovered = covered;
            best = spot;
        }
    }
    return best;
}

void paintCap(QPainter& painter, const QString& label, const QRectF& rect, const Theme& theme) {
    fillRounded(painter, rect.adjusted(0, 0, 0, 2), 6, mix(theme.line, theme.text, 0.14));
    fillRounded(painter, rect.adjusted(1, 1, -1, -1), 5,
                theme.isDark ? theme.raised : theme.window);
    QFont font = fontFor(TextStyle::Strong);
    const double excess = QFontMetricsF(font).horizontalAdvance(label) / (rect.width() - capGap);
    font.setPointSizeF(font.pointSizeF() / std::max(1.0, excess));
    painter.setFont(font);
    painter.setPen(theme.text);
    painter.drawText(rect, Qt::AlignCenter, label);
}

QSizeF keysSize(const QList<KeyHint>& keys) {
    return {keysWidth(keys), capHeight()};
}

void paintKeys(QPainter& painter, const QList<KeyHint>& keys, QPointF corner, const Theme& theme) {
    const PainterScope scope(painter);
    painter.translate(corner);
    layOutKeys(keys, [&](const KeyHint& key, Part part, const QString& text, const QRectF& rect) {
        if (part == Part::Cap) {
            paintCap(painter, text, rect, theme);
        } else if (part == Part::Button && key.button) {
            paintPadSymbol(painter, *key.button, rect, theme.text);
        } else {
            painter.setFont(fontFor(TextStyle::Body));
            painter.setPen(theme.secondary);
            painter.drawText(rect, Qt::AlignVCenter | Qt::TextDontClip, text);
        }
    });
}

QSizeF hintSize(const Hint& hint) {
    const QFontMetricsF headline(fontFor(TextStyle::Heading));
    const double width = std::max(headline.horizontalAdvance(hint.headline), keysWidth(hint.keys));
    return QSizeF(width + 6 * step(), headline.height() + capHeight() + 4.5 * step()).toSize();
}

void paintHint(QPainter& painter, const Hint& hint, const QRectF& card, const Theme& theme) {
    const PainterScope scope(painter);
    paintCard(painter, card, Theme::radius, theme);
    painter.setFont(fontFor(TextStyle::Heading));
    painter.setPen(theme.text);
    painter.drawText(card.adjusted(0, 1.5 * step(), 0, 0), Qt::AlignHCenter, hint.headline);

    paintKeys(painter, hint.keys,
              {std::round(card.center().x() - keysWidth(hint.keys) / 2),
               std::round(card.bottom() - 2 * step() - capHeight())},
              theme);
}

void paintCountdown(QPainter& painter, int number, double age, const QRectF& area,
                    const QList<QRectF>& pieces, const Theme& theme) {
    const PainterScope scope(painter);
    painter.setFont(fontFor(TextStyle::Display));
    const double radius = painter.fontMetrics().height() * 0.75;
    painter.translate(clearSpot({2 * radius, 2 * radius}, area, pieces).center());
    const QRectF disc(-radius, -radius, 2 * radius, 2 * radius);
    paintCard(painter, disc, radius, theme);
    painter.setPen(roundPen(theme.secondary, 3));
    painter.drawArc(disc.adjusted(step(), step(), -step(), -step()), 90 * 16,
                    qRound((1 - age) * 360 * 16));
    const double scale = 0.6 + 0.4 * easeOutBack(age * 3);
    painter.scale(scale, scale);
    painter.setPen(theme.text);
    painter.drawText(disc, Qt::AlignCenter, QString::number(number));
}

} // namespace quartet::overlays
