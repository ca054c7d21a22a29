#pragma once

#include "common/core/checksum.h"
#include "common/core/random.h"
#include "games/snake/rules/food.h"

#include <functional>
#include <optional>

namespace quartet::snake {

struct Rock {
    Cell cell;
    int announcedAt = 0;
    /// Until it has landed, the snake may pass.
    std::optional<int> landedAt{};
};

/// The numbers of Feast, with times in steps. Records depend on them: to retune, add a set under
/// a new rules version and keep this one.
struct FeastTuning {
    int apples = 3;
    int mostTreats = 3;
    /// That a treat is served with each apple eaten.
    double treatChance = 0.5;
    int goldenPoints = 5;
    int slowSteps = 20;
    int ghostSteps = 20;
    int shrinkBy = 4;
    int highestCombo = 5;
    int mealsPerRock = 5;
    int rockWarning = 10;
    int cellsPerRock = 25;
    int mostRocks = 30;
    /// A rock is neither announced nor dropped within this many steps of the head.
    int rockClearance = 2;
};

/// What Feast adds to the game: effects, the combo and rocks.
class Feast {
public:
    static constexpr FeastTuning tuning{};

    using CellTest = std::function<bool(Cell)>;

    explicit Feast(GridSize size) : size_(size) {}

    /// Both grow with the board, so that food is as hard to reach in time on any of them.
    int goldenLifetime() const { return 5 + (size_.width + size_.height) / 2; }
    int comboWindow() const { return 4 + (size_.width + size_.height) / 5; }

    /// What the last meal was multiplied by, until the time for the next runs out.
    int combo() const { return combo_; }
    int slowStepsLeft() const { return slowStepsLeft_; }
    int ghostStepsLeft() const { return ghostStepsLeft_; }

    const std::vector<Rock>& rocks() const { return rocks_; }
    /// Null where none lies and none is announced.
    const Rock* rockAt(Cell cell) const;
    int landedRocks() const;

    /// Runs the timers down by a step. A ghost stays one until its head is out of its body.
    void tick(bool isHeadInBody);
    /// Starts the food's effect, and returns its points.
    int eat(FoodKind kind);
    /// The kind of treat to serve after an apple, if any. No kind is on the board twice.
    static std::optional<FoodKind> drawTreat(const std::vector<Food>& foods, Random& random);
    /// Announces and drops the rocks that are due, only on cells that are `clear`.
    void moveRocks(int step, const CellTest& clear, Random& random);

    void addTo(Checksum& sum) const;

private:
    bool hasRoomForRock(Cell cell) const;

    GridSize size_;
    std::vector<Rock> rocks_;
    int mealsSinceRock_ = 0;
    int combo_ = 1;
    int comboStepsLeft_ = 0;
    int slowStepsLeft_ = 0;
    int ghostStepsLeft_ = 0;
};

} // namespace quartet::snake
