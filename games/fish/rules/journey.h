#pragma once

#include "games/fish/rules/hazards.h"

namespace quartet::fish {

/// Who takes a journey, and whether anything threatens them.
enum class Voyage { Alone, Together, Calm };

/// Raising a baby through the tides: the modes Journey, Together and Calm.
class Journey final : public Sea {
public:
    static constexpr int mostHearts = 3;
    static constexpr int fullLoad = 12;
    static constexpr int highestMultiplier = 4;
    /// The share of its hunger that one fruit takes from the baby.
    static constexpr double nourishment = 0.22;

    static constexpr double dashSeconds = 0.26;
    static constexpr double dashSpeed = 760;
    static constexpr double dashRestSeconds = 2.4;
    static constexpr double giftSeconds = 8;
    static constexpr double magnetReach = 170;
    static constexpr int pointsForRepelling = 100;
    static constexpr int pointsPerHeart = 1000;
    /// How far into the ending the grown fish swims off.
    static constexpr double farewellSeconds = 9;

    Journey(Voyage voyage, Difficulty difficulty, std::uint64_t seed);

    /// Each fruit is worth ten points more than the one before it.
    static constexpr int worth(const Parent& parent) {
        return 5 * parent.load * (parent.load + 1) * parent.multiplier;
    }
    /// The same for pointer and keys.
    static constexpr double topSpeed(int load) { return 310 - 9.0 * load; }
    /// Moves a parent by one step, in water that moves at `flow`. Returns whether a dash began.
    static bool swim(Parent& parent, const Control& control, Point flow = {});

    /// Advances by stepMilliseconds.
    void step(const Controls& controls);
    Stage stage() const { return Stage::after(result_.effort); }

    const Reef& reef() const override { return reef_; }
    Sight sight() const override;
    Action actionOf(const Control& control) const override;

    void apply(std::span<const Action> actions) override;
    Result resultOf(int /*seat*/) const override { return result_; }
    std::uint64_t checksum() const override;

private:
    void beginStage();
    void growFruit();
    void moveBaby();
    void eatAlong(Parent& parent, Point from);
    void receive(Parent& parent, FruitKind gift);
    void feed(Parent& parent);
    void meet(Hazard& hazard, Parent& parent);
    void meetHazards();
    void spill(Parent& parent);
    void starve(double seconds);
    void hurt(Point where, std::optional<HazardKind> cause);

    Voyage voyage_;
    Difficulty difficulty_;
    Random random_;
    Reef reef_;
    Hazards hazards_;
    Tide tide_;
    /// The step of this tide at which its gift appears.
    std::optional<int> giftStep_;
    int hearts_ = mostHearts;
    /// All but the fruit, which the reef keeps.
    Sight now_;
    Result result_;
};

} // namespace quartet::fish
