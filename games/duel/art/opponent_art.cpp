#include "games/duel/art/opponent_art.h"

#include "common/ui/graphics/painting.h"

#include <QPainterPath>

namespace quartet::duel {
namespace {

// A face lies within one unit of the origin.
constexpr QRgb ink = 0x16202B;

void paintShape(QPainter& painter, const QPolygonF& corners, const QColor& colour) {
    painter.setPen(roundPen(colour.darker(170), 0.05));
    painter.setBrush(colour);
    painter.drawPolygon(corners);
}

void paintLeaf(QPainter& painter, QPointF root, double degrees, const QColor& colour) {
    QPainterPath leaf;
    leaf.quadTo(0.2, -0.26, 0.5, 0);
    leaf.quadTo(0.2, 0.26, 0, 0);
    painter.setPen(roundPen(colour.darker(170), 0.04));
    painter.setBrush(colour);
    painter.drawPath(QTransform().translate(root.x(), root.y()).rotate(degrees).map(leaf));
}

void paintEggshell(QPainter& painter) {
    paintShape(painter,
               {{-0.5, -0.42},
                {-0.4, -0.76},
                {0, -0.94},
                {0.4, -0.76},
                {0.5, -0.42},
                {0.26, -0.58},
                {0.1, -0.42},
                {-0.1, -0.6},
                {-0.3, -0.44}},
               QColor(0xFFF8E6));
}

void paintBolt(QPainter& painter) {
    paintShape(
        painter,
        {{0.2, -0.98}, {-0.24, -0.6}, {-0.02, -0.58}, {-0.14, -0.3}, {0.3, -0.7}, {0.08, -0.72}},
        QColor(0xFFE14D));
}

void paintMoss(QPainter& painter) {
    for (const QPointF tuft : {QPointF(-0.42, -0.46), {0.42, -0.46}, {-0.16, -0.6}, {0.16, -0.6}}) {
        fillCircle(painter, tuft, 0.21, QColor(0x3E7D3A));
    }
    fillCircle(painter, {0.26, -0.72}, 0.09, QColor(0xFFF3B0));
}

void paintHeadband(QPainter& painter) {
    paintShape(painter, {{0.56, -0.44}, {0.96, -0.66}, {0.86, -0.42}, {0.96, -0.22}},
               QColor(0xFF5A4D));
    paintShape(painter, {{-0.54, -0.52}, {0.54, -0.52}, {0.64, -0.34}, {-0.64, -0.34}},
               QColor(0xFF5A4D));
}

void paintCurl(QPainter& painter) {
    QPainterPath curl({0, -0.54});
    curl.cubicTo(-0.4, -0.8, 0.05, -1.05, 0.24, -0.84);
    curl.quadTo(0.26, -0.7, 0.08, -0.74);
    painter.strokePath(curl, roundPen(QColor(0x8FA6E0), 0.1));
}

void paintHorns(QPainter& painter) {
    for (const double side : {-1, 1}) {
        paintShape(painter, {{side * 0.24, -0.54}, {side * 0.62, -0.95}, {side * 0.54, -0.38}},
                   QColor(0xF4E9CF));
    }
}

void paintWreath(QPainter& painter) {
    for (int leaf = 0; leaf < 5; ++leaf) {
        paintLeaf(painter, {0.2 * leaf - 0.4, -0.46}, 35 * leaf - 160, QColor(0x7BD66B));
    }
}

void paintSpectacles(QPainter& painter) {
    paintLeaf(painter, {0, -0.54}, -60, QColor(0x58B368));
    painter.setPen(roundPen(QColor(0x5A3A1E), 0.07));
    painter.setBrush(Qt::NoBrush);
    for (const double side : {-1, 1}) {
        painter.drawEllipse(QPointF(side * 0.31, -0.1), 0.28, 0.28);
    }
}

void paintWitchHat(QPainter& painter) {
    paintShape(painter,
               {{-0.82, -0.36}, {-0.38, -0.54}, {0.2, -0.98}, {0.36, -0.54}, {0.82, -0.36}},
               QColor(0x4B3A8C));
    painter.fillPath(starPath(5, 0.12, 0.05).translated(0.06, -0.6), QColor(0xFFE14D));
}

void paintCrown(QPainter& painter) {
    paintShape(painter, {{-0.2, 0.56}, {0, 0.96}, {0.2, 0.56}}, Qt::white);
    paintShape(painter,
               {{-0.42, -0.46},
                {-0.52, -0.9},
                {-0.22, -0.7},
                {0, -0.97},
                {0.22, -0.7},
                {0.52, -0.9},
                {0.42, -0.46}},
               QColor(0xFFC533));
}

struct Look {
    QRgb skin;
    /// How far the inner ends of the brows come down; below 0 they go up.
    double frown;
    /// How far the mouth curves down in the middle.
    double smile;
    void (*paintOutfit)(QPainter&);
};

constexpr std::array<Look, 10> looks{{{0xB9E36B, -0.06, 0.26, paintEggshell},
                                      {0xFF9F43, 0, 0.3, paintBolt},
                                      {0x9DB38A, -0.02, 0.08, paintMoss},
                                      {0x4FC3F7, 0.06, 0.2, paintHeadband},
                                      {0xE3E8FF, -0.14, -0.1, paintCurl},
                                      {0xF25C54, 0.16, -0.06, paintHorns},
                                      {0x2FA58A, 0.04, 0.14, paintWreath},
                                      {0xD9B56A, 0, 0.1, paintSpectacles},
                                      {0xB57BEE, 0.12, 0.22, paintWitchHat},
                                      {0x8794AD, 0.07, 0.04, paintCrown}}};

} // namespace

QString OpponentArt::nameOf(int rung) {
    //: The ladder's opponents, who are snakes. Their names must be short.
    return QStringList{tr("Pip"), tr("Zig"), tr("Moss"), tr("Dash"), tr("Wisp"),
                       tr("Rex"), tr("Ivy"), tr("Fern"), tr("Hex"),  tr("Sage")}
        .at(rung);
}

QString OpponentArt::characterOf(int rung) {
    return QStringList{tr("Just hatched, and never looks where it is going."),
                       tr("Cannot go straight for long, and ties itself in knots."),
                       tr("Creeps along the walls, and minds its own business."),
                       tr("Runs straight ahead, and sees a dead end from far away."),
                       tr("Shy. It keeps away from you, and looks for space."),
                       tr("Comes straight at you, and tries to cut you off."),
                       tr("Grows along the walls, and slowly takes your room."),
                       tr("Holds the middle, and thinks seven turns ahead."),
                       tr("Stalks you, sets traps, and counts every ending."),
                       tr("The expert. It has no habits, and forgives nothing.")}
        .at(rung);
}

void OpponentArt::paintFace(QPainter& painter, const QRectF& square, int rung) {
    const Look& look = looks.at(static_cast<std::size_t>(rung));
    const QColor skin(look.skin);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(square.width() / 2, square.height() / 2);
    fillRounded(painter, {-0.36, 0.2, 0.72, 0.8}, 0.25, skin.darker(150));
    fillEllipse(painter, {0, 0.03}, 0.8, 0.65, skin.darker(170));
    fillEllipse(painter, {0, 0.02}, 0.75, 0.6,
                verticalGradient(-0.6, 0.6, {{0, skin.lighter(112)}, {1, skin}}));
    QPainterPath mouth({-0.3, 0.33});
    mouth.quadTo(0, 0.33 + look.smile, 0.3, 0.33);
    painter.strokePath(mouth, roundPen(QColor(ink), 0.06));
    for (const double side : {-1, 1}) {
        fillCircle(painter, {side * 0.31, -0.1}, 0.21, Qt::white);
        fillCircle(painter, {side * 0.28, -0.07}, 0.11, QColor(ink));
        fillCircle(painter, {side * 0.28 + 0.04, -0.11}, 0.035, Qt::white);
        fillCircle(painter, {side * 0.08, 0.2}, 0.03, skin.darker(200));
        painter.setPen(roundPen(QColor(ink), 0.06));
        painter.drawLine(QPointF(side * 0.5, -0.32 - look.frown / 2),
                         QPointF(side * 0.12, -0.34 + look.frown));
    }
    look.paintOutfit(painter);
}

} // namespace quartet::duel
