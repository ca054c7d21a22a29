#include "games/sokoban/ui/daily_part.h"

#include "games/sokoban/art/scene.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/levels/series.h"

namespace quartet::sokoban {

std::optional<Setup> DailyPart::makeDaily(Day day, const std::stop_token& stop) const {
    return Series::makeDaily(day, stop);
}

Phrase DailyPart::dailyTitle(Day day) const {
    return Series::titleOn(day);
}

QString DailyPart::dailyTask(Day /*day*/) const {
    return tr("Push every crate home");
}

PaintPicture DailyPart::dailyPicture(const Setup& daily) const {
    return
        [board = Board::fromText(daily.layout)](QPainter& painter, QSize size, const Theme& theme) {
            const GridLayout layout = GridLayout::fit(board.size, {{}, size}, 0.2, size.height());
            Scene().paint(painter, size, {layout}, Game(board), {}, theme);
        };
}

std::optional<int> DailyPart::dailyStars(const Setup& daily, const Result& won) const {
    return starsFor(won.score, parFor(Series::solutionOf(daily).size()));
}

} // namespace quartet::sokoban
