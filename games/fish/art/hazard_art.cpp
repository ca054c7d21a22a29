#include "games/fish/art/hazard_art.h"

#include "games/fish/rules/hazards.h"

#include <QtMath>

// Creatures face right, with the origin at the part that does harm.
namespace quartet::fish {
namespace {

using Kind = SpriteKey::Kind;
using Phase = Hazard::Phase;

constexpr QRgb ink = 0x15122B;
constexpr QRgb alarm = 0xFFD23F;

void fillTriangle(QPainter& painter, QPointF a, QPointF b, QPointF c, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawConvexPolygon(QPolygonF{a, b, c});
}

void paintGlaringEye(QPainter& painter, QPointF centre, double radius, const QColor& white) {
    fillCircle(painter, centre, radius, white);
    fillCircle(painter, centre + QPointF(0.25, 0.1) * radius, radius * 0.52, QColor(ink));
    fillCircle(painter, centre + QPointF(0.42, -0.05) * radius, radius * 0.16, QColor(Qt::white));
    painter.setPen(roundPen(QColor(ink), radius * 0.48));
    painter.drawLine(centre + QPointF(-0.95, -1.1) * radius, centre + QPointF(1.1, -0.4) * radius);
}

void paintJellyfish(QPainter& painter, double phase) {
    const double squeeze = std::sin(phase);
    const double half = 27 - 3.5 * squeeze;
    const double dome = 27 + 3 * squeeze;
    fillGlow(painter, {0, -2}, 46, withAlpha(0xF08CFF, 0.5));
    const auto strand = [&](double across, double length, double waviness) {
        QPolygonF line;
        for (int piece = 0; piece <= 16; ++piece) {
            const double down = piece / 16.0;
            line << QPointF(across * std::lerp(half, 19 + 4 * std::sin(phase - 2.5 * down), down) +
                                waviness * down * std::sin(7 * down - phase + 5 * across),
                            6 + length * down);
        }
        painter.drawPolyline(line);
        return line.last();
    };
    for (const double across : {-0.9, -0.55, 0.0, 0.55, 0.9}) {
        painter.setPen(roundPen(
            verticalGradient(6, 62, {{0, withAlpha(0xF9DBFF, 0.9)}, {1, withAlpha(0xB9A0FF, 0.5)}}),
            1.1));
        const QPointF tip = strand(across, 53 - 9 * std::abs(across), 4);
        painter.fillPath(starPath(4, 3.4, 1.1).translated(tip), QColor(0xFFF6B0));
    }
    painter.setPen(roundPen(
        verticalGradient(6, 48, {{0, withAlpha(0xFF8ADF, 0.95)}, {1, withAlpha(0xFF8ADF, 0.25)}}),
        4));
    strand(-0.28, 38, 6);
    strand(0.28, 41, 6);

    QPainterPath bell({-half, 7});
    bell.cubicTo(-half * 1.12, 7 - dome * 1.55, half * 1.12, 7 - dome * 1.55, half, 7);
    constexpr int frills = 6;
    for (int frill = 0; frill < frills; ++frill) {
        bell.quadTo(half * (1 - (2 * frill + 1.0) / frills), 15,
                    half * (1 - (2 * frill + 2.0) / frills), 7);
    }
    QRadialGradient jelly({0, 2}, 30);
    jelly.setStops({{0, withAlpha(0xFFE6FB, 0.95)},
                    {0.5, withAlpha(0xF07FE6, 0.8)},
                    {1, withAlpha(0x9A62F5, 0.75)}});
    painter.setPen(roundPen(withAlpha(0xFFE9FF, 0.95), 1.3));
    painter.setBrush(jelly);
    painter.drawPath(bell);
    painter.strokePath(curve({-half * 0.68, -7}, {-half * 0.55, -dome * 0.66}, {-3, -dome * 0.72}),
                       roundPen(withAlpha(Qt::white, 0.75), 2.4));
    QPolygonF bolt{{3, -14}, {-6, -1}, {-0.5, -1}, {-3, 8}, {6, -5}, {0.5, -5}};
    painter.setPen(roundPen(QColor(0x7A2BB8), 1.2));
    painter.setBrush(QColor(0x7A2BB8));
    painter.drawPolygon(bolt);
}

void paintPuffer(QPainter& painter, double phase) {
    const double radius = 25.5 + 1.2 * std::sin(phase);
    const double flap = 4 * std::sin(2 * phase);
    QPainterPath tail = curve({-22, 0}, {-33, -13 + flap}, {-42, -11 + flap});
    tail.quadTo(-38, flap, -42, 11 + flap);
    tail.quadTo(-33, 13 + flap, -22, 0);
    painter.fillPath(tail, withAlpha(0xB9C450, 0.9));
    constexpr int spines = 18;
    for (int spine = 0; spine < spines; ++spine) {
        const double angle = fullTurn * (spine + 0.5) / spines;
        fillTriangle(painter, toQt(polar(angle - 0.13, radius - 1)),
                     toQt(polar(angle + 0.13, radius - 1)),
                     toQt(polar(angle, radius + 10.5 + std::sin(phase))), QColor(0xFFF8E0));
    }
    painter.setPen(QPen(withAlpha(0x3B4416, 0.7), 1));
    painter.setBrush(verticalGradient(
        -radius, radius,
        {{0, 0x66782A}, {0.35, 0xB5C24A}, {0.56, 0xDEDF7A}, {0.66, 0xFBF6D8}, {1, 0xCFC9A8}}));
    painter.drawEllipse(squareOf(radius));
    for (const QPointF spot :
         {QPointF(-15, -9), QPointF(-7, -17), QPointF(3, -20), QPointF(-6, -8), QPointF(-19, 0)}) {
        fillCircle(painter, spot, 2.3, withAlpha(0x3B4416, 0.7));
    }
    for (const QPointF root : {QPointF(-12, 12), QPointF(-3, 17), QPointF(8, 17)}) {
        fillTriangle(painter, root - QPointF(2, 0), root + QPointF(2, 0), root * 1.32,
                     QColor(0x9C9668));
    }
    QPainterPath fin = curve({1, 3}, {-8, -4 + flap}, {-11, 2 + flap});
    fin.quadTo(-9, 10 + flap / 2, 1, 3);
    painter.fillPath(fin, QColor(0x8A9A32));
    paintGlaringEye(painter, {12, -6}, 6.6, Qt::white);
    fillEllipse(painter, {radius - 2, 6}, 4.2, 4.6, QColor(0xE8806A));
    fillEllipse(painter, {radius - 1.2, 6}, 1.8, 2.2, QColor(ink));
}

/// From `from` to `to`, pointing down for a positive length.
void paintTeeth(QPainter& painter, QPointF from, QPointF to, int teeth, double length) {
    const QPointF each = (to - from) / teeth;
    QPolygonF saw{from};
    for (int tooth = 0; tooth < teeth; ++tooth) {
        saw << from + each * (tooth + 0.5) + QPointF(0, tooth % 2 == 0 ? length : 0.7 * length)
            << from + each * (tooth + 1);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xF4FAFF));
    painter.drawPolygon(saw);
}

void paintAngler(QPainter& painter, double phase) {
    constexpr QRgb lure = 0xD8FF7A;
    const double jaw = 3 * std::sin(phase);
    const QColor rim(0x8F86D9);
    QPainterPath fins = curve({-48, 2}, {-62, -14 + jaw}, {-73, -14 + jaw});
    fins.quadTo(-66, 2 + jaw, -73, 18 + jaw);
    fins.quadTo(-62, 18 + jaw, -48, 2);
    fins.addPolygon(
        {{-46, -10}, {-49, -27}, {-39, -20}, {-38, -35}, {-30, -25}, {-25, -38}, {-19, -22}});
    painter.setPen(roundPen(withAlpha(rim, 0.8), 1));
    painter.setBrush(QColor(0x2B2458));
    painter.drawPath(fins);
    fillTriangle(painter, {-22, 8}, {8, -8}, {13, 15 + jaw}, QColor(0x4A0C2C));
    QPainterPath body({9, -8});
    body.cubicTo(0, -34, -42, -32, -54, 2);
    body.cubicTo(-44, 32, 4, 40 + jaw, 15, 14 + jaw);
    body.quadTo(-8, 17, -20, 7);
    body.quadTo(-6, -4, 9, -8);
    QRadialGradient lit({16, -18}, 70);
    lit.setStops({{0, 0x8FA088}, {0.4, 0x453C7C}, {1, 0x1C1740}});
    painter.setPen(roundPen(rim, 1.3));
    painter.setBrush(lit);
    painter.drawPath(body);
    paintTeeth(painter, {-13, 2}, {9, -8}, 5, 9);
    paintTeeth(painter, {-11, 12.5}, {15, 15 + jaw}, 5, -11);
    paintGlaringEye(painter, {-12, -13}, 5.6, QColor(0xF2FFD0));
    for (int light = 0; light < 4; ++light) {
        fillCircle(painter, {-27.0 - 6 * light, 12.0 - 3 * light}, 1.3, QColor(lure));
    }
    const QPointF bait(21, -15 + jaw / 2);
    painter.strokePath(curve({-8, -24}, {16, -50}, bait), roundPen(rim, 1.6));
    fillGlow(painter, bait, 30, withAlpha(lure, 0.8));
    fillCircle(painter, bait, 5.5, mix(lure, Qt::white, 0.6));
}

void paintHunter(QPainter& painter, double wag, double jaw) {
    const QColor fin(0x4A5F80);
    QPainterPath fins = curve({-22, -19}, {-36, -42}, {-58, -47});
    fins.quadTo(-51, -30, -58, -14);
    fins.moveTo(-98, wag / 2 - 3);
    fins.quadTo(-112, wag - 28, -132, wag - 34);
    fins.quadTo(-114, wag, -126, wag + 24);
    fins.quadTo(-110, wag + 18, -98, wag / 2 + 4);
    painter.fillPath(fins, fin);
    fillTriangle(painter, {-10, 8}, {22, 1}, {15, 9 + jaw}, QColor(0x5C0F28));
    QPainterPath body({32, -4});
    body.cubicTo(14, -27, -52, -32, -104, wag / 2 - 3);
    body.lineTo(-104, wag / 2 + 4);
    body.cubicTo(-60, 22, -4, 31 + jaw / 2, 18, 10 + jaw);
    body.lineTo(-8, 8);
    body.quadTo(30, 4, 32, -4);
    painter.fillPath(
        body,
        verticalGradient(
            -23, 23,
            {{0, 0xA9C0DC}, {0.1, 0x5A7296}, {0.5, 0x7C95B5}, {0.6, 0xE9F0F7}, {1, 0xB4C2D6}}));
    paintTeeth(painter, {-4, 7}, {23, 2.5}, 6, 5.5);
    paintTeeth(painter, {0, 9 + jaw / 3}, {17, 10.5 + jaw}, 4, -4.5);
    QPainterPath near = curve({-26, 9}, {-36, 32}, {-58, 38});
    near.quadTo(-48, 22, -47, 9);
    for (const double x : {-17, -23, -29}) {
        near.moveTo(x, -10);
        near.quadTo(x - 6, -3, x - 1, 4);
        near.quadTo(x - 2.5, -3, x, -10);
    }
    painter.fillPath(near, fin);
    paintGlaringEye(painter, {6, -8}, 4.8, QColor(0xFFE98A));
}

void strokeChevron(QPainter& painter, double x, double way) {
    painter.setPen(roundPen(QColor(0xF2FDFF), 3.6));
    painter.drawPolyline(QPolygonF{{x - 5 * way, -10}, {x + 5 * way, 0}, {x - 5 * way, 10}});
}

/// A triangle with an exclamation mark.
void paintSign(Canvas& canvas, Point place, double size) {
    const int step = std::max(1, qRound(size * 10));
    canvas.stamp({Kind::Sign, step}, squareOf(2.6 * step), place, 1, [step](QPainter& painter) {
        painter.scale(step / 10.0, step / 10.0);
        const QPolygonF triangle{{0, -15}, {15, 11}, {-15, 11}};
        painter.setBrush(QColor(alarm));
        for (const QPen& pen : {roundPen(withAlpha(ink, 0.7), 9), roundPen(QColor(alarm), 5)}) {
            painter.setPen(pen);
            painter.drawPolygon(triangle);
        }
        painter.setPen(roundPen(QColor(ink), 3.8));
        painter.drawLine(QPointF(0, -7), QPointF(0, 1.5));
        fillCircle(painter, {0, 7.6}, 2.2, QColor(ink));
    });
}

void paintChevron(Canvas& canvas, Point place, double way, double opacity) {
    canvas.stamp({Kind::Chevron, qRound(way)}, {-8, -13, 16, 26}, place, opacity,
                 [way](QPainter& painter) { strokeChevron(painter, 0, way); });
}

void paintCurrent(Canvas& canvas, const Hazard& current, Point front, double opacity) {
    const double way = std::copysign(1, current.velocity.x);
    const auto paintStreak = [way](QPainter& painter) {
        painter.scale(way, 1);
        QPainterPath streak({-70, 2});
        streak.cubicTo(-25, -7, 15, 5, 68, -3);
        streak.cubicTo(76, 2, 20, 10, -70, 2);
        QLinearGradient fade(-70, 0, 70, 0);
        fade.setStops({{0, withAlpha(0xBFF4FF, 0)}, {1, withAlpha(0xE9FDFF, 0.85)}});
        painter.fillPath(streak, fade);
    };
    Random random(static_cast<std::uint64_t>(current.id));
    constexpr int pieces = 54;
    for (int piece = 0; piece < pieces; ++piece) {
        // Each runs ahead within the current, and fades at either end of it.
        const double behind =
            1 - std::fmod(random.between(0, 1) + current.age * random.between(0.02, 0.12), 1);
        const double across = std::fmod(piece * 0.618, 1) * 2 - 1;
        const Point place = front + Point{-way * behind * Hazards::currentLength,
                                          across * Hazards::currentHalfHeight};
        const double strength = opacity * clamp01(14 * std::min(behind, 1 - behind));
        if (piece % 6 == 0) {
            paintChevron(canvas, {place.x, front.y + across * 40}, way, 0.6 * strength);
        } else if (piece % 6 == 1) {
            canvas.bubble(place, 2.5 + piece % 4, strength);
        } else {
            canvas.stampFaded({Kind::Streak, qRound(way)}, {-66, -4, 138, 10}, place,
                              strength * random.between(0.35, 0.9), paintStreak);
        }
    }
}

/// The pictures of a creature that only ever repeats one movement.
struct Loop {
    void (*paint)(QPainter&, double phase);
    int frames;
    double radiansPerSecond;
    QRectF bounds;
};

Loop loopOf(HazardKind kind) {
    if (kind == HazardKind::Jellyfish) {
        return {paintJellyfish, 40, 2.6, {-46, -48, 92, 114}};
    }
    return kind == HazardKind::Puffer ? Loop{paintPuffer, 16, 7, {-44, -40, 84, 80}}
                                      : Loop{paintAngler, 10, 5, {-76, -46, 128, 82}};
}

/// It is squeezed while it turns.
void stampCreature(Canvas& canvas, const Hazard& hazard, const Pose& pose, double opacity) {
    const Loop loop = loopOf(hazard.kind);
    const int turn = hazard.kind == HazardKind::Jellyfish
                         ? 4
                         : qFloor(pose.facing * 3.99) + (pose.facing < 0 ? 0 : 1);
    const int frame =
        std::abs(turn) < 4
            ? 0
            : qFloor(hazard.age * loop.radiansPerSecond / fullTurn * loop.frames) % loop.frames;
    const QTransform squeeze = QTransform::fromScale(turn / 4.0, 1);
    canvas.stamp({Kind::Hazard, 100 * turn + frame, static_cast<unsigned>(hazard.kind)},
                 squeeze.mapRect(loop.bounds), pose.position, opacity, [&](QPainter& painter) {
                     painter.setTransform(squeeze, true);
                     loop.paint(painter, fullTurn * frame / loop.frames);
                 });
}

void stampHunter(Canvas& canvas, const Pose& pose, double opacity) {
    const double turn = std::sin(pose.facing * fullTurn / 4);
    QTransform posture = QTransform::fromTranslate(pose.position.x, pose.position.y);
    posture.scale(std::copysign(std::max(0.2, std::abs(turn)), turn), 1)
        .rotateRadians(pose.pitch * 0.7);
    const int wag = qRound(3 * std::sin(pose.beat * 0.7));
    const int jaw = qRound(3 * pose.gape);
    canvas.stampTurned({Kind::Hazard, 10 * wag + jaw, static_cast<unsigned>(HazardKind::Hunter)},
                       {-134, -48, 168, 88}, 1, posture, opacity,
                       [=](QPainter& painter) { paintHunter(painter, 2 * wag, 3.7 * jaw); });
}

bool comesFromTheSide(HazardKind kind) {
    return kind != HazardKind::Jellyfish && kind != HazardKind::Angler;
}

void paintRingOfDots(Canvas& canvas, Point centre, double radius, double opacity) {
    constexpr int dots = 14;
    for (int dot = 0; dot < dots; ++dot) {
        canvas.dot(centre + polar(fullTurn * dot / dots, radius), 2, alarm, opacity);
    }
}

} // namespace

