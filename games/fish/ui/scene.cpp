#include "games/fish/ui/scene.h"

#include "games/fish/ui/fish_art.h"
#include "games/fish/ui/water_art.h"

namespace quartet::fish {
namespace {

/// Close to her, the baby is drawn this much lower, so that neither hides the other.
constexpr double nestlingDrop = 25;
constexpr double nestlingReach = 60;
/// These keep the two from blinking together.
constexpr std::uint64_t motherSeed = 1;
constexpr std::uint64_t babySeed = 2;
constexpr double seaBedLevel = worldHeight - 20;

/// The arc around the baby shrinks as it starves; near the end it thickens and throbs.
void paintHungerArc(QPainter& painter, QPointF centre, double hunger, double seconds) {
    constexpr double radius = 29;
    const double alarm = clamp01((hunger - 0.5) / 0.25);
    const double throb = alarm * (1 + std::sin(seconds * 11)) / 2;
    const QRectF bounds(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(Qt::white, 0.1), 1.6));
    painter.drawEllipse(bounds);
    painter.setPen(roundPen(mix(withAlpha(QColor(0xC8FFF0), 0.7), QColor(0xFF6F61), alarm),
                            1.8 + alarm + 1.2 * throb));
    painter.drawArc(bounds, 90 * 16, qRound((1 - hunger) * 360 * 16));
}

} // namespace

Scene::Scene(const Game& game, const QRectF& subject)
    : subject_(subject), mother_(game.mother(), motherSeed), baby_(game.baby(), babySeed) {}

void Scene::rewind(const Game& game) {
    mother_ = {game.mother(), motherSeed};
    baby_ = {game.baby(), babySeed};
    effects_ = {};
}

void Scene::follow(const Game& game) {
    mother_.follow(game.mother(), game.target());
    baby_.follow(game.baby(), game.mother());
    for (const Event& event : game.events()) {
        // The picture runs up to one step behind the rules.
        effects_.add(event, game.seconds() - stepSeconds);
    }
}

void Scene::paint(QPainter& painter, QSize size, const Game& game, const Frame& frame) {
    const Camera camera(size, subject_);
    const Scenery& scenery = scenery_.get(size, [&] {
        return Scenery{paintWater(size, camera), paintSand(size, camera), {game.reef(), camera}};
    });
    const double lag = (1 - frame.fraction) * stepSeconds;
    const double seconds = game.seconds() - lag;
    const double sinceEnd = frame.phase == Phase::Over ? toSeconds(frame.sinceStep) : 0;

    painter.drawPixmap(0, 0, scenery.water);
    scenery.reef.paintAnemones(painter, seconds);
    painter.drawPixmap(0, size.height() - scenery.sand.height(), scenery.sand);
    scenery.reef.paintFruit(painter, game.reef(), seconds, lag);

    const PainterScope scope(painter);
    painter.setTransform(camera.toPicture(), true);
    paintDust(painter, camera.visible(), seconds);
    if (sinceEnd > 0) {
        painter.fillRect(camera.visible(), withAlpha(QColor(0x070A1E), 0.5 * easeOut(sinceEnd)));
    }
    effects_.paintWaves(painter, seconds + sinceEnd);
    paintFamily(painter, game, frame);
    effects_.paintRewards(painter, seconds + sinceEnd);
}

void Scene::paintFamily(QPainter& painter, const Game& game, const Frame& frame) const {
    const Pose mother = mother_.pose(frame.fraction);
    paintFish(painter, mother, motherLooks(game.load(), game.loadStage(), game.multiplier() > 1));

    Pose baby = baby_.pose(frame.fraction);
    const double nearness =
        clamp01(1 - squaredDistance(baby.position, mother.position) / std::pow(nestlingReach, 2));
    const auto sink = [&baby](double depth) {
        baby.position.y += std::clamp(seaBedLevel - baby.position.y, 0.0, depth);
    };
    sink(nestlingDrop * nearness * nearness);
    if (game.standing().isOver()) {
        const double fainting = easeOut(toSeconds(frame.sinceStep));
        sink(22 * fainting);
        baby.pitch = std::lerp(baby.pitch, 0.6, fainting);
        baby.blink = clamp01(fainting * 2);
    } else {
        paintHungerArc(painter, toQt(baby.position), game.hunger(), game.seconds());
    }
    paintFish(painter, baby, babyLooks(game.hungerStage()));
}

} // namespace quartet::fish
