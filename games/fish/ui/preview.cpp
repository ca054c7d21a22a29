#include "games/fish/ui/preview.h"

#include "games/fish/art/scene.h"
#include "games/fish/rules/classic_game.h"

namespace quartet::fish {
namespace {

constexpr QRectF closeUp(265, 175, 270, 325);
constexpr std::uint64_t seed = 12;
constexpr double openingSeconds = 1.5;

/// The mother swims a figure of eight over the anemones, with a baby that never starves.
class SwimPreview : public Preview {
public:
    SwimPreview()
        : game_(Difficulty::Easy, seed, withoutHunger()), scene_(game_.reef(), sight(), closeUp) {}

    void paint(QPainter& painter, QSize size, double seconds, const Theme& /*theme*/) override {
        const double now = seconds + openingSeconds;
        while (game_.seconds() < now) {
            const double angle = game_.seconds() * 2 * std::numbers::pi / 3 - 2.1;
            game_.step({400 + 135 * std::sin(angle), 310 + 45 * std::sin(2 * angle)});
            scene_.follow(sight());
        }
        scene_.paint(painter, size, {.fraction = 1 - (game_.seconds() - now) / stepSeconds});
    }

private:
    /// In the last night of a journey, as the whale passes.
    Sight sight() const {
        Sight sight = game_.sight();
        sight.stage = Stage{.tide = tidesToRaise - 1, .steps = 29 * stepsPerSecond};
        // The baby wears neither of its rings.
        sight.hasHunger = false;
        sight.progress = 1;
        return sight;
    }

    static Tuning withoutHunger() {
        Tuning tuning = classic;
        tuning.secondsBeforeHunger = std::numeric_limits<int>::max() / stepsPerSecond;
        return tuning;
    }

    ClassicGame game_;
    Scene scene_;
};

} // namespace

std::unique_ptr<Preview> makePreview() {
    return std::make_unique<SwimPreview>();
}

} // namespace quartet::fish
