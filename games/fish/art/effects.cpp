#include "games/fish/art/effects.h"

#include "games/fish/art/fruit_art.h"

#include <QLocale>

namespace quartet::fish {
namespace {

using Kind = Event::Kind;

constexpr double longestEffect = 1.6;
constexpr double wakeSeconds = 0.7;

void paintRing(Canvas& canvas, const Waves::Ring& ring, QRgb mealColour) {
    const QColor colour(ring.kind == Kind::Ate ? 0xFFFFFF : mealColour);
    constexpr double reach = Waves::lineWidth / 2 + Waves::glowBlur;
    const int radius = qRound(ring.radius);
    const double outer = radius + reach;
    const auto paint = [&](QPainter& painter) {
        QRadialGradient glow({}, outer);
        glow.setStops({{(radius - reach) / outer, withAlpha(Qt::white, 0)},
                       {radius / outer, withAlpha(Qt::white, 0.6)},
                       {1, withAlpha(Qt::white, 0)}});
        fillCircle(painter, {}, outer, glow);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colour, Waves::lineWidth));
        painter.drawEllipse(squareOf(radius));
    };
    canvas.stampFaded({SpriteKey::Kind::Ring, radius, colour.rgb()}, squareOf(outer), ring.centre,
                      ring.opacity, paint);
}

/// Paints one event, `age` seconds after it.
class EffectPainter {
public:
    EffectPainter(Canvas& canvas, const Moment& moment, const Event& event, Point parent,
                  double age)
        : canvas_(canvas), moment_(moment), event_(event), parent_(parent), age_(age) {}

    void paint();

private:
    /// How far something that lasts `seconds` has moved, and how much of it is left to see.
    double travel(double seconds) const {
        return moment_.reducedMotion ? 0.8 : easeOut(age_ / seconds);
    }
    double fade(double seconds) const { return clamp01(3 * (1 - age_ / seconds)); }
    /// Near the surface there is no room above.
    Point anchor() const {
        const QRectF room = canvas_.visible().adjusted(55, 115, -55, 0);
        return {std::max(room.left(), std::min(event_.where.x, room.right())),
                std::max(event_.where.y, room.top())};
    }

    void burst(Point centre, int sparks, double reach, QRgb colour, double seconds);
    void paintSwallow();
    void paintMeal();
    void paintPoints();
    void paintShock();
    void paintBrokenHeart();
    void paintGrowth();
    void paintOpening();

    Canvas& canvas_;
    const Moment& moment_;
    const Event& event_;
    Point parent_;
    double age_;
};

void EffectPainter::burst(Point centre, int sparks, double reach, QRgb colour, double seconds) {
    for (int spark = 0; spark < sparks && age_ < seconds && !moment_.reducedMotion; ++spark) {
        const double share = spark % 2 == 0 ? 1 : 0.72;
        const Point way = polar(event_.where.x + fullTurn * spark / sparks, reach * share);
        canvas_.spark(centre + way * (0.25 + 0.75 * travel(seconds)),
                      (3 + reach / 14) * share * (1 - 0.6 * age_ / seconds), colour, fade(seconds));
    }
}

void EffectPainter::paintSwallow() {
    if (const double share = age_ / 0.1; share < 1) {
        paintFruit(canvas_, event_.fruit, between(event_.where, parent_, share / 2),
                   1 - 0.7 * share);
    }
    const bool isRare = event_.fruit != FruitKind::Orange;
    burst(event_.where, isRare ? 10 : 6, isRare ? 66 : 38, colourOf(event_.fruit),
          isRare ? 0.65 : 0.4);
}

/// The larger the load, the more fruit flies across and the more hearts rise.
void EffectPainter::paintMeal() {
    for (int fruit = 0; fruit < std::min(event_.load, 8) && !moment_.reducedMotion; ++fruit) {
        if (const double share = (age_ - 0.035 * fruit) / 0.24; share > 0 && share < 1) {
            const Point leap{0, -(26 + 6 * (fruit % 3)) * std::sin(share * fullTurn / 2)};
            paintFruit(canvas_, FruitKind::Orange, between(parent_, moment_.baby, share) + leap,
                       0.58);
        }
    }
    const int hearts = 2 + std::min(event_.load, 12) / 2;
    for (int heart = 0; heart < hearts; ++heart) {
        const double side = 2.0 * heart / (hearts - 1) - 1;
        const double reach = (heart % 2 == 0 ? 54 : 42) + 3 * event_.load;
        const double size = moment_.reducedMotion ? 1 : easeOutBack(age_ * 3.5);
        canvas_.heart(anchor() + polar(side * 1.25 - fullTurn / 4, reach * travel(1.2)),
                      (heart % 2 == 0 ? 8.5 : 6.5) * size, fade(1.2));
    }
    paintPoints();
}

