#include "games/duel/ui/preview.h"

#include "games/duel/art/scene.h"

namespace quartet::duel {
namespace {

/// Blue's closed loop, in the letters of the directions. Red's is the same turned half round.
constexpr std::string_view route = "uuuurrddrddlll";
constexpr Cell routeStart{0, 6};
constexpr int length = 8;
constexpr double stepsPerSecond = route.size() / 3.0;

Map smallMap() {
    Map map{{7, 7}};
    for (const Cell cell : {Cell{1, 4}, {1, 5}, {0, 0}, {1, 0}}) {
        map.walls.insert(cell);
        map.walls.insert(map.mirrored(cell));
    }
    return map;
}

class LoopPreview : public Preview {
public:
    void paint(QPainter& painter, QSize size, double seconds, const Theme& theme) override {
        double steps = 0;
        const double fraction = std::modf(seconds * stepsPerSecond + 0.99, &steps);
        BySide<Serpent> serpents;
        const int first = static_cast<int>(steps + 12) % static_cast<int>(route.size());
        Cell cell = routeStart;
        for (int step = 0; step <= first + length; ++step) {
            const Direction way = loopDirection(route, step);
            cell = cell + way;
            if (step >= first) {
                serpents.blue.extend(cell, way);
                serpents.red.extend(map_.mirrored(cell), opposite(way));
            }
        }
        serpents.blue.glide(fraction, true);
        serpents.red.glide(fraction, true);
        const GridLayout layout =
            GridLayout::fit(map_.size, squareCovering(size), 0.55, size.height() + size.width());
        scene_.paint(painter, size, layout, map_, std::move(serpents), theme);
    }

private:
    Map map_ = smallMap();
    Scene scene_;
};

} // namespace

std::unique_ptr<Preview> makePreview() {
    return std::make_unique<LoopPreview>();
}

} // namespace quartet::duel
