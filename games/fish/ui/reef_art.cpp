#include "games/fish/ui/reef_art.h"

#include "common/ui/painting.h"

#include <QPainterPath>
#include <QtMath>

namespace quartet::fish {
namespace {

constexpr double rootWidth = 20;
constexpr double neckWidth = 6.5;
constexpr double haloRadius = 23;

struct RowColours {
    QRgb root;
    QRgb middle;
    QRgb neck;
    QRgb bulb;
};

constexpr RowColours backRow{0x120F38, 0x27246B, 0x464AA6, 0x7583DB};
constexpr RowColours frontRow{0x1B1145, 0x55298C, 0xB45BC8, 0xF7B9F2};

/// A sprite of a halo's size, painted in world units around the origin.
QPixmap worldSprite(const Camera& camera, const std::function<void(QPainter&)>& paint) {
    const int side = 2 * qCeil(haloRadius * camera.scale());
    return paintSprite({side, side}, [&](QPainter& painter) {
        painter.translate(side / 2.0, side / 2.0);
        painter.scale(camera.scale(), camera.scale());
        paint(painter);
    });
}

void paintBulb(QPainter& painter, const RowColours& row, double glow) {
    fillGlow(painter, {}, 19, withAlpha(row.bulb, glow));
    QRadialGradient light({0, -1.5}, 7);
    light.setStops({{0, mix(row.bulb, Qt::white, glow)}, {0.5, row.bulb}, {1, row.neck}});
    fillCircle(painter, {}, 5.4, light);
}

void paintBerry(QPainter& painter) {
    const double radius = classic.ripeDiameter / 2;
    fillGlow(painter, {}, haloRadius, withAlpha(QColor(0xFFA640), 0.6));
    QRadialGradient skin({-2.5, -3}, radius * 1.5);
    skin.setStops({{0, QColor(0xFFE9A3)}, {0.4, QColor(0xFFA928)}, {1, QColor(0xE2570F)}});
    fillCircle(painter, {}, radius, skin);
    fillEllipse(painter, {-2.8, -3.8}, 2.5, 1.7, withAlpha(Qt::white, 0.9));
}

void paintStar(QPainter& painter) {
    fillGlow(painter, {}, haloRadius, withAlpha(QColor(0x6FD8FF), 0.75));
    QRadialGradient light({0, -1}, 11);
    light.setStops({{0, QColor(Qt::white)}, {0.45, QColor(0xA6ECFF)}, {1, QColor(0x3DA8FF)}});
    painter.setPen(roundPen(light, 2.4));
    painter.setBrush(light);
    painter.drawPath(starPath(5, 9.6, 4.6));
}

} // namespace

ReefArt::ReefArt(const Reef& reef, const Camera& camera)
    : camera_(camera),
      backBulb_(worldSprite(camera, [](QPainter& painter) { paintBulb(painter, backRow, 0.22); })),
      frontBulb_(
          worldSprite(camera, [](QPainter& painter) { paintBulb(painter, frontRow, 0.45); })),
      berry_(worldSprite(camera, paintBerry)), star_(worldSprite(camera, paintStar)) {
    for (const Anemone& anemone : reef.anemones()) {
        stalks_.push_back({anemone, stalks_.size() % 2 == 1});
    }
    // Beyond the world grow barren ones, ever shorter, so that the bed has no hard end.
    constexpr double spacing = 24;
    Random random(5);
    for (int index = 0; index * spacing < classic.anemoneSway.high - camera.visible().left();
         ++index) {
        const double beyond = (index + 0.5) * spacing;
        for (const double x : {-beyond, worldWidth + beyond}) {
            Anemone anemone = Anemone::growAt(x, classic, random);
            const double size = std::max(0.42, 0.88 - beyond / 330);
            anemone.height *= size;
            anemone.sway *= size;
            stalks_.push_back({anemone, false});
        }
    }
    std::erase_if(stalks_, [&](const Stalk& stalk) {
        const double reach = stalk.anemone.sway + haloRadius;
        return stalk.anemone.rootX + reach < camera.visible().left() ||
               stalk.anemone.rootX - reach > camera.visible().right();
    });
    std::ranges::sort(stalks_, {}, [](const Stalk& stalk) {
        return std::pair(stalk.isInFront, -stalk.anemone.height);
    });
}

void ReefArt::paintSpriteAt(QPainter& painter, const QPixmap& sprite, Point place,
                            double scale) const {
    // Placed between pixels, or slow things would move in visible jumps.
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(camera_.toPicture().map(toQt(place)));
    painter.scale(scale * 0.999, scale * 0.999);
    painter.drawPixmap(-QRectF(sprite.rect()).center(), sprite);
}

void ReefArt::paintStalk(QPainter& painter, const Stalk& stalk, double seconds) const {
    constexpr int slices = 14;
    const Anemone& anemone = stalk.anemone;
    QPolygonF outline(2 * (slices + 1LL));
    for (int slice = 0; slice <= slices; ++slice) {
        const double up = static_cast<double>(slice) / slices;
        // Lower parts run ahead of the tip, so each sway travels up the stalk.
        const double sway = anemone.tip(seconds + 1.5 * (1 - up)).x - anemone.rootX;
        const QPointF middle(anemone.rootX + sway * std::pow(up, 1.4),
                             worldHeight - anemone.height * up);
        const QPointF half(std::lerp(rootWidth, neckWidth, std::pow(up, 0.85)) / 2, 0);
        outline[slice] = middle - half;
        outline[outline.size() - 1 - slice] = middle + half;
    }
    const RowColours& row = stalk.isInFront ? frontRow : backRow;
    const QPolygonF inPicture = camera_.toPicture().map(outline);
    painter.setPen(Qt::NoPen);
    painter.setBrush(verticalGradient(inPicture[slices].y(), inPicture[0].y(),
                                      {{0, row.neck}, {0.4, row.middle}, {1, row.root}}));
    painter.drawPolygon(inPicture);
    paintSpriteAt(painter, stalk.isInFront ? frontBulb_ : backBulb_, anemone.tip(seconds), 1);
}

void ReefArt::paintAnemones(QPainter& painter, double seconds) const {
    for (const Stalk& stalk : stalks_) {
        paintStalk(painter, stalk, seconds);
    }
}

void ReefArt::paintFruit(QPainter& painter, const Reef& reef, double seconds, double lag) const {
    const PainterScope scope(painter);
    for (const Fruit& fruit : reef.fruits()) {
        const Point place = fruit.ripe ? fruit.position + Point{0, fruit.riseSpeed * lag}
                                       : reef.anemones()[fruit.anemone].tip(seconds);
        // A bud is dim until it can be eaten. A tall window sees fruit leave, so it fades.
        painter.setOpacity(fruit.ripe ? clamp01((place.y + fruit.diameter / 2) / fruit.diameter)
                                      : 0.7);
        paintSpriteAt(painter, fruit.kind == FruitKind::Blue ? star_ : berry_, place,
                      fruit.diameter / classic.ripeDiameter * (fruit.ripe ? 1 : 0.85));
    }
}

} // namespace quartet::fish
