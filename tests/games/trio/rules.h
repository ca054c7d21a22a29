#pragma once

#include "common/core/game_rules.h"

/// A fifth game, for three seats. It shows that the core needs nothing of the suite's own four, and
/// how little a new game takes.
namespace quartet::trio {

inline constexpr const char* pointsMode = "points";
/// The same game, but rated by who wins.
inline constexpr const char* cupMode = "cup";

/// Three rollers cross a floor whose edges wrap. Each tile counts for the first to reach it.
class Game final : public Simulation {
public:
    static constexpr int seats = 3;
    static constexpr GridSize size{12, 9};
    static constexpr int lastStep = 60;

    explicit Game(std::uint64_t seed);

    Cell roller(int seat) const { return rollers_.at(static_cast<std::size_t>(seat)); }
    std::optional<int> ownerOf(Cell tile) const { return owners_[tile]; }

    void apply(std::span<const Action> actions) override;
    Result resultOf(int seat) const override;
    std::uint64_t checksum() const override;

private:
    std::array<Cell, seats> rollers_;
    std::array<int, seats> scores_{};
    CellMap<std::optional<int>> owners_{size};
    int steps_ = 0;
};

GameRules rules();

} // namespace quartet::trio
