#include "games/duel/art/help_art.h"

#include "common/ui/theme/glyphs.h"
#include "games/duel/art/move_marks.h"
#include "games/duel/art/opponent_art.h"
#include "games/duel/art/scene.h"

namespace quartet::duel::helpArt {
namespace {

constexpr GridSize ground{7, 4};

GridLayout layoutIn(QSize size) {
    return GridLayout::fit(ground, {{}, size}, 0.5, size.height());
}

/// Plays and paints a match in which the moves are spelt in the letters `urdl`.
Game paintMatch(QPainter& painter, QSize size, const Theme& theme, BySide<std::string_view> ways) {
    Map map{ground};
    map.walls.insert({1, 1});
    map.walls.insert(map.mirrored({1, 1}));
    Game game(map, RuleSet::Arena);
    for (int turn = 0; turn < std::ssize(ways.blue); ++turn) {
        game.step({loopDirection(ways.blue, turn), loopDirection(ways.red, turn)});
    }
    Scene().paint(painter, size, layoutIn(size), game, {}, theme);
    return game;
}

void paintArrow(QPainter& painter, Cell head, Direction way, const QColor& colour) {
    const QPointF along = toPoint(offset(way)) * 0.22;
    const QPointF across(along.y(), -along.x());
    const QPointF tip = toPoint(head + way) + along * 0.2;
    painter.setPen(roundPen(colour, 0.14));
    painter.drawPolyline(QPolygonF({tip - along + across, tip, tip - along - across}));
}

} // namespace

void paintChoices(QPainter& painter, QSize size, const Theme& theme) {
    const Game game = paintMatch(painter, size, theme, {"rru", "lld"});
    layoutIn(size).useCellUnits(painter);
    for (const Side side : bothSides) {
        for (const Direction way : allDirections) {
            if (!game.obstacle(side, way)) {
                const SerpentColours skin = skinOf(side, false);
                paintArrow(painter, game.snake(side).body.front(), way,
                           theme.isDark ? skin.marking : skin.outline);
            }
        }
    }
}

void paintRace(QPainter& painter, QSize size, const Theme& theme) {
    const Game game = paintMatch(painter, size, theme, {"rrrrr", "lllll"});
    layoutIn(size).useCellUnits(painter);
    painter.setPen(roundPen(withAlpha(Qt::white, 0.9), 0.07));
    for (const Side side : bothSides) {
        // Streaks of speed, beside the body.
        const QPointF head = toPoint(game.snake(side).body.front());
        const double way = side == Side::Blue ? 1 : -1;
        for (const QLineF& streak :
             {QLineF(-0.6, -0.62, -2, -0.62), QLineF(-1.2, -0.86, -2.9, -0.86),
              QLineF(-2.4, -0.62, -3.3, -0.62)}) {
            painter.drawLine(head + way * streak.p1(), head + way * streak.p2());
        }
    }
}

void paintCollision(QPainter& painter, QSize size, const Theme& theme) {
    paintMatch(painter, size, theme, {"rrruuu", "ldldll"});
}

void paintMarks(QPainter& painter, QSize size, const Theme& theme) {
    const Game game = paintMatch(painter, size, theme, {"rru", "lld"});
    layoutIn(size).useCellUnits(painter);
    paintDeadlyMoves(painter, game, Side::Blue);
    paintTailMarks(painter, game);
}

void paintLadder(QPainter& painter, QSize size, const Theme& theme) {
    painter.drawPixmap(0, 0, paintArena(size, layoutIn(size), Map{ground}, theme));
    const double side = size.width() * 0.3;
    for (int place = 0; const int rung : {0, 5, 9}) {
        OpponentArt::paintFace(
            painter,
            {size.width() * 0.05 + side * place, size.height() * (0.44 - 0.18 * place), side, side},
            rung);
        ++place;
    }
}

void paintMap(QPainter& painter, QSize size, const Map& map, const Theme& theme) {
    painter.fillRect(QRect({}, size), QColor(theme.isDark ? 0x8B93A3 : 0x6B7385));
    const GridLayout layout = GridLayout::fit(map.size, {{}, size}, 0.2, size.height());
    map.size.forEachCell([&](Cell cell) {
        if (map.isOpen(cell)) {
            painter.fillRect(layout.rectOf(cell), QColor(theme.isDark ? 0x2E2A26 : 0xEADFC8));
        }
    });
    for (const Side side : bothSides) {
        painter.fillRect(layout.rectOf(map.start(side)), QColor(sideColours[side]));
    }
}

void paintRandomMap(QPainter& painter, QSize size, const Theme& theme) {
    paintMap(painter, size, randomMap(wallCount(RuleSet::Classic), 1), theme);
    const QPointF centre = QRectF({}, size).center();
    const double radius = size.height() * 0.3;
    painter.setRenderHint(QPainter::Antialiasing);
    fillCircle(painter, centre, radius, theme.card);
    paintGlyph(painter, Glyph::Dice, QRectF(centre, centre) + (QMarginsF() + radius * 0.75),
               theme.text);
}

void paintTrap(QPainter& painter, QSize size, const Theme& theme) {
    paintMatch(painter, size, theme, {"rrrruu", "ldrddl"});
}

} // namespace quartet::duel::helpArt
