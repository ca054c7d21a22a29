#include "games/fish/ui/water_art.h"

#include "common/core/random.h"
#include "common/ui/painting.h"

#include <QPainterPath>
#include <QtMath>

namespace quartet::fish {
namespace {

constexpr int dustSpecks = 30;
constexpr double sandHeight = 44;

/// Calls `visit` for evenly spaced places across the view, each with a generator of its own, so
/// that scenery stays where it is when the window grows.
template <typename Visit>
void forEachPlace(const QRectF& visible, double spacing, std::uint64_t seed, Visit visit) {
    for (int place = qFloor(visible.left() / spacing) - 1; place * spacing < visible.right() + 300;
         ++place) {
        Random random(seed * 1000 + static_cast<std::uint64_t>(place));
        visit((place + random.between(0, 0.7)) * spacing, random);
    }
}

void paintLight(QPainter& painter, const QRectF& visible) {
    painter.fillRect(visible, verticalGradient(visible.top(), worldHeight,
                                               {{0, QColor(0x0F6B7E)},
                                                {0.3, QColor(0x0C4467)},
                                                {0.68, QColor(0x11254F)},
                                                {1, QColor(0x130F36)}}));
    fillGlow(painter, {worldWidth * 0.58, visible.top() - 110}, 520,
             withAlpha(QColor(0x8CF5E6), 0.36));
    forEachPlace(visible, 125, 1, [&](double x, Random& random) {
        const PainterScope scope(painter);
        painter.translate(x, visible.top() - 30);
        painter.shear(-0.33, 0);
        // A glow stretched far downwards has soft sides and fades with depth.
        const double width = random.between(22, 62);
        painter.scale(width, random.between(380, 600) - visible.top());
        fillGlow(painter, {}, 1, withAlpha(QColor(0xB9FFF3), random.between(0.12, 0.24)));
    });
}

/// A fan of thick fingers that curve upwards.
void paintCoral(QPainter& painter, QPointF root, double size, const QColor& colour,
                Random& random) {
    const int fingers = 4 + random.below(3);
    for (int finger = 0; finger < fingers; ++finger) {
        const double side = 2.0 * finger / (fingers - 1) - 1;
        const QPointF tip(side * size * 0.62,
                          -size * random.between(0.75, 1.1) * (1 - 0.4 * side * side));
        QPainterPath path(root);
        path.quadTo(root + QPointF(tip.x(), tip.y() * 0.2), root + tip);
        painter.strokePath(path, roundPen(colour, size * 0.17));
    }
}

void paintReef(QPainter& painter, const QRectF& visible, double level, double size,
               const QColor& colour) {
    // The ridge is lowest in the middle, which frames the play.
    const auto ridge = [=](double x) {
        const double rise = std::min(1.0, std::pow((x - worldWidth / 2) / 480, 2));
        return level - size * (95 * rise + 16 * std::sin(x / 67 + level) + 8 * std::sin(x / 29));
    };
    QPolygonF outline{visible.bottomLeft()};
    for (int x = qFloor(visible.left()); x < visible.right() + 4; x += 4) {
        outline << QPointF(x, ridge(x));
    }
    outline << visible.bottomRight() + QPointF(4, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(verticalGradient(level + 20, worldHeight,
                                      {{0, colour}, {1, mix(colour, QColor(0x100D30), 0.8)}}));
    painter.drawPolygon(outline);
    forEachPlace(visible, 95.0, static_cast<std::uint64_t>(level), [&](double x, Random& random) {
        const QPointF root(x, ridge(x) + 6);
        if (random.chance(0.55)) {
            paintCoral(painter, root, size * random.between(30, 56), colour, random);
        } else {
            fillEllipse(painter, root, size * random.between(22, 34), size * 20, colour);
        }
    });
}

void paintVignette(QPainter& painter, QSize size) {
    const PainterScope scope(painter);
    painter.scale(size.width(), size.height());
    QRadialGradient shade({0.5, 0.38}, 0.85);
    shade.setStops({{0.45, QColor(4, 6, 26, 0)}, {1, QColor(4, 6, 26, 150)}});
    painter.fillRect(QRectF(0, 0, 1, 1), shade);
}

/// Breaks up the bands that a slow gradient has at eight bits a channel.
void paintNoise(QPainter& painter, QSize size) {
    constexpr int side = 96;
    QImage noise(side, side, QImage::Format_ARGB32_Premultiplied);
    Random random(7);
    GridSize{side, side}.forEachCell([&](Cell pixel) {
        const int level = random.below(4);
        noise.setPixel(pixel.x, pixel.y, qRgba(level, level, level, 4));
    });
    painter.fillRect(QRect({}, size), noise);
}

} // namespace

QPixmap paintWater(QSize size, const Camera& camera) {
    QPixmap water(size);
    QPainter painter(&water);
    {
        const PainterScope scope(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(camera.toPicture());
        const QRectF visible = camera.visible().adjusted(-1, -1, 1, 1);
        paintLight(painter, visible);
        paintReef(painter, visible, 385, 1.15, QColor(0x0E2A52));
        paintReef(painter, visible, 475, 1.3, QColor(0x0B183E));
    }
    paintVignette(painter, size);
    paintNoise(painter, size);
    return water;
}

QPixmap paintSand(QSize size, const Camera& camera) {
    const QRectF& visible = camera.visible();
    const int height = qCeil((visible.bottom() - worldHeight + sandHeight) * camera.scale());
    return paintSprite({size.width(), height}, [&](QPainter& painter) {
        painter.translate(0, height - size.height());
        painter.setTransform(camera.toPicture(), true);
        const auto crest = [](double x) {
            return worldHeight - 25 - 7 * std::sin(x / 83) - 3 * std::sin(x / 31 + 2);
        };
        QPolygonF dune{visible.bottomLeft() + QPointF(-4, 4)};
        for (int x = qFloor(visible.left()) - 4; x < visible.right() + 8; x += 4) {
            dune << QPointF(x, crest(x));
        }
        dune << visible.bottomRight() + QPointF(4, 4);
        painter.setPen(QPen(withAlpha(QColor(0xC9B7C9), 0.35), 1.2));
        painter.setBrush(verticalGradient(worldHeight - 36, worldHeight,
                                          {{0, QColor(0x6B5F86)}, {1, QColor(0x2A2550)}}));
        painter.drawPolygon(dune);
        forEachPlace(visible, 34, 3, [&](double x, Random& random) {
            const QPointF place(x, crest(x) + random.between(5, 19));
            const double radius = random.between(1, 4.2);
            fillEllipse(painter, place, radius * 1.5, radius, QColor(0x2B2652));
            fillEllipse(painter, place - QPointF(0, radius * 0.3), radius * 1.3, radius * 0.75,
                        QColor(0x7A6E97));
        });
    });
}

void paintDust(QPainter& painter, const QRectF& visible, double seconds) {
    Random random(11);
    for (int speck = 0; speck < dustSpecks; ++speck) {
        const double across = random.between(0, 1);
        const double start = random.between(0, 1);
        const double nearness = random.between(0.3, 1);
        const double height = std::fmod(start + seconds * 0.012 * nearness, 1);
        const QPointF place(visible.left() + across * visible.width() +
                                22 * nearness * std::sin(seconds * 0.6 + speck),
                            visible.bottom() - height * visible.height());
        fillCircle(painter, place, 0.6 + 1.3 * nearness,
                   withAlpha(QColor(0xCFF7FF), 0.36 * nearness * clamp01((1 - height) * 12)));
    }
}

} // namespace quartet::fish
