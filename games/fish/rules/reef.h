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
    static Anemone growAt(double x, const Tuning& tuning, Random& random);

    Point tip(double seconds) const;
};

enum class FruitKind { Orange, Blue };

struct Fruit {
    FruitKind kind = FruitKind::Orange;
    Point position;
    double riseSpeed = 0;
    double diameter = 0;
    /// The index of the anemone that it grew on.
    std::size_t anemone = 0;
    /// A ripe fruit has let go of its anemone, and can be eaten.
    bool ripe = false;
};

/// The anemones and the fruit that they bear.
class Reef {
public:
    /// Opens with every fruit ripe.
    Reef(const Tuning& tuning, std::uint64_t seed);

    /// Grows and lifts the fruit by one step, which ends at `seconds`.
    void step(double seconds);
    /// Replaces a fruit with a bud on a free anemone.
    void pick(std::size_t fruit, double seconds);

    const std::vector<Anemone>& anemones() const { return anemones_; }
    const std::vector<Fruit>& fruits() const { return fruits_; }
    std::uint64_t checksum() const;

private:
    Fruit bud(double seconds);
    bool canBear(std::size_t anemone) const;

    Tuning tuning_;
    Random random_;
    std::vector<Anemone> anemones_;
    std::vector<Fruit> fruits_;
};

} // namespace quartet::fish
