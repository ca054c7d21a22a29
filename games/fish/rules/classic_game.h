#pragma once

#include "common/core/setup.h"
#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// The mode Classic: one mother keeps one baby fed for as long as she can.
class ClassicGame final : public Sea {
public:
    /// How fast the keys move the point that the mother follows, in world units a second.
    static constexpr double keySpeed = 450;

    ClassicGame(Difficulty difficulty, std::uint64_t seed, const Tuning& tuning = classic);

    /// Advances by stepMilliseconds, with the mother following `target`.
    void step(Point target);

    const Reef& reef() const override { return reef_; }
    Sight sight() const override;
    Action actionOf(const Control& control) const override;

    Point mother() const { return mother_; }
    Point baby() const { return baby_; }
    /// The point that the mother followed in the last step.
    Point target() const { return target_; }
    int load() const { return load_; }
    int multiplier() const { return multiplier_; }
    double seconds() const { return result_.effort * stepSeconds; }

    /// From 0 when fed to 1 when starved.
    double hunger() const { return static_cast<double>(hungrySteps_) / stepsToStarve_; }

    /// What happened in the last step.
    const std::vector<Event>& events() const { return events_; }

    void apply(std::span<const Action> actions) override;
    Result resultOf(int /*seat*/) const override { return result_; }
    std::uint64_t checksum() const override;

private:
    void eatAlong(Point from);
    void feed();

    Tuning tuning_;
    int stepsToStarve_;
    Reef reef_;
    Point mother_{430, 240};
    Point baby_{350, 255};
    Point target_ = mother_;
    int load_ = 0;
    int multiplier_ = 1;
    int hungrySteps_ = 0;
    Result result_;
    std::vector<Event> events_;
};

} // namespace quartet::fish
