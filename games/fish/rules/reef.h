#pragma once

#include "common/core/random.h"
#include "games/fish/rules/geometry.h"
#include "games/fish/rules/tuning.h"

#include <vector>

namespace quartet::fish {

struct Anemone {
    double rootX = 0;
    double height = 0;
    double sway = 0;
    double phase = 0;

    /// One rooted near `x`, in step with the wave that travels through them all.
    static Anemone growAt(double x, const ReefTuning& tuning, Random& random);

    Point tip(double seconds) const;
};

/// The first two are food; the others are gifts, which Classic does not have.
enum class FruitKind { Orange, Blue, Magnet, Hourglass, Heart };

constexpr bool isGift(FruitKind kind) {
    return kind > FruitKind::Blue;
}

struct Fruit {
    FruitKind kind = FruitKind::Orange;
    Point position;
    double riseSpeed = 0;
    double diameter = 0;
    /// The index of the anemone that it grew on.
    std::size_t anemone = 0;
    /// A ripe fruit has let go of its anemone, and can be eaten.
    bool ripe = false;
    /// No bud takes the place of a loose fruit: one that was spilled, or a gift.
    bool loose = false;
    /// The speed that it has besides its rise, from a spill, a current or a magnet.
    Point drift{};

    Point velocity() const { return ripe ? drift - Point{0, riseSpeed} : Point{}; }
};

/// The anemones and the fruit that they bear.
class Reef {
public:
    /// Opens with every fruit ripe.
    Reef(const ReefTuning& tuning, std::uint64_t seed);

    /// Grows and lifts the fruit by one step, which ends at `seconds`.
    void step(double seconds);
    /// Takes a fruit away. Returns whether a bud on a free anemone has taken its place in the list.
    bool pick(std::size_t fruit, double seconds);

    /// From now on, this many fruits are alive. A surplus is not replaced as it goes.
    void setCrop(int fruits, double seconds);
    void release(FruitKind kind, Point position, Point drift, double riseSpeed);
    /// Eases each ripe fruit's drift towards the speed that `flow` gives for it, and moves it.
    template <typename Flow>
    void carry(Flow flow) {
        constexpr double grip = 0.08;
        for (Fruit& fruit : fruits_) {
            if (fruit.ripe) {
                fruit.drift = between(fruit.drift, flow(fruit), grip);
                fruit.position = fruit.position + fruit.drift * stepSeconds;
            }
        }
    }

    const ReefTuning& tuning() const { return tuning_; }

    const std::vector<Anemone>& anemones() const { return anemones_; }
    const std::vector<Fruit>& fruits() const { return fruits_; }
    std::uint64_t checksum() const;

private:
    Fruit bud(double seconds);
    bool canBear(std::size_t anemone) const;
    int crop() const;

    ReefTuning tuning_;
    Random random_;
    std::vector<Anemone> anemones_;
    std::vector<Fruit> fruits_;
};

} // namespace quartet::fish
