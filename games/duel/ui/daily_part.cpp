#include "games/duel/ui/daily_part.h"

#include "games/duel/ai/daily.h"
#include "games/duel/art/opponent_art.h"
#include "games/duel/art/scene.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

/// Enough for the snakes to show their patterns, and too few to give the way to win away.
constexpr int turnsShown = 5;

} // namespace

std::optional<Setup> DailyPart::makeDaily(Day day, const std::stop_token& /*stop*/) const {
    return dailySetup(day);
}

Phrase DailyPart::dailyTitle(Day day) const {
    return duel::dailyTitle(day);
}

QString DailyPart::dailyTask(Day day) const {
    return tr("Last longer than %1").arg(OpponentArt::nameOf(dailyRung(day)));
}

PaintPicture DailyPart::dailyPicture(const Setup& daily) const {
    const int rung = rungOf(daily.participant(seatOf(Side::Red)).name).value_or(0);
    Game game = newGame(daily);
    // The lanes along the outer wall are always free.
    while (game.turns() < turnsShown) {
        game.step({Direction::Up, Direction::Down});
    }
    return [game, rung](QPainter& painter, QSize size, const Theme& theme) {
        const int side = std::min(size.height() * 3 / 5, size.width() * 3 / 10);
        const QRect face(size.width() - side * 11 / 10, (size.height() - side) / 2, side, side);
        const QRect board(0, 0, face.left(), size.height());
        Scene().paint(painter, size, GridLayout::fit(game.map().size, board, 1.2, size.height()),
                      game, {.fraction = 1}, theme);
        OpponentArt::paintFace(painter, face, rung);
    };
}

} // namespace quartet::duel
