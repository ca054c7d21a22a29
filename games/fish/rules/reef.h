#pragma once

#include "common/core/random.h"
#include "games/fish/rules/geometry.h"
#include "games/fish/rules/tuning.h"

#include <vector>

namespace quartet::fish {

/// In the Kelp Deep, a stalk of kelp.
struct Anemone {
    double rootX = 0;
    double height = 0;
    double sway = 0;
    double phase = 0;

    /// One rooted near `x`, in step with the wave that travels through them all.
    static Anemone growAt(double x, const ReefTuning& tuning, Random& random);

    /// The point at that share of its height, from 0 at the root to 1 at the tip.
    Point at(double share, double seconds) const;
    Point tip(double seconds) const { return at(1, seconds); }
};

/// The first two are food; the others are treats, which Classic does not have.
enum class FruitKind { Orange, Blue, Magnet, Hourglass, Heart, Pearl };

constexpr bool isTreat(FruitKind kind) {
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
    /// No bud takes the place of a loose fruit: one that was spilled, or a treat.
    bool loose = false;
    /// The speed that it has besides its rise, from a spill, a current or a magnet.
    Point drift{};
    /// How far up its anemone it grew, as a share of the height.
    double perch = 1;
    /// A bud of the Kelp Deep, which grows to full size but ripens only when a wave opens it.
    bool closed = false;

    Point velocity() const { return ripe ? drift - Point{0, riseSpeed} : Point{}; }
};

/// The anemones and the fruit that they bear.
class Reef {
public:
    /// Opens with every fruit ripe, or a full-grown bud.
    Reef(const ReefTuning& tuning, std::uint64_t seed);

    /// Grows and lifts the fruit by one step, which ends at `seconds`.
    void step(double seconds);
    /// Takes a fruit away. Returns whether a bud on a free anemone has taken its place in the list.
    bool pick(std::size_t fruit, double seconds);

    /// From now on, this many fruits are alive. A surplus is not replaced as it goes.
    void setCrop(int fruits, double seconds);
    void setBlueChance(double chance) { tuning_.blueChance = chance; }
    /// Whether it is a closed bud that has grown enough for a wave to open it.
    bool canOpen(const Fruit& fruit) const {
        return fruit.closed && fruit.diameter >= tuning_.ripeDiameter;
    }
    /// Ripens such a bud, into a fruit of that kind.
    void open(std::size_t fruit, FruitKind kind);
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
    bool canBear(std::size_t anemone, double perch) const;
    int crop() const;

    ReefTuning tuning_;
    Random random_;
    std::vector<Anemone> anemones_;
    std::vector<Fruit> fruits_;
};

} // namespace quartet::fish
