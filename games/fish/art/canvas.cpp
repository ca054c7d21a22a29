#include "games/fish/art/canvas.h"

#include "common/ui/theme/theme.h"

#include <QtMath>

#include <span>

namespace quartet::fish {
namespace {

using Kind = SpriteKey::Kind;

/// In square world units: with less, sprites have to be painted again much more often.
constexpr double keptArea = 2'600'000;
/// Sprites up to this many pixels across are kept for several places between pixels, or slow things
/// would move in visible jumps.
constexpr double largestSmoothSprite = 72;
constexpr int phasesPerPixel = 3;
/// With this many pixels to a unit, they are too small for smoothing to be worth its cost.
constexpr double fineScale = 3;
/// Qt hands more rows of a turned picture to other threads, which costs more than it saves.
constexpr int mostRowsOnOneThread = 90;

/// Drops the margin that cannot be seen, but for one pixel.
Sprite trimmed(const QImage& image) {
    constexpr int faintest = 3;
    QRect visible;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)),
                            static_cast<std::size_t>(image.width()));
        const auto shows = [](QRgb pixel) { return qAlpha(pixel) >= faintest; };
        const auto first = std::ranges::find_if(row, shows);
        if (first != row.end()) {
            const auto end = std::ranges::find_if(row.rbegin(), row.rend(), shows).base();
            visible |=
                QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    visible = visible.isEmpty() ? QRect(0, 0, 1, 1) : visible.adjusted(-1, -1, 1, 1) & image.rect();
    return {QPixmap::fromImage(image.copy(visible)), visible.topLeft()};
}

/// Sizes are rounded to half units, so that something that grows needs only a few sprites.
int halves(double radius) {
    return std::max(1, qRound(2 * radius));
}

} // namespace

Canvas::Canvas(QPainter& painter, const Camera& camera, SpriteCache<SpriteKey>& sprites)
    : painter_(painter), camera_(camera), sprites_(sprites) {
    sprites.setLimit(qRound64(keptArea * std::max(1.0, camera.scale() * camera.scale())));
}

void Canvas::stamp(const SpriteKey& key, const QRectF& bounds, Point place, double opacity,
                   const Paint& paint) {
    const double size = std::max(bounds.width(), bounds.height()) * camera_.scale();
    stampInPhase(size <= largestSmoothSprite ? phasesPerPixel : 1, key, bounds, place, opacity,
                 paint);
}

void Canvas::stampQuick(const SpriteKey& key, const QRectF& bounds, Point place, double opacity,
                        const Paint& paint) {
    const double halfPixel = 0.5 / camera_.scale();
    stampInPhase(1, key, bounds, place + Point{halfPixel, halfPixel}, opacity, paint);
}

void Canvas::stampInPhase(int phases, SpriteKey key, const QRectF& bounds, Point place,
                          double opacity, const Paint& paint) {
    if (opacity < 0.01 || !visible().intersects(bounds.translated(toQt(place)))) {
        return;
    }
    const double scale = camera_.scale();
    const QPointF exact = camera_.toPicture(place) + bounds.topLeft() * scale;
    const QPoint corner(qFloor(exact.x()), qFloor(exact.y()));
    const QPoint phase(qFloor((exact.x() - corner.x()) * phases),
                       qFloor((exact.y() - corner.y()) * phases));
    key.phase = phase.y() * phasesPerPixel + phase.x();

    const Sprite& sprite = spriteFor(key, bounds, scale, QPointF(phase) / phases, paint);
    painter_.setOpacity(opacity);
    sprite.copyTo(painter_, corner);
    painter_.setOpacity(1);
}

void Canvas::stampFaded(SpriteKey key, const QRectF& bounds, Point place, double opacity,
                        const Paint& paint) {
    constexpr int levels = 14;
    const int level = qRound(clamp01(opacity) * levels);
    key.variant = key.variant * (levels + 1) + level;
    stamp(key, bounds, place, level > 0 ? 1 : 0, [&](QPainter& painter) {
        painter.setOpacity(1.0 * level / levels);
        paint(painter);
    });
}

void Canvas::stampTurned(const SpriteKey& key, const QRectF& bounds, double fineness,
                         const QTransform& toWorld, double opacity, const Paint& paint) {
    const double scale = camera_.scale() * fineness;
    const PainterScope scope(painter_);
    painter_.setOpacity(opacity);
    // Its border is clear, so only the inside needs smoothing.
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setRenderHint(QPainter::SmoothPixmapTransform, camera_.scale() < fineScale);
    const Sprite& sprite = spriteFor(key, bounds, scale, {}, paint);
    const QTransform place =
        QTransform::fromTranslate(bounds.left(), bounds.top()).scale(1 / scale, 1 / scale) *
        toWorld * camera_.toPicture();
    const QRect area = place.mapRect(QRectF(sprite.rect())).toAlignedRect();
    for (int top = area.top(); top <= area.bottom(); top += mostRowsOnOneThread) {
        const PainterScope band(painter_);
        painter_.setClipRect(area.left(), top, area.width(), mostRowsOnOneThread,
                             Qt::IntersectClip);
        painter_.setTransform(place, true);
        sprite.copyTo(painter_, {});
    }
}

const Sprite& Canvas::spriteFor(const SpriteKey& key, const QRectF& bounds, double scale,
                                QPointF shift, const Paint& paint) {
    return sprites_.get(key, [&] {
        const QPixmap whole =
            paintSprite((bounds.size() * scale).toSize() + QSize(2, 2), [&](QPainter& painter) {
                painter.translate(shift - bounds.topLeft() * scale);
                painter.scale(scale, scale);
                paint(painter);
            });
        return trimmed(whole.toImage());
    });
}

