#include "games/snake/art/world_look.h"

#include "common/ui/graphics/painting.h"
#include "games/snake/art/garden_art.h"

#include <QPainterPath>

namespace quartet::snake {
namespace {

QPointF near(Random& random, double reach) {
    const double x = random.between(-reach, reach);
    return {x, random.between(-reach, reach)};
}

void fillPolygon(QPainter& painter, const QPolygonF& corners, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(corners);
}

void paintBlossom(QPainter& painter, QPointF centre, const QColor& petals) {
    painter.fillPath(starPath(5, 0.15, 0.09).translated(centre), petals);
    fillCircle(painter, centre, 0.05, QColor(0xF2C14E));
}

void paintLeaf(QPainter& painter, double length, const QColor& colour, const QColor& vein) {
    QPainterPath leaf;
    leaf.quadTo(length / 2, -length * 0.45, length, 0);
    leaf.quadTo(length / 2, length * 0.45, 0, 0);
    painter.fillPath(leaf, colour);
    painter.setPen(roundPen(vein, 0.025));
    painter.drawLine(QPointF(), QPointF(length * 0.8, 0));
}

void paintGrass(QPainter& painter, const WorldLook& look, Random& random) {
    paintTuft(painter, near(random, 0.2) + QPointF(0, 0.1), look.floorMark);
}

void paintPebbles(QPainter& painter, const WorldLook& look, Random& random) {
    for (const double size : {0.11, 0.06}) {
        fillEllipse(painter, near(random, 0.3), size, size * 0.7, look.floorMark);
    }
}

void paintCrack(QPainter& painter, const WorldLook& look, Random& random) {
    painter.rotate(90 * random.below(4));
    painter.setPen(roundPen(look.floorMark, 0.04));
    painter.drawPolyline(QPolygonF({{-0.48, 0.1}, near(random, 0.12), {0.1, -0.2}, {0.28, -0.24}}));
}

void paintSnowflake(QPainter& painter, const WorldLook& look, Random& random) {
    painter.translate(near(random, 0.2));
    painter.setPen(roundPen(look.floorMark, 0.04));
    for (int arm = 0; arm < 3; ++arm) {
        painter.drawLine(QPointF(0, -0.15), QPointF(0, 0.15));
        painter.rotate(60);
    }
}

void paintFallenLeaf(QPainter& painter, const WorldLook& look, Random& random) {
    painter.rotate(random.between(0, 360));
    paintLeaf(painter, 0.4, look.floorMark, look.floor);
}

void paintBush(QPainter& painter, const WorldLook& look, Random& random) {
    const QPointF crown = near(random, 0.04);
    fillCircle(
        painter, crown, 0.42,
        verticalGradient(-0.45, 0.45, {{0, mix(look.wall, look.wallLight, 0.7)}, {1, look.wall}}));
    for (int leaf = 0; leaf < 4; ++leaf) {
        fillEllipse(painter, near(random, 0.26), 0.09, 0.06,
                    leaf == 0 ? withAlpha(look.wallSide, 0.5) : look.wallLight);
    }
    if (random.chance(0.1)) {
        paintBlossom(painter, near(random, 0.18), look.highlight);
    }
}

void paintRockFace(QPainter& painter, const WorldLook& look, Random& random) {
    const QPointF peak = near(random, 0.14);
    fillPolygon(painter, {{-0.38, 0.1}, {-0.22, -0.34}, {0.2, -0.38}, peak},
                withAlpha(look.wallLight, random.between(0.35, 0.8)));
    fillPolygon(painter, {peak, {0.4, -0.08}, {0.3, 0.34}, {-0.1, 0.38}},
                withAlpha(look.wallSide, 0.35));
    if (random.chance(0.14)) {
        fillGlow(painter, {}, 0.55, withAlpha(look.highlight, 0.6));
        painter.translate(0, 0.24);
        painter.rotate(random.between(-45, -20));
        for (const double tall : {0.4, 0.6, 0.36}) {
            fillPolygon(painter, {{0, 0}, {-0.09, 0.14 - tall}, {0, -tall}, {0.09, 0.14 - tall}},
                        look.highlight.lighter(tall > 0.5 ? 130 : 95));
            painter.rotate(32);
        }
    }
}

void paintBricks(QPainter& painter, const WorldLook& look, Random& random) {
    if (random.chance(0.08)) {
        strokeRounded(painter, {-0.36, -0.36, 0.72, 0.72}, 0.05, QPen(look.wallSide, 0.06));
        painter.fillPath(starPath(4, 0.24, 0.15), look.highlight);
        return;
    }
    for (const QRectF& brick :
         {QRectF(-0.44, -0.44, 0.88, 0.4), {-0.44, 0.04, 0.4, 0.4}, {0.04, 0.04, 0.4, 0.4}}) {
        fillRounded(painter, brick, 0.06, mix(look.wall, look.wallLight, random.between(0.4, 1)));
    }
}

void paintIceBlock(QPainter& painter, const WorldLook& look, Random& random) {
    fillRounded(painter, {-0.42, -0.42, 0.84, 0.84}, 0.14,
                verticalGradient(-0.42, 0.42, {{0, look.wallLight}, {1, look.wall}}));
    painter.setPen(roundPen(withAlpha(look.highlight, 0.7), 0.05));
    painter.drawLine(QPointF(-0.26, 0.02), QPointF(-0.02, -0.22));
    if (random.chance(0.4)) {
        for (const double x : {-0.24, 0.0, 0.24}) {
            fillEllipse(painter, {x, -0.33}, 0.2, random.between(0.11, 0.18), look.highlight);
        }
    }
}

void paintFronds(QPainter& painter, const WorldLook& look, Random& random) {
    painter.rotate(random.between(0, 72));
    for (int leaf = 0; leaf < 5; ++leaf) {
        paintLeaf(painter, 0.56, mix(look.wall, look.wallLight, random.between(0.35, 1)),
                  look.wallSide);
        painter.rotate(72);
    }
    if (random.chance(0.12)) {
        painter.scale(1.4, 1.4);
        paintBlossom(painter, {}, look.highlight);
    }
}

/// In the order of WorldLook's colours.
using Palette = std::array<QRgb, 8>;

struct Recipe {
    Palette dark;
    Palette light;
    double rounding;
    WorldLook::Ornament floorOrnament;
    WorldLook::Ornament wallOrnament;
};

constexpr std::array<Recipe, allWorlds.size()> recipes{{
    {{0x14241F, 0x22402F, 0x264734, 0x33593F, 0x0B2317, 0x2B7A45, 0x4BA45F, 0xF4F1DE},
     {0xE6EFD3, 0xC9E6A0, 0xD3ECAF, 0xB0D685, 0x24592F, 0x3C8746, 0x6DB662, 0xF4F1DE},
     0.42,
     paintGrass,
     paintBush},
    {{0x181528, 0x26223C, 0x2B2743, 0x3C365A, 0x120F20, 0x574D86, 0x8176B8, 0x62E3F0},
     {0xE9E4F2, 0xD8D0EA, 0xE0D9F0, 0xBFB4DA, 0x3A3160, 0x675B9A, 0x9488C8, 0x5FE0EE},
     0.26,
     paintPebbles,
     paintRockFace},
    {{0x241B13, 0x3E3020, 0x453624, 0x2C2115, 0x21140A, 0x8A5A2C, 0xBA8546, 0x3CC7B8},
     {0xF6ECD6, 0xF0DBA8, 0xF5E3B8, 0xD5BA7E, 0x6E4019, 0xA0642C, 0xCF9450, 0x2BB5A8},
     0.08,
     paintCrack,
     paintBricks},
    {{0x111D2B, 0x1B3148, 0x1F3750, 0x345473, 0x14304F, 0x4F93C9, 0x93C9EE, 0xF2FAFF},
     {0xEAF3FA, 0xDCECF8, 0xE8F3FB, 0xB7D3EA, 0x2B5F94, 0x4A90CE, 0x8CC4EE, 0xFFFFFF},
     0.18,
     paintSnowflake,
     paintIceBlock},
    {{0x131D1A, 0x2F2A20, 0x352F24, 0x4B452B, 0x06201C, 0x12604F, 0x2FA27A, 0xFF6FA0},
     {0xE4EBD8, 0xDCCFA2, 0xE3D7AE, 0xC0BA7C, 0x0B3F35, 0x14705A, 0x38AD80, 0xFF6FA0},
     0.4,
     paintFallenLeaf,
     paintFronds},
}};

} // namespace

WorldLook WorldLook::of(World world, const Theme& theme) {
    const Recipe& recipe = recipes.at(static_cast<std::size_t>(world));
    const auto [surround, floor, stripe, mark, side, wall, light, highlight] =
        theme.isDark ? recipe.dark : recipe.light;
    return {surround,
            floor,
            stripe,
            mark,
            side,
            wall,
            light,
            highlight,
            recipe.rounding,
            recipe.floorOrnament,
            recipe.wallOrnament};
}

} // namespace quartet::snake