void EffectPainter::paintPoints() {
    if (event_.points > 0) {
        const int height =
            19 + 2 * static_cast<int>(std::log2(1 + std::min(event_.points, 3000) / 60));
        canvas_.label(anchor() - Point{0, 48 + (38 + 2 * event_.load) * travel(1.4)},
                      '+' + QLocale().toString(event_.points), height, 0xFFF2C4, fade(1.4));
    }
}

void EffectPainter::paintShock() {
    constexpr double seconds = 0.5;
    constexpr int bolts = 7;
    if (age_ < seconds) {
        canvas_.draw(event_.where, fade(seconds), [this](QPainter& painter) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0xFFF49A));
            const QPolygonF bolt{{0, 0}, {13, -7}, {12, -2}, {27, -3}, {10, 6}, {11, 1}};
            for (int index = 0; index < bolts; ++index) {
                painter.rotate(360.0 / bolts);
                painter.drawPolygon(bolt.translated(22 + 24 * travel(seconds), 0));
            }
        });
    }
}

void EffectPainter::paintBrokenHeart() {
    constexpr double radius = 19;
    if (!moment_.reducedMotion) {
        paintEdges(canvas_, 0xFF3050, clamp01(age_ * 8) * clamp01(1 - age_));
    }
    for (const double side : {-1.0, 1.0}) {
        const Point place = anchor() + Point{side * 9 * travel(1.4), -42 - 24 * travel(1.4)};
        const auto paintHalf = [side](QPainter& painter) {
            QPainterPath half;
            half.addPolygon({{0, -20},
                             {0, -9},
                             {-4, -3},
                             {3, 3},
                             {-2, 9},
                             {0, 18},
                             {0, 20},
                             {side * 30, 20},
                             {side * 30, -20}});
            painter.rotate(side * 14);
            painter.setPen(roundPen(QColor(Qt::white), 1.6));
            painter.setBrush(QColor(0xF02E63));
            painter.drawPath(heartPath(radius).intersected(half));
        };
        canvas_.stamp({SpriteKey::Kind::Heart, -1, side > 0 ? 1U : 0U}, squareOf(1.3 * radius),
                      place, fade(1.4), paintHalf);
    }
}

void EffectPainter::paintGrowth() {
    burst(moment_.baby, 12, 105, gold, longestEffect);
    constexpr int sparks = 8;
    for (int spark = 0; spark < sparks; ++spark) {
        const double angle = fullTurn * spark / sparks + 2.5 * travel(longestEffect);
        canvas_.spark(moment_.baby + polar(angle, 56), 8, gold, fade(longestEffect));
    }
    paintPoints();
}

/// The bud's petals fly apart.
void EffectPainter::paintOpening() {
    constexpr double seconds = 0.6;
    burst(event_.where, 6, 34, 0xFFB3DC, 0.4);
    for (const int side : {-1, 1}) {
        const int turn = qRound(4 * travel(seconds));
        const Point flown{-side * 24 * travel(seconds), 45 * age_ * age_};
        canvas_.stamp({SpriteKey::Kind::Petal, turn, side > 0 ? 1U : 0U}, squareOf(16),
                      event_.where + flown, moment_.reducedMotion ? 0 : fade(seconds),
                      [=](QPainter& painter) {
                          painter.scale(side, 1);
                          painter.rotate(-22 * turn);
                          paintPetal(painter);
                      });
    }
}

void EffectPainter::paint() {
    switch (event_.kind) {
    case Kind::Ate:
        paintSwallow();
        break;
    case Kind::Opened:
        paintOpening();
        break;
    case Kind::Treated:
        paintSwallow();
        paintPoints();
        break;
    case Kind::Chose:
    case Kind::Woke:
        burst(event_.where, 12, 80, gold, 0.7);
        break;
    case Kind::Snipped:
        burst(event_.where, 4, 26, 0xFF8C6B, 0.4);
        break;
    case Kind::Fed:
        paintMeal();
        break;
    case Kind::Stung:
        paintShock();
        break;
    case Kind::Hurt:
        if (event_.hazard) {
            paintShock();
        }
        paintBrokenHeart();
        break;
    case Kind::Repelled:
        burst(event_.where, 12, 90, 0xFFFFFF, 0.6);
        paintPoints();
        break;
    case Kind::Grew:
    case Kind::Raised:
    case Kind::Hatched:
        paintGrowth();
        break;
    case Kind::Dashed:
    case Kind::Starred:
    case Kind::Inked:
    case Kind::Threatened:
        break; // These show for as long as they last, on the fish or the hazard.
    }
}

