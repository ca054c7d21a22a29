#include "games/snake/rules/feast.h"

#include "games/snake/rules/random_cell.h"

#include <algorithm>
#include <cstdlib>

namespace quartet::snake {

const Rock* Feast::rockAt(Cell cell) const {
    const auto rock = std::ranges::find(rocks_, cell, &Rock::cell);
    return rock == rocks_.end() ? nullptr : &*rock;
}

int Feast::landedRocks() const {
    return static_cast<int>(
        std::ranges::count_if(rocks_, [](const Rock& rock) { return rock.landedAt.has_value(); }));
}

void Feast::tick(bool isHeadInBody) {
    slowStepsLeft_ = std::max(0, slowStepsLeft_ - 1);
    ghostStepsLeft_ = std::max(isHeadInBody ? 1 : 0, ghostStepsLeft_ - 1);
    comboStepsLeft_ = std::max(0, comboStepsLeft_ - 1);
    if (comboStepsLeft_ == 0) {
        combo_ = 1;
    }
}

int Feast::eat(FoodKind kind) {
    ++mealsSinceRock_;
    if (comboStepsLeft_ > 0) {
        combo_ = std::min(combo_ + 1, tuning.highestCombo);
    }
    comboStepsLeft_ = comboWindow();
    if (kind == FoodKind::Ice) {
        slowStepsLeft_ = tuning.slowSteps;
    } else if (kind == FoodKind::Ghost) {
        ghostStepsLeft_ = tuning.ghostSteps;
    }
    return combo_ * (kind == FoodKind::Golden ? tuning.goldenPoints : 1);
}

std::optional<FoodKind> Feast::drawTreat(const std::vector<Food>& foods, Random& random) {
    using enum FoodKind;
    constexpr std::array menu{Golden, Golden, Ice, Mushroom, Ghost};
    const auto treats = std::ssize(foods) - std::ranges::count(foods, Apple, &Food::kind);
    if (treats >= tuning.mostTreats || !random.chance(tuning.treatChance)) {
        return std::nullopt;
    }
    const FoodKind kind = menu.at(static_cast<std::size_t>(random.below(menu.size())));
    return std::ranges::count(foods, kind, &Food::kind) == 0 ? std::optional(kind) : std::nullopt;
}

/// A rock that touches neither an edge nor another rock, even at a corner, has open ground all
/// round it. So rocks can never cut the board in two, nor make a dead end.
bool Feast::hasRoomForRock(Cell cell) const {
    const auto touches = [cell](const Rock& rock) {
        return std::abs(rock.cell.x - cell.x) <= 1 && std::abs(rock.cell.y - cell.y) <= 1;
    };
    return cell.x > 0 && cell.y > 0 && cell.x < size_.width - 1 && cell.y < size_.height - 1 &&
           std::ranges::none_of(rocks_, touches);
}

void Feast::moveRocks(int step, const CellTest& clear, Random& random) {
    for (Rock& rock : rocks_) {
        if (!rock.landedAt && step - rock.announcedAt >= tuning.rockWarning && clear(rock.cell)) {
            rock.landedAt = step;
        }
    }
    const int most = std::min(tuning.mostRocks, size_.area() / tuning.cellsPerRock);
    if (mealsSinceRock_ >= tuning.mealsPerRock && std::ssize(rocks_) < most) {
        mealsSinceRock_ = 0;
        const auto fits = [&](Cell cell) { return hasRoomForRock(cell) && clear(cell); };
        if (const auto cell = randomCell(size_, random, fits)) {
            rocks_.push_back({*cell, step});
        }
    }
}

void Feast::addTo(Checksum& sum) const {
    for (const Rock& rock : rocks_) {
        sum.add(rock.cell).add(rock.landedAt.value_or(-1));
    }
    sum.add(combo_).add(comboStepsLeft_).add(slowStepsLeft_).add(ghostStepsLeft_);
}

} // namespace quartet::snake
