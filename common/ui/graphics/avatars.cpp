#include "common/ui/graphics/avatars.h"

#include "common/ui/graphics/painting.h"

#include <QCoreApplication>
#include <QPainterPath>

// An avatar is drawn on a disc of radius 50 round the origin, and each half mirrors the other.
namespace quartet::avatars {
namespace {

enum class Ears { None, Pointed, Round, Large, Long, Low, Mane, Bulges };
enum class Face { Muzzle, Cheeks, Whiskers, Patches, Snout, Beak, Grin };

struct Animal {
    const char* name;
    QRgb ground;
    QRgb fur;
    /// The insides of the ears, and the markings.
    QRgb detail;
    Ears ears;
    Face face;
};

constexpr std::array<Animal, count> animals{{
    {QT_TRANSLATE_NOOP("Avatar", "Fox"), 0x1F7A80, 0xF2863A, 0xFFF3E2, Ears::Pointed, Face::Cheeks},
    {QT_TRANSLATE_NOOP("Avatar", "Panda"), 0x5DB56A, 0xFAF8F2, 0x2B2D38, Ears::Round,
     Face::Patches},
    {QT_TRANSLATE_NOOP("Avatar", "Rabbit"), 0x8F6FD6, 0xFBF6F0, 0xF7B3C2, Ears::Long,
     Face::Whiskers},
    {QT_TRANSLATE_NOOP("Avatar", "Frog"), 0x2F62B8, 0x7CD05A, 0xFFFFFF, Ears::Bulges, Face::Grin},
    {QT_TRANSLATE_NOOP("Avatar", "Bear"), 0xF5C753, 0x9A6238, 0xEBCBA2, Ears::Round, Face::Muzzle},
    {QT_TRANSLATE_NOOP("Avatar", "Cat"), 0xD9536A, 0xB9C1D1, 0xFBD3DA, Ears::Pointed,
     Face::Whiskers},
    {QT_TRANSLATE_NOOP("Avatar", "Owl"), 0x353B78, 0xB07C4F, 0xFBEBCF, Ears::Pointed, Face::Beak},
    {QT_TRANSLATE_NOOP("Avatar", "Pig"), 0x3FA7A0, 0xFBBCC4, 0xEE8C9F, Ears::Pointed, Face::Snout},
    {QT_TRANSLATE_NOOP("Avatar", "Penguin"), 0x8FD3F4, 0x2C3550, 0xFFFFFF, Ears::None, Face::Beak},
    {QT_TRANSLATE_NOOP("Avatar", "Lion"), 0x3E7D4F, 0xF7C25B, 0xFFEFC9, Ears::Mane, Face::Muzzle},
    {QT_TRANSLATE_NOOP("Avatar", "Mouse"), 0xF09A4A, 0xE4E0DE, 0xF5A9B8, Ears::Large,
     Face::Whiskers},
    {QT_TRANSLATE_NOOP("Avatar", "Monkey"), 0xB9DB6B, 0x7C5035, 0xF6D2AC, Ears::Low, Face::Cheeks},
}};

constexpr QRgb ink = 0x23242E;

const Animal& animalOf(int avatar) {
    return animals.at(static_cast<std::size_t>(avatar) % animals.size());
}

void fillTriangle(QPainter& painter, const QPolygonF& corners, const QColor& colour) {
    painter.setPen(roundPen(colour, 4));
    painter.setBrush(colour);
    painter.drawPolygon(corners);
}

void paintEar(QPainter& painter, const Animal& animal) {
    const QColor fur(animal.face == Face::Patches ? animal.detail : animal.fur);
    const auto oval = [&](QPointF centre, double across, double down) {
        fillEllipse(painter, centre, across, down, fur);
        fillEllipse(painter, centre, across * 0.55, down * 0.65, QColor(animal.detail));
    };
    switch (animal.ears) {
    case Ears::Pointed:
        fillTriangle(painter, QPolygonF({{7, -17}, {26, -31}, {28, -4}}), fur);
        fillTriangle(painter, QPolygonF({{16, -17}, {23, -22}, {23, -11}}), QColor(animal.detail));
        break;
    case Ears::Round:
        oval({22, -19}, 11, 11);
        break;
    case Ears::Large:
        oval({23, -17}, 17, 17);
        break;
    case Ears::Long:
        oval({12, -24}, 8, 21);
        break;
    case Ears::Low:
        oval({33, 6}, 10, 10);
        break;
    case Ears::Mane:
        for (int tuft = 0; tuft <= 5; ++tuft) {
            const QPointF out = QLineF::fromPolar(30, 90 - 36 * tuft).p2();
            fillCircle(painter, out + QPointF(0, 4), 13, QColor(0xB8622B));
        }
        oval({20, -16}, 8, 8);
        break;
    case Ears::Bulges:
        fillCircle(painter, {16, -16}, 13, fur);
        break;
    case Ears::None:
        break;
    }
}

void paintMarkings(QPainter& painter, const Animal& animal) {
    const QColor detail(animal.detail);
    switch (animal.face) {
    case Face::Muzzle:
        fillEllipse(painter, {0, 18}, 14, 11, detail);
        break;
    case Face::Cheeks:
        fillEllipse(painter, {13, 11}, 14, 14, detail);
        fillEllipse(painter, {0, 21}, 17, 12, detail);
        break;
    case Face::Whiskers:
        painter.setPen(roundPen(withAlpha(QColor(ink), 0.55), 1.3));
        painter.drawLines({QLineF(17, 15, 37, 11), QLineF(17, 19, 36, 22)});
        break;
    case Face::Patches:
        fillEllipse(painter, {13, 5}, 9, 10.5, detail);
        fillCircle(painter, {12, 4}, 5.2, Qt::white);
        break;
    case Face::Snout:
        fillEllipse(painter, {0, 17}, 12, 8.5, detail);
        break;
    case Face::Beak:
        fillEllipse(painter, {11.5, 7}, 14, 15, detail);
        break;
    case Face::Grin:
        fillCircle(painter, {16, -16}, 8.5, detail);
        fillCircle(painter, {23, 10}, 4.5, QColor(0xF7A8A0));
        break;
    }
}

void paintFeatures(QPainter& painter, const Animal& animal) {
    const QPointF eye = animal.face == Face::Grin ? QPointF(15, -15) : QPointF(12, 4);
    fillCircle(painter, eye, 3.9, QColor(ink));
    fillCircle(painter, eye + QPointF(1.1, -1.3), 1.2, Qt::white);
    QPainterPath mouth;
    if (animal.face == Face::Beak) {
        fillTriangle(painter, QPolygonF({{0, 13}, {4, 13}, {0, 20}}), QColor(0xF7A52B));
    } else if (animal.face == Face::Snout) {
        fillEllipse(painter, {4.2, 17}, 1.9, 2.8, QColor(0x9C4458));
    } else if (animal.face == Face::Grin) {
        mouth.moveTo(0, 20);
        mouth.quadTo(11, 20, 16, 11);
    } else {
        fillEllipse(painter, {0, 14}, 4.4, 3.1, QColor(ink));
        mouth.moveTo(0, 16);
        mouth.cubicTo(0, 22, 5, 23.5, 7.5, 20.5);
    }
    painter.strokePath(mouth, roundPen(QColor(ink), 1.8));
}

} // namespace

void paint(QPainter& painter, int avatar, const QRectF& rect) {
    const Animal& animal = animalOf(avatar);
    const auto onBothSides = [&](auto paintHalf) {
        for (const double side : {-1, 1}) {
            const PainterScope scope(painter);
            painter.scale(side, 1);
            paintHalf(painter, animal);
        }
    };
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(rect.width() / 100, rect.height() / 100);
    fillCircle(painter, {}, 50, QColor(animal.ground));
    onBothSides(paintEar);
    fillEllipse(painter, {0, 6}, 31, 28, QColor(animal.fur));
    onBothSides(paintMarkings);
    onBothSides(paintFeatures);
}

QString nameOf(int avatar) {
    return QCoreApplication::translate("Avatar", animalOf(avatar).name);
}

} // namespace quartet::avatars