void paintHazard(Canvas& canvas, const Hazard& hazard, const Pose& pose, double opacity) {
    Pose shown = pose;
    if (hazard.phase == Phase::Announced) {
        const double due = clamp01(hazard.age / Hazards::warningSeconds);
        opacity *= 0.4 * due;
        if (comesFromTheSide(hazard.kind)) {
            shown.position.x -= hazard.velocity.x * Hazards::warningSeconds * (1 - due);
        }
    } else if (hazard.phase == Phase::Leaving) {
        // It pales at once, since it can no longer do harm.
        opacity *= 0.6 * (1 - hazard.phaseAge / Hazards::leavingSeconds);
    } else if (hazard.kind != HazardKind::Hunter) {
        opacity *= clamp01(0.4 + 4 * hazard.phaseAge);
    }
    if (hazard.kind == HazardKind::Current) {
        paintCurrent(canvas, hazard, shown.position, opacity);
    } else if (hazard.kind == HazardKind::Hunter) {
        stampHunter(canvas, shown, clamp01(opacity));
    } else {
        stampCreature(canvas, hazard, shown, opacity);
    }
}

void paintWarning(Canvas& canvas, const Hazard& hazard, Point place, Point prey) {
    const double size = easeOutBack(hazard.phaseAge * 4);
    if (hazard.phase == Phase::Aiming) {
        const double due = clamp01(hazard.phaseAge / Hazards::aimingSeconds);
        for (int dot = 2; dot < 8; ++dot) {
            canvas.dot(between(place, prey, dot / 9.0), 2.5, alarm, clamp01(due * 12 - dot));
        }
        paintRingOfDots(canvas, prey, 74 - 28 * due, clamp01(5 * due));
        paintSign(canvas, place - Point{0, 50}, size);
    }
    if (hazard.phase != Phase::Announced) {
        return;
    }
    const double due = clamp01(hazard.age / Hazards::warningSeconds);
    if (!comesFromTheSide(hazard.kind)) {
        paintRingOfDots(canvas, place, 70 - 24 * due, clamp01(5 * due));
        paintSign(canvas, place, size);
        return;
    }
    const double way = std::copysign(1, hazard.velocity.x);
    paintSign(canvas, place + Point{way * 34, 0}, size);
    const bool isCurrent = hazard.kind == HazardKind::Current;
    for (int arrow = 0; arrow < (isCurrent ? 13 : 3); ++arrow) {
        paintChevron(canvas, place + Point{way * (72 + arrow * (isCurrent ? 68 : 22)), 0}, way,
                     0.8 * clamp01(due * (isCurrent ? 20 : 7) - arrow));
    }
}

void paintPortrait(QPainter& painter, HazardKind kind, const QRectF& rect) {
    constexpr std::array<QRectF, allHazards.size()> bounds{{{-44, -36, 88, 102},
                                                            {-36, -26, 72, 52},
                                                            {-44, -44, 84, 88},
                                                            {-134, -50, 168, 92},
                                                            {-76, -46, 116, 86}}};
    const QRectF& subject = bounds.at(static_cast<std::size_t>(kind));
    const double scale = std::min(rect.width() / subject.width(), rect.height() / subject.height());
    const PainterScope scope(painter);
    painter.translate(rect.center() - subject.center() * scale);
    painter.scale(scale, scale);
    if (kind == HazardKind::Hunter) {
        paintHunter(painter, 0, 11);
    } else if (kind == HazardKind::Current) {
        for (const double x : {-20, 0, 20}) {
            strokeChevron(painter, x, 1);
        }
    } else {
        loopOf(kind).paint(painter, 0);
    }
}

} // namespace quartet::fish
