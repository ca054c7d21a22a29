#include "games/fish/art/swimmer.h"

#include "common/core/portable_math.h"
#include "games/fish/rules/tuning.h"

namespace quartet::fish {
namespace {

constexpr Range blinkInterval{2, 3.5};
constexpr double blinkSeconds = 0.16;
constexpr double gulpSeconds = 0.28;
constexpr double joySeconds = 0.8;
constexpr double steepestPitch = 0.95;
constexpr double fullSpeed = 380;
/// Smaller sideways gaps do not turn the fish, or it would flutter under a resting pointer.
constexpr double turningGap = 6;
/// A fish this near its aim begins to level out.
constexpr double levellingGap = 45;

} // namespace

Swimmer::Swimmer(Point position, std::uint64_t seed, double facing)
    : random_(seed), previous_{.position = position, .facing = facing, .tailFacing = facing},
      current_(previous_), side_(facing),
      secondsToBlink_(random_.between(blinkInterval.low, blinkInterval.high)) {}

void Swimmer::follow(Point position, Point aim, bool gapes) {
    previous_ = current_;
    const Point gap = aim - position;
    if (std::abs(gap.x) > turningGap) {
        side_ = gap.x > 0 ? 1 : -1;
    }
    const double pitch =
        std::clamp(std::atan2(gap.y, std::abs(gap.x)), -steepestPitch, steepestPitch) *
        std::min(1.0, std::hypot(gap.x, gap.y) / levellingGap);
    const double speed = std::sqrt(squaredDistance(position, previous_.position)) / stepSeconds;
    constexpr double turn = portable::approach(stepSeconds, headingTimeConstant);

    current_.position = position;
    current_.facing = std::lerp(current_.facing, side_, turn);
    current_.pitch = std::lerp(current_.pitch, pitch, turn);
    current_.effort = std::lerp(current_.effort, std::min(1.0, speed / fullSpeed), turn);
    current_.beat += std::lerp(6.0, 26.0, current_.effort) * stepSeconds;
    current_.tailFacing = std::lerp(current_.tailFacing, current_.facing, 0.3);
    current_.gape = std::lerp(current_.gape, gapes ? 1 : 0, 0.4);
    current_.gulp = std::max(0.0, current_.gulp - stepSeconds / gulpSeconds);
    current_.joy = std::max(0.0, current_.joy - stepSeconds / joySeconds);

    secondsToBlink_ -= stepSeconds;
    if (secondsToBlink_ <= 0) {
        secondsToBlink_ = random_.between(blinkInterval.low, blinkInterval.high);
    }
    current_.blink = secondsToBlink_ < blinkSeconds
                         ? std::sin(secondsToBlink_ / blinkSeconds * std::numbers::pi)
                         : 0;
}

Pose Swimmer::pose(double fraction) const {
    const auto blend = [&](double Pose::* part) {
        return std::lerp(previous_.*part, current_.*part, fraction);
    };
    return {between(previous_.position, current_.position, fraction),
            blend(&Pose::facing),
            blend(&Pose::pitch),
            blend(&Pose::beat),
            blend(&Pose::effort),
            blend(&Pose::blink),
            blend(&Pose::tailFacing),
            blend(&Pose::gape),
            blend(&Pose::gulp),
            blend(&Pose::joy)};
}

} // namespace quartet::fish
