#include "games/sokoban/ui/help.h"

#include "common/ui/input/key_map.h"
#include "common/ui/theme/glyphs.h"
#include "games/sokoban/art/scene.h"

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
    scene.paint(painter, size, layout, game, {}, theme, marks);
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
    const BoxRoutes routes(game, {2, 2});
    paintGame(painter, size, theme, game, {.routes = &routes, .aim = Cell{5, 3}});
}

void paintHint(QPainter& painter, QSize size, const Theme& theme) {
    const Game game = gameOf("#######\n#@    #\n# $   #\n#  #. #\n#######\n");

    paintGame(painter, size, theme, game, {.advised = Route{{2, 2}, {Down}, {Right, Right, Down}}});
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

} // namespace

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
            {tr("Par and stars"),
             tr("Solving a level earns one star. Within one and a half times its par you earn two, "
                "and within par three. Moves that you undo do not count."),
             paintAward},
            {tr("Endless and Daily"),
             tr("Endless makes a new level every time. Daily is the same for everyone, and grows "
                "harder from Monday to the weekend."),
             paintFreshLevel,
             {keys.hint("sokoban/skip", tr("skip a level in Endless"))}}};
}

} // namespace quartet::sokoban
