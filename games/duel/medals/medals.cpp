#include "games/duel/medals/medals.h"

#include "common/ui/graphics/painting.h"
#include "games/duel/art/arena_art.h"
#include "games/duel/art/opponent_art.h"
#include "games/duel/medals/feats.h"
#include "games/duel/rules/gallery.h"
#include "games/shared/snakes/serpent_emblem.h"

namespace quartet::duel {
namespace {

using namespace emblems;

Paint blue(std::string_view way, bool isDead = false) {
    return serpentEmblem(way, skinOf(Side::Blue, isDead), isDead);
}

Paint red(std::string_view way, bool isDead = false) {
    return serpentEmblem(way, skinOf(Side::Red, isDead), isDead);
}

Paint face(int rung) {
    return [rung](QPainter& painter) { OpponentArt::paintFace(painter, {-0.5, -0.5, 1, 1}, rung); };
}

void wall(QPainter& painter) {
    for (const double x : {-0.5, -0.16, 0.18}) {
        fillRounded(painter, {x, -0.14, 0.32, 0.3}, 0.04, QColor(0x7D766A));
        fillRounded(painter, {x, -0.16, 0.32, 0.24}, 0.04, QColor(0xCFC6B4));
    }
}

void rungs(QPainter& painter) {
    painter.setPen(roundPen(QColor(0xE2B877), 0.07));
    for (const double y : {-0.33, -0.11, 0.11, 0.33}) {
        painter.drawLine(QPointF(-0.18, y), QPointF(0.18, y));
    }
    for (const double x : {-0.18, 0.18}) {
        painter.drawLine(QPointF(x, -0.48), QPointF(x, 0.48));
    }
}

void stopwatch(QPainter& painter) {
    fillRounded(painter, {-0.1, -0.52, 0.2, 0.2}, 0.04, QColor(gold));
    fillCircle(painter, {0, 0.05}, 0.44, QColor(gold));
    fillCircle(painter, {0, 0.05}, 0.36, QColor(ivory));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(sideColours.red));
    painter.drawPie(QRectF(-0.3, -0.25, 0.6, 0.6), 90 * 16, -120 * 16);
    fillCircle(painter, {0, 0.05}, 0.05, QColor(0x23283A));
}

void plan(QPainter& painter) {
    const Map map = galleryMaps().back().map();
    const GridSize size = map.size;
    fillRounded(painter, {-0.5, -0.47, 1, 0.94}, 0.07, QColor(ivory));
    painter.scale(0.88 / size.width, 0.88 / size.width);
    painter.translate(-size.width / 2.0, -size.height / 2.0);
    size.forEachCell([&](Cell cell) {
        if (!map.isOpen(cell)) {
            painter.fillRect(QRectF(toPoint(cell), QSizeF(1, 1)), QColor(0x6B5F4C));
        }
    });
    for (const Side side : bothSides) {
        fillCircle(painter, toPoint(map.start(side)) + QPointF(0.5, 0.5), 1.1,
                   QColor(sideColours[side]));
    }
}

} // namespace

QList<Medal> Medals::list() {
    using enum Medal::Metal;
    return {
        {"first-win",
         Bronze,
         {feat::win},
         tr("First Win"),
         tr("Beat any of Quartet’s bots."),
         {{face(0), 0.8, {0, 0.02}}}},
        {"good-sport",
         Bronze,
         {feat::friendlyTurns, 20},
         tr("Good Sport"),
         tr("Play a 20-turn match against another profile."),
         {{blue("uuur"), 0.56, {-0.21, 0.16}},
          {red("uuul"), 0.56, {0.21, 0.16}},
          {glyph(Glyph::Heart, 0xFF8FA8), 0.32, {0, -0.28}}}},
        {"dead-heat",
         Bronze,
         {feat::draw},
         tr("Dead Heat"),
         tr("Crash on the same turn as a bot, for a draw."),
         {{blue("uur", true), 0.46, {-0.24, 0.13}},
          {red("uul", true), 0.46, {0.24, 0.13}},
          {star, 0.28, {0, -0.25}, 15}}},
        {"quick-wits",
         Bronze,
         {feat::realTimeWin},
         tr("Quick Wits"),
         tr("Beat a bot in real time."),
         {{stopwatch, 0.74}}},
        {"lightning",
         Silver,
         {feat::quickWin},
         tr("Lightning"),
         tr("Beat a bot within %1 turns.").arg(feat::quickTurns),
         {{bolt, 0.8}}},
        {"tight-squeeze",
         Silver,
         {feat::squeeze, 5},
         tr("Tight Squeeze"),
         tr("Beat a bot after 5 turns in a row with one way out."),
         {{wall, 0.76, {0, -0.24}}, {wall, 0.76, {0, 0.25}}, {blue("rrrr"), 0.9}}},
        {"climber",
         Silver,
         {feat::rungs, 5},
         tr("Climber"),
         tr("Beat five opponents on the ladder."),
         {{rungs, 0.8, {-0.16, 0}, 10}, {face(3), 0.52, {0.16, 0.04}}}},
        {"map-reader",
         Silver,
         {feat::maps, static_cast<int>(galleryMaps().size())},
         tr("Map Reader"),
         tr("Beat a bot on every map that has a name."),
         {{plan, 0.68, {}, -8}}},
        {"giant-killer",
         Gold,
         {feat::hardBeaten},
         tr("Giant Killer"),
         tr("Beat the hard bot."),
         {{glyph(Glyph::Robot), 0.66, {0, 0.13}}, {threeStars, 0.66, {0, -0.26}}}},
        {"top-rung",
         Gold,
         {feat::expertBeaten},
         tr("Top Rung"),
         tr("Beat Sage, or the expert bot."),
         {{rays, 1.1}, {face(9), 0.8, {0, 0.06}}}},
    };
}

} // namespace quartet::duel
