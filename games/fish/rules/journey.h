#pragma once

#include "games/fish/rules/deep.h"
#include "games/fish/rules/hazards.h"
#include "games/fish/rules/logbook.h"
#include "games/fish/rules/voyage.h"

namespace quartet::fish {

/// Raising a baby through the tides: every mode but Classic.
class Journey final : public Sea {
public:
    /// Without gifts. Sight::traits has the present one.
    static constexpr int fullLoad = Traits{}.fullLoad;
    static constexpr int highestMultiplier = 4;
    /// The share of its hunger that one fruit takes from the baby.
    static constexpr double nourishment = 0.22;
    /// For each tide of Calm, with one parent.
    static constexpr int fruitsToGrow = 24;

    static constexpr double treatSeconds = 8;
    static constexpr double magnetReach = 170;
    static constexpr int pointsForRepelling = 100;
    static constexpr int pointsPerPearl = 250;
    static constexpr int pointsPerHeart = 1000;
    /// How far into the ending the grown fish swims off.
    static constexpr double farewellSeconds = 9;

    Journey(const Voyage& voyage, std::uint64_t seed);

    /// Each fruit is worth ten points more than the one before it.
    static constexpr int worth(const Parent& parent, const Traits& traits = {}) {
        const int points = 5 * parent.load * (parent.load + 1) * parent.multiplier;
        return static_cast<int>(points * traits.mealPoints);
    }

    /// Advances by stepMilliseconds.
    void step(const Controls& controls);

    const Voyage& voyage() const { return voyage_; }
    Stage stage() const { return stage_; }
    /// How many steps had been played when the present stage began.
    int stepsBeforeStage() const { return stepsBeforeStage_; }
    /// The stars of every finished tide, and the tally.
    const Logbook& logbook() const { return logbook_; }
    const std::vector<Gift>& gifts() const { return now_.gifts; }

    const Reef& reef() const override { return reef_; }
    Sight sight() const override;
    Action actionOf(const Control& control) const override;

    void apply(std::span<const Action> actions) override;
    Result resultOf(int /*seat*/) const override { return result_; }
    std::uint64_t checksum() const override;

private:
    // From stage to stage, in journey_stages.cpp.
    void advance();
    double progress() const;
    void beginStage();
    double growth() const;
    void growBaby();
    void chooseGift(Offer& offer);
    void take(Gift gift);
    void retry();

    // Within a step, in journey.cpp.
    void play(const Controls& controls);
    void growFruit();
    void eatAlong(Parent& parent, Point from);
    void receive(Parent& parent, FruitKind treat);
    void feed(Parent& parent);

    // What goes wrong, in journey_perils.cpp.
    void meetHazards();
    void meet(Hazard& hazard, Parent& parent);
    void spill(Parent& parent);
    void starve(double seconds);
    void hurt(Point where, std::optional<HazardKind> cause);

    Voyage voyage_;
    std::uint64_t seed_;
    Random random_;
    Reef reef_;
    Hazards hazards_;
    Deep deep_;
    Logbook logbook_;
    Stage stage_;
    Tide tide_;
    /// Unlike the effort, these count the steps spent on choosing gifts.
    int steps_ = 0;
    int stepsBeforeStage_ = 0;
    /// The step of this tide at which its treat appears.
    std::optional<int> treatStep_;
    /// In this tide.
    int fruitsFed_ = 0;
    int hearts_ = Traits{}.hearts;
    /// All but what sight() adds from the other members.
    Sight now_;
    Result result_;
};

} // namespace quartet::fish
