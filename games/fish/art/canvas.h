#pragma once

#include "common/ui/graphics/sprite_cache.h"
#include "games/fish/art/camera.h"

#include <QPainterPath>

namespace quartet::fish {

inline constexpr double fullTurn = 2 * std::numbers::pi;

/// Of all that is earned.
inline constexpr QRgb gold = 0xFFDF7A;

inline Point polar(double radians, double radius) {
    return {radius * std::cos(radians), radius * std::sin(radians)};
}

constexpr QRectF squareOf(double radius) {
    return {-radius, -radius, 2 * radius, 2 * radius};
}

/// Names one picture among all that a scene keeps.
struct SpriteKey {
    enum class Kind {
        Glow,
        Dot,
        Spark,
        Heart,
        Bubble,
        Ring,
        Label,
        Bulb,
        Bead,
        Eye,
        Body,
        Tail,
        Fin,
        Arc,
        Fruit,
        Hazard,
        Sign,
        Chevron,
        Streak,
        Edge,
        Wish,
        Minnow,
        Guest,
        Hearts,
        Day,
        Plate,
        Gift,
        Star,
        Flag,
        Bud,
        Petal,
        Clam,
        Ink,
        Den,
        Coil,
        Ripple,
    };

    Kind kind;
    /// Such as a frame or a size.
    int variant = 0;
    /// Such as a colour.
    unsigned detail = 0;
    /// Where between pixels it was painted. The canvas fills this in.
    int phase = 0;

    bool operator==(const SpriteKey&) const = default;
};

inline std::size_t qHash(const SpriteKey& key, std::size_t seed = 0) {
    return qHashMulti(seed, static_cast<int>(key.kind), key.variant, key.detail, key.phase);
}

/// One frame being painted, in world units. Qt copies a picture twenty times as fast as it scales,
/// turns or shades one, so whatever can be is painted once for the camera and then stamped.
class Canvas {
public:
    using Paint = std::function<void(QPainter&)>;

    /// `sprites` must be emptied when the camera changes.
    Canvas(QPainter& painter, const Camera& camera, SpriteCache<SpriteKey>& sprites);

    const QRectF& visible() const { return camera_.visible(); }

    /// Copies the sprite with its origin at `place`. The first time, `paint` makes it.
    void stamp(const SpriteKey& key, const QRectF& bounds, Point place, double opacity,
               const Paint& paint);
    /// The same on the nearest pixel, which takes fewer sprites, for what is too quick to be seen
    /// jumping.
    void stampQuick(const SpriteKey& key, const QRectF& bounds, Point place, double opacity,
                    const Paint& paint);
    /// A faded copy costs twice as much, so a large or common sprite is kept at a few opacities.
    void stampFaded(SpriteKey key, const QRectF& bounds, Point place, double opacity,
                    const Paint& paint);
    /// The same at any angle and size, at many times the cost. `fineness` is the size it is painted
    /// at.
    void stampTurned(const SpriteKey& key, const QRectF& bounds, double fineness,
                     const QTransform& toWorld, double opacity, const Paint& paint);
    /// For small things that are different in every frame. Qt hands a large shape to other threads,
    /// which costs more than filling it.
    void draw(Point origin, double opacity, const Paint& paint);

    void glow(Point place, int radius, QRgb colour, double opacity = 1);
    /// A point of light in a small halo.
    void dot(Point place, double radius, QRgb colour, double opacity = 1);
    /// A four-pointed glint.
    void spark(Point place, double radius, QRgb colour, double opacity = 1);
    void heart(Point place, double radius, double opacity = 1);
    void bubble(Point place, double radius, double opacity = 1);
    /// Outlined text, centred.
    void label(Point place, const QString& text, int height, QRgb colour, double opacity = 1);
    /// Clockwise from the top, for `share` of the way round.
    void arc(Point centre, double radius, double share, double width, const QColor& colour);

private:
    void stampInPhase(int phases, SpriteKey key, const QRectF& bounds, Point place, double opacity,
                      const Paint& paint);
    const Sprite& spriteFor(const SpriteKey& key, const QRectF& bounds, double scale, QPointF shift,
                            const Paint& paint);

    QPainter& painter_;
    Camera camera_;
    SpriteCache<SpriteKey>& sprites_;
};

/// From then on, what is painted in `subject` appears in the middle of `rect`, as large as fits.
void fitInto(QPainter& painter, const QRectF& subject, const QRectF& rect);
void paintHeart(QPainter& painter, double radius);
/// A curve from `from` to `to` that leans towards `via`.
QPainterPath curve(QPointF from, QPointF via, QPointF to);

} // namespace quartet::fish
