#include "games/fish/art/coral_art.h"

#include "games/fish/art/canvas.h"

namespace quartet::fish {
namespace {

constexpr double upwards = -fullTurn / 4;

QLinearGradient shadeOf(const CoralColours& colours, double height) {
    return verticalGradient(-height, 0, {{0, colours.crown}, {1, colours.foot}});
}

void paintPolyp(QPainter& painter, QPointF place, double radius, const QColor& light) {
    fillGlow(painter, place, radius * 5, withAlpha(light, light.alphaF() * 0.4));
    fillCircle(painter, place, radius, light);
}

/// Forks again and again: thick for a staghorn, thin and dense for a fan.
void paintBranches(QPainter& painter, const CoralColours& colours, int forks, double thickness,
                   Random& random) {
    struct Branch {
        QPointF root;
        double angle;
        int depth;
    };
    std::vector<Branch> pending{{{}, upwards - 0.6, 0}, {{}, upwards, 0}, {{}, upwards + 0.6, 0}};
    const QBrush shade = shadeOf(colours, 50);
    while (!pending.empty()) {
        const auto [root, angle, depth] = pending.back();
        pending.pop_back();
        const double length = random.between(0.75, 1.25) * (60.0 - 6 * depth) / (forks + 1);
        const double rising = std::lerp(angle, upwards, 0.22);
        const QPointF tip = root + toQt(polar(rising, length));
        painter.strokePath(curve(root, root + toQt(polar(angle, length * 0.6)), tip),
                           roundPen(shade, thickness * std::pow(0.78, depth)));
        if (depth < forks) {
            pending.push_back({tip, rising - random.between(0.3, 0.75), depth + 1});
            pending.push_back({tip, rising + random.between(0.3, 0.75), depth + 1});
        } else if (random.chance(thickness / 7)) {
            paintPolyp(painter, tip, 0.6 + thickness / 7, colours.light);
        }
    }
}

void paintSponges(QPainter& painter, const CoralColours& colours, Random& random) {
    for (const double side : {-0.35, 0.4, -1.0, 1.0, 0.0}) {
        const double height = random.between(36, 52) * (side == 0 ? 0.5 : 1 - 0.35 * side * side);
        const PainterScope scope(painter);
        painter.translate(side * 8, 3);
        painter.rotate(side * 17);
        QPainterPath tube({-3, 0});
        tube.quadTo(-7.5, -height * 0.6, -5.2, -height);
        tube.lineTo(5.2, -height);
        tube.quadTo(7.5, -height * 0.6, 3, 0);
        painter.fillPath(tube, shadeOf(colours, height));
        fillEllipse(painter, {0, -height}, 5.3, 2.6, colours.crown.lighter(118));
        fillEllipse(painter, {0, -height}, 3.5, 1.5, colours.foot);
        fillGlow(painter, {0, -height - 1}, 8, colours.light);
    }
}

void paintPlates(QPainter& painter, const CoralColours& colours, Random& random) {
    for (int plate = 0; plate < 3; ++plate) {
        const QPointF top((plate % 2 == 0 ? -1 : 1) * random.between(3, 10), -32 + 11 * plate);
        const double radius = 15 + 4 * plate;
        QPainterPath stem(top - QPointF(radius, 0));
        stem.quadTo(top + QPointF(-2, 5), {-3, 4});
        stem.lineTo(3, 4);
        stem.quadTo(top + QPointF(2, 5), top + QPointF(radius, 0));
        painter.fillPath(stem, mix(colours.foot, colours.crown, 0.25));
        fillEllipse(painter, top, radius, 3.4, colours.crown);
        for (const double along : {-0.7, -0.2, 0.3, 0.75}) {
            paintPolyp(painter, top + QPointF(along * radius, 0.5), 0.8, colours.light);
        }
    }
}

} // namespace

void paintCoral(QPainter& painter, const CoralColours& colours, Random& random) {
    switch (random.below(5)) {
    case 0:
        paintSponges(painter, colours, random);
        break;
    case 1:
        paintPlates(painter, colours, random);
        break;
    case 2:
        paintBranches(painter, colours, 4, 2.2, random);
        break;
    default:
        paintBranches(painter, colours, 2, 6, random);
    }
}

void paintSeaGrass(QPainter& painter, const CoralColours& colours, Random& random) {
    for (int blade = -3; blade <= 3; ++blade) {
        const double height = random.between(32, 54) - 4 * std::abs(blade);
        const QPointF tip(blade * 6 + random.between(-7, 7), -height);
        QPainterPath leaf = curve({blade * 1.5 - 1.5, 0}, {blade * 2 - 4.0, -height * 0.6}, tip);
        leaf.quadTo(blade * 2 + 3, -height * 0.6, blade * 1.5 + 1.5, 0);
        painter.fillPath(leaf, shadeOf(colours, height));
    }
}

void paintKelp(QPainter& painter, double height, const QBrush& brush, Random& random) {
    const double phase = random.between(0, fullTurn);
    const auto stem = [phase](double up) {
        return QPointF(up * 0.07 * std::sin(up / 46 + phase), -up);
    };
    constexpr int gap = 12;
    for (int leaf = 0; leaf * gap < height; ++leaf) {
        const QPointF root = stem(leaf * gap);
        const double side = (leaf % 2 == 0 ? 1 : -1) * random.between(0.7, 1.1);
        painter.setPen(roundPen(brush, 2));
        painter.drawLine(root, stem((leaf + 1) * gap));
        QPainterPath blade =
            curve(root, root + QPointF(side * 21, -6), root + QPointF(side * 18, -34));
        blade.quadTo(root + QPointF(side * 5, -22), root);
        painter.fillPath(blade, brush);
    }
}

void paintBoulder(QPainter& painter, double radius, const QColor& top, const QColor& foot,
                  Random& random) {
    constexpr int corners = 7;
    QPolygonF hull;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = fullTurn * (corner + random.between(-0.25, 0.25)) / corners;
        const Point place = polar(angle, radius * random.between(0.9, 1.15));
        hull << QPointF(place.x * 1.25, place.y * 0.85);
    }
    QPainterPath stone((hull.last() + hull.first()) / 2);
    for (int corner = 0; corner < corners; ++corner) {
        stone.quadTo(hull[corner], (hull[corner] + hull[(corner + 1) % corners]) / 2);
    }
    painter.fillPath(stone, verticalGradient(-radius * 0.9, radius * 0.5, {{0, top}, {1, foot}}));
}

} // namespace quartet::fish
