#include "games/snake/ui/preview.h"

#include "games/snake/art/scene.h"

namespace quartet::snake {
namespace {

constexpr Board board{{8, 8}, Edges::Walls};
constexpr Cell routeStart{1, 6};
/// A closed loop, in the letters of the directions.
constexpr std::string_view route = "uurrulluurrrrrddlldddlll";
constexpr int length = 13;
constexpr double stepsPerSecond = route.size() / 6.0;

/// The snake after `steps` steps along the route, which never crosses the apple.
Game gameAfter(int steps) {
    Body body;
    Cell cell = routeStart;
    const int last = steps % static_cast<int>(route.size()) + length;
    for (int step = 0; step < last; ++step) {
        cell = cell + loopDirection(route, step);
        body.push_front({cell, loopDirection(route, step)});
    }
    body.resize(length);
    Game game(board, body, Cell{6, 5}, 0);
    game.step(loopDirection(route, last));
    return game;
}

class RoutePreview : public Preview {
public:
    void paint(QPainter& painter, QSize size, double seconds, const Theme& theme) override {
        double steps = 0;
        const double fraction = std::modf(seconds * stepsPerSecond + 0.99, &steps);
        // The garden is a little larger than the card, which shows only the lawn.
        const int margin = size.width() / 12;
        const QRect garden = squareCovering(size).adjusted(-margin, -margin, margin, margin);
        painter.translate(garden.topLeft());
        scene_.paint(painter, garden.size(), gameAfter(static_cast<int>(steps)),
                     {.fraction = fraction}, theme);
    }

private:
    Scene scene_;
};

} // namespace

std::unique_ptr<Preview> makePreview() {
    return std::make_unique<RoutePreview>();
}

} // namespace quartet::snake