void Canvas::draw(Point origin, double opacity, const Paint& paint) {
    const PainterScope scope(painter_);
    painter_.setOpacity(opacity);
    painter_.translate(camera_.toPicture(origin));
    painter_.scale(camera_.scale(), camera_.scale());
    paint(painter_);
}

void Canvas::glow(Point place, int radius, QRgb colour, double opacity) {
    // The rim is too faint to be missed.
    stampFaded({Kind::Glow, radius, colour}, squareOf(0.85 * radius), place, opacity,
               [=](QPainter& painter) { fillGlow(painter, {}, radius, colour); });
}

void Canvas::dot(Point place, double radius, QRgb colour, double opacity) {
    const double size = halves(radius) / 2.0;
    stampFaded({Kind::Dot, halves(radius), colour}, squareOf(3 * size), place, opacity,
               [=](QPainter& painter) {
                   fillGlow(painter, {}, 3.5 * size, withAlpha(colour, 0.55));
                   fillCircle(painter, {}, size, mix(colour, Qt::white, 0.45));
               });
}

void Canvas::spark(Point place, double radius, QRgb colour, double opacity) {
    const double size = halves(radius) / 2.0;
    stamp({Kind::Spark, halves(radius), colour}, squareOf(1.3 * size), place, opacity,
          [=](QPainter& painter) {
              fillGlow(painter, {}, 1.3 * size, withAlpha(colour, 0.6));
              painter.fillPath(starPath(4, size, size * 0.28), mix(colour, Qt::white, 0.55));
          });
}

void Canvas::heart(Point place, double radius, double opacity) {
    const double size = halves(radius) / 2.0;
    stamp({Kind::Heart, halves(radius)}, squareOf(1.2 * size), place, opacity,
          [=](QPainter& painter) { paintHeart(painter, size); });
}

void Canvas::bubble(Point place, double radius, double opacity) {
    const double size = halves(radius) / 2.0;
    stampFaded({Kind::Bubble, halves(radius)}, squareOf(size + 1), place, opacity,
               [=](QPainter& painter) {
                   const QColor film(0xDFFAFF);
                   QRadialGradient skin({}, size);
                   skin.setStops({{0.6, withAlpha(film, 0.04)}, {1, withAlpha(film, 0.35)}});
                   painter.setPen(QPen(withAlpha(film, 0.7), 0.7));
                   painter.setBrush(skin);
                   painter.drawEllipse(squareOf(size));
                   painter.setPen(roundPen(withAlpha(Qt::white, 0.85), 0.7 + size / 25));
                   painter.drawArc(squareOf(size * 0.74), 105 * 16, 45 * 16);
               });
}

void Canvas::label(Point place, const QString& text, int height, QRgb colour, double opacity) {
    const double half = height * (0.45 * static_cast<double>(text.size()) + 0.3);
    const auto detail = static_cast<unsigned>(qHash(text, colour));
    stamp({Kind::Label, height, detail}, {-half, -0.75 * height, 2 * half, 1.5 * height}, place,
          opacity, [&](QPainter& painter) {
              QFont font = fontFor(TextStyle::Title);
              font.setPixelSize(height);
              QPainterPath shape;
              shape.addText(0, 0, font, text);
              shape.translate(-shape.boundingRect().center());
              painter.strokePath(shape, roundPen(withAlpha(QColor(0x0B1B3A), 0.75), height / 5.0));
              painter.fillPath(shape, QColor(colour));
          });
}

/// A whole ring is stamped, through a window for each quarter.
void Canvas::arc(Point centre, double radius, double share, double width, const QColor& colour) {
    const double middle = halves(radius) / 2.0;
    const double outer = middle + width + 1;
    const auto paintRing = [&](QPainter& painter) {
        painter.setPen(QPen(colour, halves(width) / 2.0));
        painter.drawEllipse(squareOf(middle));
    };
    for (int quarter = 0; quarter < 4 * share; ++quarter) {
        const double part = std::min(1.0, 4 * share - quarter);
        const Point end = polar((part - 1) * fullTurn / 4, middle);
        // The cut is level or upright, whichever is nearer to square across the ring.
        const QRectF window(QPointF(0, -outer),
                            part < 0.5 ? QPointF(end.x, 0) : QPointF(outer, end.y));
        const QRectF exact = camera_.toPicture().mapRect(
            QTransform().rotate(90 * quarter).mapRect(window).translated(toQt(centre)));
        const PainterScope scope(painter_);
        painter_.setClipRect(
            QRect(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1)),
            Qt::IntersectClip);
        stamp({Kind::Arc, 100 * halves(radius) + halves(width), colour.rgba()}, squareOf(outer),
              centre, 1, paintRing);
    }
}

void fitInto(QPainter& painter, const QRectF& subject, const QRectF& rect) {
    const double scale = std::min(rect.width() / subject.width(), rect.height() / subject.height());
    painter.translate(rect.center() - subject.center() * scale);
    painter.scale(scale, scale);
}

void paintHeart(QPainter& painter, double radius) {
    painter.setPen(roundPen(withAlpha(QColor(0xFFE3EC), 0.9), radius / 10));
    painter.setBrush(verticalGradient(-radius, radius, {{0, 0xFF94B0}, {1, 0xF02E63}}));
    painter.drawPath(heartPath(radius));
    fillEllipse(painter, QPointF(-0.5, -0.42) * radius, radius * 0.2, radius * 0.15,
                withAlpha(Qt::white, 0.8));
}

QPainterPath curve(QPointF from, QPointF via, QPointF to) {
    QPainterPath path(from);
    path.quadTo(via, to);
    return path;
}

} // namespace quartet::fish
