#include "games/sokoban/ui/help.h"

#include "common/ui/input/key_map.h"
#include "common/ui/theme/glyphs.h"
#include "games/sokoban/art/scene.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::sokoban {
namespace {

using enum Direction;

Game gameOf(std::string_view board, std::initializer_list<Direction> moves = {}) {
    Game game(Board::fromText(board));
    for (const Direction move : moves) {
        game.perform(commandFor(move));
    }
    return game;
}

/// Half of the outer wall is cut off, which leaves the squares larger.
void paintGame(QPainter& painter, QSize size, const Theme& theme, const Game& game,
               const Marks& marks = {}) {
    Scene scene;
    scene.follow(game);
    const GridLayout layout = GridLayout::fit(game.board().size, {{}, size}, -0.5, size.width());
    scene.paint(painter, size, {layout}, game, {}, theme, marks);
}

void paintPushing(QPainter& painter, QSize size, const Theme& theme) {
    paintGame(painter, size, theme,
              gameOf("#######\n#  # *#\n#@ $ .#\n#     #\n#######\n", {Right}));
}

void paintStuck(QPainter& painter, QSize size, const Theme& theme) {
    paintGame(painter, size, theme,
              gameOf("#######\n#  @$ #\n#     #\n#. #  #\n#######\n", {Right}),
              {.stuckBoxes = {{5, 1}}});
}

void paintPickedUp(QPainter& painter, QSize size, const Theme& theme) {
    const Game game = gameOf("#######\n#   # #\n#@$   #\n#    .#\n#######\n");
    const BoxRoutes routes(game.line(), {2, 2});
    paintGame(painter, size, theme, game, {.routes = &routes, .aim = Cell{5, 3}});
}

void paintHint(QPainter& painter, QSize size, const Theme& theme) {
    const Game game = gameOf("#######\n#@    #\n# $   #\n#  #. #\n#######\n");

    paintGame(painter, size, theme, game, {.advised = Route{{2, 2}, {Down}, {Right, Right, Down}}});
}

void paintReverse(QPainter& painter, QSize size, const Theme& theme) {
    Game game = gameOf("#######\n#     #\n#@$  .#\n#     #\n#######\n", {Down});
    for (const char* action : {"reverse", "r", "r", "r", "L"}) {
        game.perform(action);
    }
    paintGame(painter, size, theme, game);
}

void paintAward(QPainter& painter, QSize size, const Theme& theme) {
    paintGame(painter, size, theme,
              gameOf("#######\n#######\n#     #\n#@ $.*#\n#######\n", {Right, Right}));
    const QRectF plate(size.width() * 0.17, size.height() * 0.08, size.width() * 0.66,
                       size.height() * 0.36);
    fillRounded(painter, plate, plate.height() / 4, theme.card);
    paintStars(painter, plate - (QMarginsF() + plate.height() / 8), 3, theme);
}

void paintFreshLevel(QPainter& painter, QSize size, const Theme& theme) {
    paintGame(painter, size, theme,
              gameOf("##########\n#   #  . #\n# $   $# #\n## #.#   #\n#  $ @ # #\n#  #  .  #\n"
                     "##########\n"));
}

/// A plate in the middle of a level, for a symbol.
QRectF paintPlate(QPainter& painter, QSize size, const Theme& theme) {
    const double side = size.height() * 0.56;
    const QRectF plate((size.width() - side) / 2, (size.height() - side) / 2, side, side);
    fillRounded(painter, plate.translated(0, side / 16), side / 6, withAlpha(Qt::black, 0.3));
    fillRounded(painter, plate, side / 6, theme.card);
    return plate;
}

PaintPicture levelWith(Glyph glyph) {
    return [glyph](QPainter& painter, QSize size, const Theme& theme) {
        paintFreshLevel(painter, size, theme);
        const QRectF plate = paintPlate(painter, size, theme);
        paintGlyph(painter, glyph, plate - (QMarginsF() + plate.height() / 8), theme.text);
    };
}

void paintCalendar(QPainter& painter, QSize size, const Theme& theme) {
    paintGame(painter, size, theme,
              gameOf("##########\n# .      #\n# $    $ #\n#@     # #\n#$     . #\n#.  #    #\n"
                     "##########\n"));
    const QRectF plate = paintPlate(painter, size, theme);
    painter.translate(plate.topLeft());
    painter.scale(plate.width(), plate.height());
    const QColor red(0xE2574C);
    fillRounded(painter, {0, 0, 1, 0.32}, 1 / 6.0, red);
    painter.fillRect(QRectF(0, 0.16, 1, 0.16), red);
    for (const double x : {0.26, 0.66}) {
        fillRounded(painter, {x, -0.08, 0.08, 0.22}, 0.04, theme.text);
    }
    constexpr int today = 6;
    GridSize{4, 3}.forEachCell([&](Cell day) {
        const bool isToday = day.y * 4 + day.x == today;
        fillCircle(painter, {0.2 + 0.2 * day.x, 0.47 + 0.18 * day.y}, isToday ? 0.09 : 0.045,
                   isToday ? red : theme.secondary);
    });
}

} // namespace

PaintPicture Help::pictureOf(std::string_view mode) {
    if (mode == endlessMode) {
        return levelWith(Glyph::Dice);
    }
    return mode == dailyMode ? paintCalendar : paintAward;
}

QList<HelpSection> Help::sections(const KeyMap& keys) {
    return {{tr("Push every crate onto a goal"),
             tr("You can push one crate at a time, and never pull. A crate that is in place shows "
                "a tick."),
             paintPushing, keys.steeringHint(tr("walk and push"))},
            {tr("Mistakes cost nothing"),
             tr("A cross marks a crate that can no longer reach a goal. Undo as far as you like. "
                "Redo brings the moves back, even after a restart."),
             paintStuck,
             {keys.hint("sokoban/undo", tr("undo")), keys.hint("sokoban/restart", tr("restart"))}},
            {tr("Or use the mouse"),
             tr("Click the floor to walk there. Click or drag a crate to see where it can go, and "
                "to send it there. The wheel goes back and forth through your moves."),
             paintPickedUp},
            {tr("When you are stuck"),
             tr("Hint draws the next crate’s route, or takes you back if the position is lost. "
                "Solve plays the rest. A level solved with help is marked, and earns no stars."),
             paintHint,
             {keys.hint("sokoban/hint", tr("hint")), keys.hint("sokoban/solve", tr("solve"))}},
            {tr("Think backwards"),
             tr("Reverse starts with the crates on their goals, and you pull them. Each direction "
                "keeps "
                "its position. When the two meet, the level is solved."),
             paintReverse,
             {keys.hint("sokoban/reverse", tr("reverse"))}},
            {tr("Par and stars"),
             tr("Solving a level earns one star. Within one and a half times its par you earn two, "
                "and within par three. Moves that you undo do not count."),
             paintAward},
            {tr("Endless and Daily"),
             tr("Endless makes a new level every time. Daily is the same for everyone, and grows "
                "harder from Monday to the weekend."),
             paintFreshLevel,
             {keys.hint("sokoban/skip", tr("skip a level in Endless"))}},
            {tr("Shorter solutions"),
             tr("Every way that you win is kept. Optimise, in their list, looks for a shorter one, "
                "which is marked as the machine’s and earns no stars."),
             levelWith(Glyph::Robot),
             {keys.hint("sokoban/solutions", tr("your solutions"))}}};
}

} // namespace quartet::sokoban
