#pragma once

#include "common/core/random.h"
#include "common/core/setup.h"
#include "common/core/simulation.h"
#include "games/snake/rules/field.h"
#include "games/snake/rules/level.h"

namespace quartet::snake {

/// One try at a level. The player's snake is the field's first.
/// Result::score counts towards the goal, and Result::effort counts steps.
class LevelGame final : public Simulation {
public:
    enum class Loss { OutOfHearts, DeadEnd, Outraced, OutOfTime };

    /// A rival that has crashed comes back after so many steps, or once its start is clear.
    static constexpr int rivalAbsence = 30;

    /// For so many steps after a snake has been stopped, another bump costs no heart.
    static constexpr int stepsOfGrace = 3;

    static int heartsAt(Difficulty difficulty) { return byDifficulty<int>(difficulty, {5, 3, 1}); }

    LevelGame(Level level, Difficulty difficulty, std::uint64_t seed);

    void step(Direction wanted);

    const Level& level() const { return level_; }
    const Field& field() const { return field_; }
    const Snake& player() const { return field_.snake(0); }
    int fullHearts() const { return heartsAt(difficulty_); }
    int hearts() const { return hearts_; }
    /// The step of the last bump. Leaning on an obstacle is no further one, nor is one in grace.
    std::optional<int> bumpedAt() const { return bumpedAt_; }
    /// How much the best of the rivals has eaten.
    int rivalScore() const { return std::ranges::max(rivalMeals_); }
    std::optional<Loss> loss() const { return loss_; }
    /// 0 unless the level is won.
    int stars() const {
        return result_.outcome == Outcome::Won ? level_.starsFor(result_.effort) : 0;
    }

    void apply(std::span<const Action> actions) override { step(directionOf(actions.front())); }
    Result resultOf(int /*seat*/) const override { return result_; }
    std::uint64_t checksum() const override;

private:
    FoodKind servedKind() const;
    void arrive();
    void bump();
    void tendRival(int index);
    void judge();
    void serveFood();

    Level level_;
    Difficulty difficulty_;
    Field field_;
    CellSet pasture_;
    Random random_;
    int hearts_ = fullHearts();
    std::optional<int> bumpedAt_;
    /// The last step on which it was held up.
    std::optional<int> stoppedAt_;
    /// By the index of the snake.
    std::array<int, Layout::mostSnakes> rivalMeals_{};
    Result result_;
    std::optional<Loss> loss_;
};

} // namespace quartet::snake
