#include "games/fish/art/hazard_art.h"

#include "games/fish/art/creature_art.h"
#include "games/fish/art/deep_art.h"
#include "games/fish/art/deep_creature_art.h"
#include "games/fish/art/fruit_art.h"
#include "games/fish/rules/hazards.h"

#include <QtMath>

namespace quartet::fish {
namespace {

using Kind = SpriteKey::Kind;
using Phase = Hazard::Phase;

constexpr QRgb alarm = 0xFFD23F;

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
        for (const QPen& pen :
             {roundPen(withAlpha(hazardInk, 0.7), 9), roundPen(QColor(alarm), 5)}) {
            painter.setPen(pen);
            painter.drawPolygon(triangle);
        }
        painter.setPen(roundPen(QColor(hazardInk), 3.8));
        painter.drawLine(QPointF(0, -7), QPointF(0, 1.5));
        fillCircle(painter, {0, 7.6}, 2.2, QColor(hazardInk));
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
        const double start = random.between(0, 1);
        const double behind = 1 - std::fmod(start + current.age * random.between(0.02, 0.12), 1);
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
    /// It looks the same whichever way it goes.
    bool facesViewer = false;
};

Loop loopOf(HazardKind kind) {
    switch (kind) {
    case HazardKind::Jellyfish:
        return {paintJellyfish, 40, 2.6, {-46, -48, 92, 114}, true};
    case HazardKind::Puffer:
        return {paintPuffer, 16, 7, {-44, -40, 84, 80}};
    case HazardKind::MoonJelly:
        return {paintMoonJelly, 16, 3.4, {-32, -32, 64, 64}, true};
    case HazardKind::Crab:
        return {paintCrab, 10, 9, {-33, -30, 66, 55}, true};
    case HazardKind::Squid:
        return {paintSquid, 12, 6, {-67, -34, 117, 68}};
    default:
        return {paintAngler, 10, 5, {-76, -46, 128, 82}};
    }
}

/// It is squeezed while it turns.
void stampCreature(Canvas& canvas, const Hazard& hazard, const Pose& pose, double opacity) {
    const Loop loop = loopOf(hazard.kind);
    const int turn = loop.facesViewer ? 4 : qFloor(pose.facing * 3.99) + (pose.facing < 0 ? 0 : 1);
    // The moon jellies of a swarm are of one age, but do not beat together.
    const double age = hazard.age + (hazard.kind == HazardKind::MoonJelly ? 0.7 * hazard.id : 0);
    const int frame =
        std::abs(turn) < 4
            ? 0
            : qFloor(age * loop.radiansPerSecond / fullTurn * loop.frames) % loop.frames;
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
    return kind == HazardKind::Current || kind == HazardKind::Puffer ||
           kind == HazardKind::Hunter || kind == HazardKind::Squid;
}

void paintRingOfDots(Canvas& canvas, Point centre, double radius, double opacity) {
    constexpr int dots = 14;
    for (int dot = 0; dot < dots; ++dot) {
        canvas.dot(centre + polar(fullTurn * dot / dots, radius), 2, alarm, opacity);
    }
}

/// Where it is about to strike, snip or squirt.
void paintAim(Canvas& canvas, const Hazard& hazard, Point place, Point baby) {
    const double due = clamp01(hazard.phaseAge / Hazards::aimingSeconds);
    if (hazard.kind == HazardKind::Crab) {
        paintRingOfDots(canvas, hazard.aim, 34 - 12 * due, clamp01(5 * due));
        return;
    }
    if (hazard.kind == HazardKind::Moray) {
        const int dots = qCeil(length(hazard.aim - place) / 18);
        for (int dot = 2; dot <= dots; ++dot) {
            canvas.dot(between(place, hazard.aim, 1.0 * dot / dots), 3, alarm,
                       clamp01(due * 4 * dots - dot));
        }
        paintRingOfDots(canvas, hazard.aim, 50 - 16 * due, clamp01(5 * due));
    } else if (hazard.kind == HazardKind::Hunter) {
        for (int dot = 2; dot < 8; ++dot) {
            canvas.dot(between(place, baby, dot / 9.0), 2.5, alarm, clamp01(due * 12 - dot));
        }
        paintRingOfDots(canvas, baby, 74 - 28 * due, clamp01(5 * due));
    }
    paintSign(canvas, place - Point{0, 50}, easeOutBack(hazard.phaseAge * 4));
}

/// A crab holds it over its head.
void paintLoot(Canvas& canvas, int loot, Point crab, double opacity) {
    for (int fruit = 0; fruit < loot; ++fruit) {
        paintFruit(canvas, FruitKind::Orange, crab + Point{11 * (fruit - (loot - 1) / 2.0), -28},
                   0.67, opacity);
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
    } else if (hazard.kind == HazardKind::Moray) {
        paintMoray(canvas, hazard, shown, clamp01(opacity));
    } else {
        stampCreature(canvas, hazard, shown, opacity);
        paintLoot(canvas, hazard.loot, shown.position, opacity);
    }
}

void paintWarning(Canvas& canvas, const Hazard& hazard, Point place, Point prey) {
    const double size = easeOutBack(hazard.phaseAge * 4);
    if (hazard.phase == Phase::Aiming) {
        paintAim(canvas, hazard, place, prey);
    }
    if (hazard.phase != Phase::Announced) {
        return;
    }
    const double due = clamp01(hazard.age / Hazards::warningSeconds);
    if (hazard.kind == HazardKind::MoonJelly) {
        // They come in swarms, so each has only a small sign.
        paintSign(canvas, place, 0.6 * size);
        return;
    }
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
                                                            {-76, -46, 116, 86},
                                                            {-30, -26, 60, 62},
                                                            {-36, -36, 72, 66},
                                                            {-46, -32, 78, 68},
                                                            {-68, -30, 120, 60}}};
    const PainterScope scope(painter);
    fitInto(painter, bounds.at(static_cast<std::size_t>(kind)), rect);
    if (kind == HazardKind::Hunter) {
        paintHunter(painter, 0, 11);
    } else if (kind == HazardKind::Moray) {
        paintMorayHead(painter, 0.8, false);
    } else if (kind == HazardKind::Current) {
        for (const double x : {-20, 0, 20}) {
            strokeChevron(painter, x, 1);
        }
    } else {
        loopOf(kind).paint(painter, 0);
    }
}

} // namespace quartet::fish