bool isGrowth(Kind kind) {
    return kind == Kind::Grew || kind == Kind::Raised || kind == Kind::Hatched;
}

} // namespace

void Effects::add(const Event& event, std::size_t seat, double seconds) {
    if (event.kind == Kind::Ate || event.kind == Kind::Fed) {
        waves_.start(event, seconds);
    }
    std::erase_if(effects_, [seconds](const Effect& effect) {
        return seconds - effect.startSeconds > longestEffect;
    });
    Effect effect{event, seat, seconds};
    // One figure would hide another, so a meal replaces the last one's, or adds to it if that
    // has not been up long enough to be read.
    for (Effect& earlier : effects_) {
        if (event.kind == Kind::Fed && earlier.event.kind == Kind::Fed) {
            const int points = std::exchange(earlier.event.points, 0);
            effect.event.points += seconds - earlier.startSeconds < 0.6 ? points : 0;
        }
    }
    effects_.push_back(effect);
}

void Effects::addWake(Point place, bool isDash, double seconds) {
    while (!wakes_.empty() && seconds - wakes_.front().startSeconds > wakeSeconds) {
        wakes_.pop_front();
    }
    wakes_.push_back({place, isDash, seconds});
}

void Effects::paintBehindFish(Canvas& canvas, const Moment& moment, const Sight& sight) const {
    if (moment.reducedMotion) {
        return;
    }
    for (const Wake& wake : wakes_) {
        const double age = (moment.seconds - wake.startSeconds) / wakeSeconds;
        Random random(static_cast<std::uint64_t>(1000 * wake.startSeconds));
        const double scatter = random.between(-1, 1);
        const Point place = wake.place + Point{0, scatter * (7 + 12 * age) - 10 * age};
        if (age > 0 && wake.isDash) {
            canvas.bubble(place, random.between(2.5, 7.5), 1 - age);
        } else if (age > 0) {
            canvas.dot(place, random.between(0.7, 2), 0x6DFFE0, 1 - age);
        }
    }
    for (const Effect& effect : effects_) {
        const double age = (moment.seconds - effect.startSeconds) / longestEffect;
        if (isGrowth(effect.event.kind) && age < 1) {
            canvas.glow(moment.baby, 70, gold, 0.85 * std::sin(easeOut(age) * fullTurn / 2));
        }
    }
    if (sight.reef == ReefKind::Kelp) {
        return; // Its waves are real, and the sight has them.
    }
    for (const Waves::Ring& ring : waves_.ringsAt(moment.seconds)) {
        paintRing(canvas, ring, sight.stage ? gold : qRgb(203, 91, 0));
    }
}

void Effects::paintOverFish(Canvas& canvas, const Moment& moment) const {
    for (const Effect& effect : effects_) {
        const double age = moment.seconds - effect.startSeconds;
        if (age >= 0 && age < longestEffect) {
            EffectPainter(canvas, moment, effect.event, moment.parents.at(effect.seat), age)
                .paint();
        }
    }
}

void paintEdges(Canvas& canvas, QRgb colour, double opacity) {
    constexpr double width = 28;
    const QRectF& visible = canvas.visible();
    for (const int inwards : {1, -1}) {
        const QRectF strip(inwards > 0 ? -1 : -width, -1, width + 1, visible.height() + 2);
        canvas.stamp({SpriteKey::Kind::Edge, inwards, colour}, strip,
                     {inwards > 0 ? visible.left() : visible.right(), visible.top()}, opacity,
                     [&](QPainter& painter) {
                         QLinearGradient tint(0, 0, inwards * width, 0);
                         tint.setStops({{0, withAlpha(colour, 0.6)},
                                        {0.4, withAlpha(colour, 0.2)},
                                        {1, withAlpha(colour, 0)}});
                         painter.fillRect(strip, tint);
                     });
    }
}

} // namespace quartet::fish
