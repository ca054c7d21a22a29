#include "games/fish/art/grotto_art.h"

#include "games/fish/art/canvas.h"

namespace quartet::fish {
namespace {

QColor dimmed(const QColor& light, double share) {
    return withAlpha(light, light.alphaF() * share);
}

} // namespace

void paintLedge(QPainter& painter, const QRectF& rect, const QColor& top, const QColor& foot,
                Random& random) {
    const double tip = rect.right();
    const double lip = random.between(13, 24);
    QPainterPath rock(rect.topLeft() - QPointF(0, 5));
    rock.lineTo(tip - 46, random.between(-4, 1));
    rock.quadTo(tip - 2, -3, tip, lip / 2);
    rock.quadTo(tip + 1, lip, tip - 9, lip + 7);
    rock.lineTo(tip - random.between(14, 24), lip + 24);
    rock.lineTo(tip - random.between(30, 44), rect.bottom());
    rock.lineTo(rect.bottomLeft());
    painter.fillPath(rock,
                     verticalGradient(-4, 46, {{0, top}, {0.2, mix(top, foot, 0.55)}, {1, foot}}));
    const double seam = random.between(12, 26);
    painter.strokePath(curve({tip - 12, seam}, {tip - 30, seam + 5}, {tip - 62, seam + 2}),
                       roundPen(withAlpha(foot.darker(130), 0.6), 1.4));
}

void paintUrchin(QPainter& painter, const CoralColours& colours, Random& random) {
    constexpr int spines = 21;
    const QPointF middle(0, -7);
    painter.setPen(roundPen(colours.crown, 1.4));
    for (int spine = 0; spine < spines; ++spine) {
        const double angle = 0.3 - (fullTurn / 2 + 0.6) * spine / (spines - 1);
        painter.drawLine(middle, middle + toQt(polar(angle, random.between(17, 25))));
    }
    fillEllipse(painter, middle, 12, 10.5,
                verticalGradient(-18, 3, {{0, colours.crown}, {1, colours.foot}}));
}

void paintSeaFern(QPainter& painter, const CoralColours& colours, Random& random) {
    const QBrush shade = verticalGradient(-50, 0, {{0, colours.crown}, {1, colours.foot}});
    for (const double lean : {-1.0, 1.0, 0.1}) {
        const QPointF tip(lean * random.between(18, 28),
                          -random.between(44, 58) + 14 * lean * lean);
        const QPainterPath stem = curve({}, {lean * 3, tip.y() * 0.7}, tip);
        painter.strokePath(stem, roundPen(shade, 1.6));
        constexpr int pairs = 9;
        painter.setPen(roundPen(shade, 2.2));
        for (int pair = 2; pair <= pairs; ++pair) {
            const double along = 1.0 * pair / pairs;
            const QPointF root = stem.pointAtPercent(along);
            const double way = -stem.angleAtPercent(along) * fullTurn / 360;
            for (const double side : {-0.9, 0.9}) {
                painter.drawLine(root, root + toQt(polar(way + side, 12 - 9 * along)));
            }
        }
    }
}

void paintLanternCaps(QPainter& painter, const CoralColours& colours, Random& random) {
    for (const double side : {0.1, -1.0, 0.9}) {
        const double radius = random.between(11, 16) - 4 * std::abs(side);
        const QPointF cap(side * 17, -random.between(30, 44) + 16 * std::abs(side));
        fillGlow(painter, cap, 3.4 * radius, dimmed(colours.light, 0.4));
        painter.strokePath(curve({side * 5, 2}, {side * 17 - 4, cap.y() / 2}, cap),
                           roundPen(mix(colours.foot, colours.crown, 0.7), 3));
        QPainterPath dome(cap - QPointF(radius, 0));
        dome.cubicTo(cap + QPointF(-0.8, -1.15) * radius, cap + QPointF(0.8, -1.15) * radius,
                     cap + QPointF(radius, 0));
        painter.fillPath(dome, colours.crown);
        fillEllipse(painter, cap, radius, radius / 5, colours.light);
        for (const QPointF spot :
             {QPointF(-0.45, -0.4), QPointF(0.05, -0.62), QPointF(0.5, -0.35)}) {
            fillCircle(painter, cap + spot * radius, radius / 9, colours.light);
        }
    }
}

void paintCrystals(QPainter& painter, const CoralColours& colours, Random& random) {
    fillGlow(painter, {0, -20}, 62, dimmed(colours.light, 0.42));
    for (const double side : {-0.5, 0.55, 0.0, -1.0, 1.0}) {
        const double height = random.between(42, 60) * (1 - 0.58 * std::abs(side));
        const double half = 3.5 + height / 14;
        const PainterScope scope(painter);
        painter.translate(side * 9, 4);
        painter.rotate(side * 42 + random.between(-7, 7));
        painter.setPen(Qt::NoPen);
        for (const double face : {-1.0, 1.0}) {
            const QColor lit = mix(colours.crown, colours.light.rgb(),
                                   colours.light.alphaF() * (face < 0 ? 0.95 : 0.15));
            painter.setBrush(verticalGradient(-height, 4, {{0.15, lit}, {1, colours.foot}}));
            painter.drawPolygon(QPolygonF{{-0.3 * face, 0},
                                          {face * half * 0.7, 0},
                                          {face * half, 1.5 * half - height},
                                          {-0.3 * face, -height}});
        }
    }
}

void paintGlowThread(QPainter& painter, double length, const QColor& light) {
    painter.setPen(QPen(dimmed(light, 0.3), 0.6));
    painter.drawLine(QPointF(), QPointF(0, length));
    for (int bead = 0; bead * 11 < length; ++bead) {
        const QPointF place(0, length - bead * 11);
        const double radius = bead == 0 ? 1.7 : 0.9;
        fillGlow(painter, place, 6 * radius, dimmed(light, 0.55));
        fillCircle(painter, place, radius, withAlpha(mix(light, Qt::white, 0.5), light.alphaF()));
    }
}

} // namespace quartet::fish
