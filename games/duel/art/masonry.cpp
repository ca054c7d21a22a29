#include "games/duel/art/masonry.h"

#include <QPainterPath>

namespace quartet::duel {
namespace {

constexpr QRectF cell(-0.5, -0.5, 1, 1);
/// How much of a block's front face shows.
constexpr double blockHeight = 0.24;

QPointF placeIn(const QRectF& area, Random& random) {
    const double x = random.between(area.left(), area.right());
    return {x, random.between(area.top(), area.bottom())};
}

bool happens(double chance, Random& random) {
    return random.between(0, 1) < chance;
}

void paintGrain(QPainter& painter, const QRectF& area, int specks, Random& random) {
    for (int speck = 0; speck < specks; ++speck) {
        const QPointF centre = placeIn(area - (QMarginsF() + 0.1), random);
        const double radius = random.between(0.012, 0.045);
        fillEllipse(painter, centre, radius, 0.6 * radius,
                    withAlpha(speck % 3 == 0 ? Qt::white : Qt::black, 0.1));
    }
}

/// It starts at the left edge, and peters out.
void paintCrack(QPainter& painter, const QColor& colour, Random& random) {
    const PainterScope scope(painter);
    painter.rotate(90 * std::floor(random.between(0, 4)));
    QPointF from(-0.47, random.between(-0.25, 0.25));
    for (const double width : {0.028, 0.02, 0.012}) {
        const QPointF to = from + placeIn({0.1, -0.13, 0.1, 0.26}, random);
        painter.setPen(roundPen(colour, width));
        painter.drawLine(std::exchange(from, to), to);
    }
}

void paintMoss(QPainter& painter, QPointF centre, const QColor& colour, Random& random) {
    for (int tuft = 0; tuft < 7; ++tuft) {
        const QPointF place = centre + placeIn({-0.12, -0.06, 0.24, 0.12}, random);
        fillCircle(painter, place, random.between(0.025, 0.06),
                   withAlpha(colour.lighter(90 + 6 * tuft), 0.8));
    }
}

} // namespace

Masonry Masonry::of(const Theme& theme) {
    if (theme.isDark) {
        return {QColor(0x54432F), QColor(0x493827), QColor(0x261B11), QColor(0xD9A552),
                QColor(0x8A90A0), QColor(0x1B1D24), QColor(0x55733C)};
    }
    return {QColor(0xEBD2A2), QColor(0xE0C08A), QColor(0xAE8A56), QColor(0xB8682C),
            QColor(0x666C7A), QColor(0x2A2C34), QColor(0x6E9443)};
}

void Masonry::paintFlagstone(QPainter& painter, bool isPale, Random& random) const {
    const QColor stone = mix(isPale ? paleFlag : darkFlag, inlay, random.between(0, 0.09));
    const QRectF slab = cell - (QMarginsF() + random.between(0.014, 0.03));
    fillRounded(painter, slab, random.between(0.06, 0.13),
                verticalGradient(slab.top(), slab.bottom(),
                                 {{0, stone.lighter(114)},
                                  {0.07, stone.lighter(102)},
                                  {0.92, stone},
                                  {1, stone.darker(112)}}));
    paintGrain(painter, slab, 7, random);
    if (happens(0.13, random)) {
        paintCrack(painter, withAlpha(joint, 0.75), random);
    }
    if (happens(0.05, random)) {
        paintMoss(painter, {-0.4, -0.48}, mix(moss, stone, 0.3), random);
    }
}

void Masonry::paintBlock(QPainter& painter, Random& random) const {
    const QColor stone = block.lighter(qRound(random.between(90, 108)));
    const QRectF body = cell - (QMarginsF() + 0.02);
    const QRectF top = body.adjusted(0, 0, 0, -blockHeight);
    fillRounded(painter, cell, 0.07, mortar);
    fillRounded(painter, body, 0.08,
                verticalGradient(top.bottom(), body.bottom(),
                                 {{0, stone.darker(150)}, {1, stone.darker(210)}}));
    const double seam = random.between(-0.25, 0.25);
    painter.setPen(QPen(mortar, 0.03));
    painter.drawLine(QLineF(seam, top.bottom(), seam, body.bottom()));
    fillRounded(painter, top, 0.09,
                verticalGradient(top.top(), top.bottom(),
                                 {{0, stone.lighter(140)},
                                  {0.09, stone.lighter(112)},
                                  {0.9, stone},
                                  {1, stone.lighter(122)}}));
    paintGrain(painter, top, 6, random);
    if (happens(0.22, random)) {
        paintMoss(painter, {random.between(-0.26, 0.26), top.bottom() - 0.04}, moss, random);
    }
}

void paintBrazier(QPainter& painter) {
    fillGlow(painter, {0, -0.1}, 1.5, withAlpha(0xFFB347, 0.5));
    fillEllipse(painter, {0, 0}, 0.33, 0.22, QColor(0x3A2A1C));
    fillEllipse(painter, {0, -0.05}, 0.33, 0.19, QColor(0xB07A35));
    fillEllipse(painter, {0, -0.05}, 0.26, 0.14, QColor(0x4A1A0A));
    QPainterPath flame({0, 0});
    flame.cubicTo(-0.34, 0, -0.2, -0.3, -0.09, -0.4);
    flame.quadTo(-0.08, -0.3, -0.03, -0.28);
    flame.quadTo(-0.02, -0.46, 0.07, -0.58);
    flame.cubicTo(0.1, -0.36, 0.4, 0, 0, 0);
    painter.translate(0, 0.04);
    painter.fillPath(flame, QColor(0xFF7A1F));
    painter.scale(0.58, 0.58);
    painter.fillPath(flame, QColor(0xFFE27A));
}

void paintPennant(QPainter& painter, const SerpentColours& colours) {
    const QPolygonF cloth{{-0.24, -0.4}, {0.24, -0.4}, {0.24, 0.42}, {0, 0.24}, {-0.24, 0.42}};
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::black, 0.3));
    painter.drawPolygon(cloth.translated(0.04, 0.04));
    painter.setBrush(verticalGradient(-0.4, 0.42, {{0, colours.body}, {1, colours.outline}}));
    painter.drawPolygon(cloth);
    if (colours.pattern == Pattern::Bands) {
        painter.fillRect(QRectF(-0.24, -0.14, 0.48, 0.11), colours.marking);
    } else {
        fillCircle(painter, {0, -0.08}, 0.1, colours.marking);
    }
    painter.setPen(roundPen(QColor(0xD9A552), 0.06));
    painter.drawLine(QLineF(-0.3, -0.4, 0.3, -0.4));
}

} // namespace quartet::duel
