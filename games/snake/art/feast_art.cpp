#include "games/snake/art/feast_art.h"

#include "common/ui/graphics/curves.h"
#include "common/ui/theme/theme.h"
#include "games/snake/art/garden_art.h"
#include "games/snake/art/piece_art.h"

#include <numbers>

namespace quartet::snake {
namespace {

void paintShadow(QPainter& painter, double radius) {
    fillEllipse(painter, {0, 0.39}, radius, 0.09, withAlpha(Qt::black, 0.22));
}

void paintStar(QPainter& painter) {
    fillGlow(painter, {}, 0.5, withAlpha(QColor(0xFFE27A), 0.8));
    paintOutlined(painter, starPath(5, 0.41, 0.21).translated(0, 0.02),
                  verticalGradient(-0.4, 0.4, {{0, QColor(0xFFF1A8)}, {1, QColor(0xFFB820)}}),
                  0xB9770B);
    fillCircle(painter, {-0.06, -0.08}, 0.045, withAlpha(Qt::white, 0.9));
}

void paintIce(QPainter& painter) {
    paintShadow(painter, 0.34);
    QPainterPath cube;
    cube.addRoundedRect(-0.34, -0.34, 0.68, 0.68, 0.12, 0.12);
    paintOutlined(painter, cube,
                  verticalGradient(-0.34, 0.34, {{0, QColor(0x8FDCFA)}, {1, QColor(0x3D9FE0)}}),
                  0x1F6BA8);
    const PainterScope scope(painter);
    painter.setPen(roundPen(QColor(Qt::white), 0.06));
    for (int arm = 0; arm < 3; ++arm) {
        painter.drawLine(QPointF(0, -0.21), QPointF(0, 0.21));
        painter.rotate(60);
    }
}

void paintMushroom(QPainter& painter) {
    paintShadow(painter, 0.26);
    QPainterPath stem;
    stem.addRoundedRect(-0.13, -0.05, 0.26, 0.43, 0.1, 0.1);
    paintOutlined(painter, stem, QColor(0xF7ECD4), 0x8C7550);
    QPainterPath cap({-0.42, 0.04});
    cap.cubicTo(-0.42, -0.54, 0.42, -0.54, 0.42, 0.04);
    cap.quadTo(0, 0.16, -0.42, 0.04);
    paintOutlined(painter, cap,
                  verticalGradient(-0.4, 0.1, {{0, QColor(0xC588F5)}, {1, QColor(0x8B45D0)}}),
                  0x56278A);
    for (const QPointF spot : {QPointF(-0.21, -0.09), {0.02, -0.23}, {0.22, -0.06}}) {
        fillCircle(painter, spot, 0.065, QColor(0xFBF3FF));
    }
}

void paintGhost(QPainter& painter) {
    QPainterPath sheet({-0.32, 0.36});
    sheet.lineTo(-0.32, -0.08);
    sheet.arcTo(-0.32, -0.4, 0.64, 0.64, 180, -180);
    sheet.lineTo(0.32, 0.36);
    for (const double right : {0.32, 0.107, -0.107}) {
        sheet.quadTo(right - 0.107, 0.14, right - 0.213, 0.36);
    }
    paintOutlined(painter, sheet,
                  verticalGradient(-0.4, 0.4, {{0, QColor(Qt::white)}, {1, QColor(0xD5D9F5)}}),
                  0x6A6F9E);
    for (const double side : {-1, 1}) {
        fillEllipse(painter, {side * 0.12, -0.08}, 0.055, 0.085, QColor(0x2A2D4A));
    }
}

} // namespace

void paintFood(QPainter& painter, FoodKind kind) {
    constexpr std::array painters{paintApple, paintStar,  paintIce,  paintMushroom,
                                  paintGhost, paintBerry, paintMouse};
    painters.at(static_cast<std::size_t>(kind))(painter);
}

void paintBite(QPainter& painter, QPointF centre, double progress) {
    constexpr int crumbs = 7;
    for (int crumb = 0; crumb < crumbs && progress > 0 && progress < 1; ++crumb) {
        const double angle = 0.4 + crumb * 2 * std::numbers::pi / crumbs;
        const QPointF way(std::cos(angle), std::sin(angle));
        fillCurve(
            painter,
            circlePath(centre + way * (0.5 + 0.55 * easeOut(progress)), 0.11 * (1 - progress)),
            QColor(crumb % 2 == 0 ? 0xFF6B5B : 0xFFE29A));
    }
}

void paintRock(QPainter& painter) {
    paintShadow(painter, 0.46);
    QPainterPath stone;
    stone.addPolygon(QPolygonF({{-0.44, 0.14},
                                {-0.3, -0.26},
                                {0.04, -0.42},
                                {0.36, -0.2},
                                {0.44, 0.18},
                                {0.26, 0.38},
                                {-0.28, 0.38}}));
    stone.closeSubpath();
    paintOutlined(painter, stone, QColor(0x7C828C), 0x383D46);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xB0B6BF));
    painter.drawPolygon(
        QPolygonF({{-0.3, -0.26}, {0.04, -0.42}, {0.36, -0.2}, {0.12, 0.02}, {-0.2, 0}}));
    painter.setBrush(QColor(0x5F656F));
    painter.drawPolygon(QPolygonF({{0.36, -0.2}, {0.44, 0.18}, {0.26, 0.38}, {0.12, 0.02}}));
}

void paintRockWarning(QPainter& painter, double nearness) {
    fillCurve(painter, circlePath({}, 0.3 + 0.14 * nearness),
              withAlpha(Qt::black, 0.35 + 0.3 * nearness));
    fillRounded(painter, {-0.055, -0.225, 0.11, 0.31}, 0.055, Qt::white);
    fillCircle(painter, {0, 0.19}, 0.06, Qt::white);
    paintTimer(painter, 0.44, nearness, QColor(0xFF8A4D));
}

Sprite pointsLabel(int side, int points) {
    constexpr int fontPixels = 32;
    QFont font = fontFor(TextStyle::Title);
    font.setPixelSize(fontPixels);
    QPainterPath text;
    text.addText(0, 0, font, QString("+%1").arg(points));
    text.translate(-text.boundingRect().center());
    const double scale = 0.8 * side / fontPixels;
    text = QTransform::fromScale(scale, scale).map(text);
    const QPen edge = roundPen(QColor(0x16202B), 6 * scale);
    return Sprite::within(text.boundingRect() + (QMarginsF() + edge.widthF() / 2),
                          [&](QPainter& painter) {
                              painter.strokePath(text, edge);
                              painter.fillPath(text, QColor(0xFFE999));
                          });
}

void paintTimer(QPainter& painter, double radius, double share, const QColor& colour) {
    if (share <= 0) {
        return;
    }
    QPainterPath arc({0, -radius});
    arc.arcTo(-radius, -radius, 2 * radius, 2 * radius, 90, 360 * clamp01(share));
    // The dark edge keeps a pale arc visible on the light lawn.
    strokeCurve(painter, arc, 0.14, withAlpha(Qt::black, 0.35));
    strokeCurve(painter, arc, 0.08, colour);
}

} // namespace quartet::snake
