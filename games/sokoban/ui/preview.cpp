#include "games/sokoban/ui/preview.h"

#include "games/sokoban/art/scene.h"

namespace quartet::sokoban {
namespace {

using enum Direction;

constexpr std::string_view room = "#######\n"
                                  "#*#  *#\n"
                                  "#     #\n"
                                  "#@$ . #\n"
                                  "## $ .#\n"
                                  "##    #\n"
                                  "#######\n";
/// Pushes a crate onto its goal and back again, ending where it began.
constexpr std::array route{Right, Right, Up, Right, Right, Down, Left, Left, Up, Left, Left, Down};
constexpr double secondsPerMove = 3.0 / route.size();

class RoutePreview : public Preview {
public:
    void paint(QPainter& painter, QSize size, double seconds, const Theme& theme) override {
        while (moves_ * secondsPerMove < seconds) {
            game_.perform(commandFor(route.at(static_cast<std::size_t>(moves_++) % route.size())));
            scene_.follow(game_);
        }
        const GridLayout layout =
            GridLayout::fit(game_.board().size, squareCovering(size), -0.3, size.width());
        const double sinceMove = seconds - (moves_ - 1) * secondsPerMove;
        const Frame frame{.fraction = sinceMove / secondsPerMove,
                          .sinceStep =
                              duration_cast<Duration>(std::chrono::duration<double>(sinceMove))};
        scene_.paint(painter, size, {layout}, game_, frame, theme);
    }

private:
    Game game_{Board::fromText(room)};
    Scene scene_;
    int moves_ = 0;
};

} // namespace

std::unique_ptr<Preview> makePreview() {
    return std::make_unique<RoutePreview>();
}

} // namespace quartet::sokoban
