#include "common/ui/medals/medal_art.h"

#include "common/ui/graphics/curves.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"

#include <cmath>
#include <numbers>

namespace quartet {
namespace {

// The square's side is 100 units, and the origin is the middle of the disc.
constexpr double discHeight = 44;
constexpr double rimRadius = 42.5;
constexpr double faceRadius = 31.5;

struct Alloy {
    QRgb light;
    QRgb middle;
    QRgb dark;
};

Alloy alloyOf(Medal::Metal metal) {
    constexpr std::array<Alloy, 3> alloys{{{0xF6C9A0, 0xCB8450, 0x7C4522},
                                           {0xFFFFFF, 0xC3CCD8, 0x6B7688},
                                           {0xFFF4B8, 0xF4BE35, 0x9C6508}}};
    return alloys.at(static_cast<std::size_t>(metal));
}

/// Bronze is round, silver scalloped, and gold a sun.
QPainterPath rimOf(Medal::Metal metal) {
    if (metal == Medal::Metal::Bronze) {
        return circlePath({}, rimRadius - 2.5);
    }
    if (metal == Medal::Metal::Gold) {
        return starPath(16, rimRadius + 0.5, rimRadius - 5.5);
    }
    constexpr int scallops = 12;
    QPolygonF edge;
    for (int degrees = 0; degrees <= 360; degrees += 3) {
        const double bulge = std::abs(std::cos(degrees * std::numbers::pi * scallops / 360));
        edge << QTransform().rotate(degrees).map(QPointF(0, rimRadius - 4.5 + 4 * bulge));
    }
    QPainterPath rim;
    rim.addPolygon(edge);
    return rim;
}

void useMedalUnits(QPainter& painter, int side) {
    painter.scale(side / 100.0, side / 100.0);
    painter.translate(50, discHeight);
}

/// On a layer of its own, so that it can be cut round, or drained of colour, as a whole.
QImage paintEmblem(const Emblem& emblem, int side) {
    const auto paint = [&](QPainter& painter) {
        useMedalUnits(painter, side);
        for (const EmblemPart& part : emblem) {
            const PainterScope scope(painter);
            painter.scale(2 * faceRadius, 2 * faceRadius);
            painter.translate(part.place);
            painter.rotate(part.degrees);
            painter.scale(part.size, part.size);
            part.paint(painter);
        }
        QPainterPath outside = circlePath({}, faceRadius);
        outside.addRect(-100, -100, 200, 200);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.fillPath(outside, Qt::black);
    };
    return paintSprite({side, side}, paint).toImage();
}

QImage withoutColour(const QImage& image) {
    QImage grey = image.convertedTo(QImage::Format_Grayscale8);
    grey.setAlphaChannel(image.convertedTo(QImage::Format_Alpha8));
    return grey;
}

void paintRibbon(QPainter& painter, const QColor& accent) {
    for (const int side : {-1, 1}) {
        const PainterScope scope(painter);
        painter.rotate(side * 27);
        painter.setPen(Qt::NoPen);
        painter.setBrush(verticalGradient(32, 50, {{0, accent.darker(190)}, {1, accent}}));
        painter.drawPolygon(QPolygonF{{-11, 0}, {11, 0}, {11, 57}, {0, 50}, {-11, 57}});
        painter.setBrush(withAlpha(Qt::white, 0.75));
        for (const double x : {-7.0, 7.0}) {
            painter.drawRect(QRectF(x - 0.9, 0, 1.8, 54));
        }
    }
}

void paintDisc(QPainter& painter, Medal::Metal metal, const QColor& accent) {
    const auto [light, middle, dark] = alloyOf(metal);
    const QPainterPath rim = rimOf(metal);
    QLinearGradient sheen(-28, -34, 28, 34);
    sheen.setStops(
        {{0, light}, {0.45, middle}, {0.62, mix(middle, light, 0.6)}, {1, mix(middle, dark, 0.7)}});
    painter.fillPath(rim.translated(0, 1.8), withAlpha(Qt::black, 0.28));
    painter.fillPath(rim, sheen);
    painter.strokePath(rim, roundPen(QColor(dark), 1));
    fillCircle(painter, {}, faceRadius + 2.2, verticalGradient(-34, 34, {{0, dark}, {1, light}}));
    const QColor night(0x0B1020);
    QRadialGradient enamel({0, -8}, 1.3 * faceRadius);
    enamel.setStops({{0, mix(accent, night, 0.5)}, {1, mix(accent, night, 0.85)}});
    fillCircle(painter, {}, faceRadius, enamel);
}

void paintOutline(QPainter& painter, Medal::Metal metal, const Theme& theme) {
    painter.fillPath(rimOf(metal), mix(theme.card, theme.line, 0.45));
    QPen dashes = roundPen(mix(theme.line, theme.secondary, 0.6), 1.4);
    dashes.setDashPattern({2, 3});
    painter.strokePath(circlePath({}, faceRadius + 1.5), dashes);
}

} // namespace

QPixmap paintMedal(const Medal& medal, bool isEarned, const QColor& accent, int side,
                   const Theme& theme) {
    const QImage emblem = paintEmblem(medal.emblem, side);
    return paintSprite({side, side}, [&](QPainter& painter) {
        useMedalUnits(painter, side);
        if (isEarned) {
            paintRibbon(painter, accent);
            paintDisc(painter, medal.metal, accent);
        } else {
            paintOutline(painter, medal.metal, theme);
            painter.setOpacity(theme.isDark ? 0.5 : 0.7);
        }
        painter.resetTransform();
        painter.drawImage(0, 0, isEarned ? emblem : withoutColour(emblem));
    });
}

} // namespace quartet
