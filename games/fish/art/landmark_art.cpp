#include "games/fish/art/landmark_art.h"

#include "games/fish/art/canvas.h"
#include "games/fish/art/grotto_art.h"

namespace quartet::fish {
namespace {

/// Each piece is filled by itself, so that none cuts a hole in another.
using Pieces = QList<QPainterPath>;

QPainterPath thick(const QPainterPath& line, double width) {
    return QPainterPathStroker(roundPen(Qt::black, width)).createStroke(line);
}

QPainterPath beam(QPointF from, QPointF to, double width) {
    return thick(curve(from, from, to), width);
}

QPainterPath polygon(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

Pieces tilted(Pieces pieces, double degrees) {
    for (QPainterPath& piece : pieces) {
        piece = QTransform().rotate(degrees).map(piece);
    }
    return pieces;
}

Pieces nothing() {
    return {};
}

Pieces arch() {
    QPainterPath rock({-250, 20});
    rock.cubicTo(-205, -60, -225, -150, -160, -215);
    rock.cubicTo(-130, -262, -70, -258, -30, -278);
    rock.cubicTo(40, -296, 90, -262, 135, -232);
    rock.cubicTo(200, -190, 185, -80, 255, 20);
    rock.lineTo(105, 20);
    rock.cubicTo(135, -70, 120, -190, 20, -212);
    rock.cubicTo(-90, -222, -150, -120, -125, 20);
    return {rock};
}

Pieces temple() {
    Pieces pieces{polygon({{-215, 20}, {-205, -42}, {205, -42}, {215, 20}}), polygon({{-192, -222},
                                                                                      {-192, -244},
                                                                                      {-20, -305},
                                                                                      {22, -290},
                                                                                      {8, -268},
                                                                                      {34, -250},
                                                                                      {26, -222}})};
    for (const auto& [x, height] :
         {std::pair(-165., 222.), {-85., 222.}, {-5., 222.}, {85., 150.}, {165., 96.}}) {
        const bool isWhole = height > 200;
        pieces << polygon({{x - 16, -30},
                           {x - 13, -height},
                           {x + 13, (isWhole ? 0 : 16) - height},
                           {x + 16, -30}})
               << beam({x - 17, -47}, {x + 17, -47}, 10);
        if (isWhole) {
            pieces << beam({x - 17, 6 - height}, {x + 17, 6 - height}, 13);
        }
    }
    return tilted(pieces, 4);
}

Pieces anchor() {
    QPainterPath ring;
    ring.addEllipse({0, -282}, 22, 22);
    Pieces pieces{thick(ring, 10), beam({0, -256}, {0, -26}, 20), beam({-62, -226}, {62, -226}, 16),
                  thick(curve({-112, -104}, {0, 52}, {112, -104}), 21)};
    for (const double side : {-1.0, 1.0}) {
        pieces << polygon({{side * 134, -150}, {side * 130, -78}, {side * 76, -106}});
    }
    const QPainterPath chain = curve({14, -294}, {190, -300}, {250, -60});
    constexpr int links = 17;
    for (int link = 0; link < links; ++link) {
        pieces << beam(chain.pointAtPercent((link + 0.2) / links),
                       chain.pointAtPercent((link + 0.8) / links), link % 2 == 0 ? 11 : 5);
    }
    return tilted(pieces, -17);
}

Pieces whaleBones() {
    const QPainterPath spine = curve({-120, -190}, {90, -250}, {290, -20});
    QPainterPath skull({-112, -205});
    skull.cubicTo(-190, -215, -270, -120, -310, -30);
    skull.quadTo(-220, -110, -160, -128);
    skull.quadTo(-200, -70, -268, -14);
    skull.cubicTo(-160, -40, -90, -140, -112, -205);
    skull.addEllipse({-158, -166}, 13, 11);
    Pieces pieces{skull, thick(spine, 11)};
    constexpr int bones = 14;
    for (int bone = 1; bone < bones; ++bone) {
        const QPointF root = spine.pointAtPercent(1.0 * bone / bones);
        pieces << beam(root + QPointF(-2, 7), root + QPointF(4 + bone / 2.0, bone - 22), 11);
        if (bone < 9) {
            const double length = 190 - 2.2 * (bone - 3) * (bone - 3);
            QPainterPath rib =
                curve(root, root + QPointF(58, length / 2), root + QPointF(-4, length));
            rib.quadTo(root + QPointF(38, length / 2), root - QPointF(11, 0));
            pieces << rib;
        }
    }
    return pieces;
}

Pieces wreck() {
    QPainterPath hull({-240, -158});
    hull.lineTo(-150, -150);
    hull.lineTo(-144, -116);
    hull.quadTo(60, -88, 232, -138);
    hull.cubicTo(215, -40, 170, 30, 100, 40);
    hull.lineTo(-190, 40);
    hull.quadTo(-236, -60, -240, -158);
    for (int port = 0; port < 6; ++port) {
        hull.addEllipse({-120.0 + 54 * port, -76}, 8, 8);
    }
    const QPainterPath sail = polygon({{-104, -292},
                                       {36, -284},
                                       {44, -226},
                                       {22, -244},
                                       {10, -190},
                                       {-14, -232},
                                       {-44, -204},
                                       {-62, -246},
                                       {-92, -214}});
    return tilted({hull, sail, beam({-34, -100}, {-34, -350}, 11),
                   beam({-112, -294}, {46, -286}, 7), beam({110, -100}, {122, -240}, 10),
                   beam({78, -204}, {168, -222}, 6), beam({215, -130}, {310, -176}, 7),
                   thick(curve({-34, -340}, {-120, -200}, {-226, -158}), 1.6),
                   thick(curve({122, -236}, {200, -170}, {300, -172}), 1.6)},
                  -8);
}

} // namespace

void paintLandmark(QPainter& painter, int depth, QPointF foot, const QBrush& shadow,
                   const Daylight& day) {
    constexpr std::array<Pieces (*)(), tidesToRaise> landmarks{nothing,    arch,  temple,  anchor,
                                                               whaleBones, wreck, nothing, nothing};
    for (const QPainterPath& piece : landmarks.at(static_cast<std::size_t>(depth))()) {
        painter.fillPath(QTransform::fromScale(1.12, 1.12).map(piece).translated(foot), shadow);
    }
    if (depth == tidesToRaise - 1) {
        const PainterScope scope(painter);
        Random random(3);
        painter.translate(foot + QPointF(0, 5));
        painter.scale(6.2, 6.2);
        paintCrystals(
            painter,
            {day.water[3], mix(day.water[2], day.tips[1], 0.55), withAlpha(day.light, 0.7)},
            random);
    }
}

} // namespace quartet::fish
