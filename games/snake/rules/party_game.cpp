#include "games/snake/rules/party_game.h"

#include "games/snake/rules/random_cell.h"

namespace quartet::snake {
namespace {

/// std::shuffle differs between libraries.
template <typename Item>
std::vector<Item> shuffled(std::vector<Item> items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1],
                  items[static_cast<std::size_t>(random.below(static_cast<int>(left)))]);
    }
    return items;
}

std::vector<const Arena*> tourOf(const Arena* only, Random& random) {
    std::vector<const Arena*> arenas;
    for (const Arena& arena : allArenas()) {
        if (only == nullptr || only == &arena) {
            arenas.push_back(&arena);
        }
    }
    return shuffled(arenas, random);
}

/// From 1, where a higher `merit` is better and ties share the better place.
template <typename Merit>
int placeAmong(int count, int index, Merit merit) {
    const auto isBetter = [&](int other) { return merit(other) > merit(index); };
    return 1 + static_cast<int>(std::ranges::count_if(std::views::iota(0, count), isBetter));
}

} // namespace

PartyGame::PartyGame(std::vector<Seat> seats, int target, const Arena* arena, std::uint64_t seed)
    : seats_(std::move(seats)), target_(target), random_(seed), tour_(tourOf(arena, random_)),
      field_(newField()) {
    enter(Stage::Ready);
}

/// The starts are drawn by lot for every round, so that no seat is favoured.
Field PartyGame::newField() {
    const Layout layout = arena().layout();
    std::vector<Body> starts;
    for (const std::size_t start : {0U, 3U, 1U, 2U}) { // Opposite ones first.
        starts.push_back(layout.snakes.at(start));
    }
    starts.resize(seats_.size());
    return {layout, shuffled(starts, random_)};
}

void PartyGame::enter(Stage stage) {
    stage_ = stage;
    stageSteps_ = 0;
    if (stage == Stage::Ready) {
        pasture_ = field_.maze().pastureFrom(field_.snake(0).head());
        tideAt_ = tuning.tideAt;
        for (Seat& seat : seats_) {
            seat = {seat.isPerson, seat.points};
        }
        serveFood();
    }
}

void PartyGame::apply(std::span<const Action> actions) {
    std::vector<Direction> wanted;
    std::ranges::transform(actions, std::back_inserter(wanted), directionOf);
    step(wanted);
}

void PartyGame::step(std::span<const Direction> wanted) {
    if (isOver_) {
        return;
    }
    ++steps_;
    ++stageSteps_;
    if (stage_ == Stage::Table) {
        if (stageSteps_ == tuning.tableSteps) {
            ++round_;
            field_ = newField();
            enter(Stage::Ready);
        }
        return;
    }
    for (int index = 0; const Direction way : wanted) {
        field_.aim(index++, way);
    }
    if (stage_ == Stage::Running) {
        run();
    } else if (stageSteps_ == tuning.readySteps) {
        enter(Stage::Running);
    }
}

void PartyGame::run() {
    field_.step();
    knockOut();
    for (int index = 0; index < field_.snakeCount(); ++index) {
        if (const std::optional<FoodKind> meal = field_.mealOf(index)) {
            eat(index, *meal);
        }
    }
    if (std::ranges::count(field_.snakes(), std::optional<int>(), &Snake::outAt) <= 1) {
        endRound();
        return;
    }
    if (field_.steps() == tideAt_ - tuning.tideWarning) {
        field_.announceTide(tideAt_);
    }
    serveFood();
}

void PartyGame::knockOut() {
    int fallen = 0;
    for (int index = 0; index < field_.snakeCount(); ++index) {
        if (const Snake& snake = field_.snake(index); snake.obstacle && !snake.outAt) {
            field_.takeOut(index);
            ++fallen;
            if (seat(index).isPerson) {
                tideAt_ = std::min(tideAt_, field_.steps() + tuning.tideAfterKnockOut);
            }
        }
    }
    for (int index = 0; index < field_.snakeCount(); ++index) {
        if (!field_.snake(index).outAt) {
            award(index, fallen * tuning.pointsForOutlasting / (field_.snakeCount() - 1));
        }
    }
}

void PartyGame::eat(int index, FoodKind kind) {
    Snake& snake = field_.snake(index);
    award(index, kind == FoodKind::Golden ? tuning.goldenPoints : 1);
    if (kind == FoodKind::Ghost) {
        snake.ghostSteps = tuning.ghostSteps;
    } else if (kind == FoodKind::Mushroom) {
        for (int left = (snake.length() - Layout::startLength) / 2; left > 0; --left) {
            field_.shedTail(index);
        }
    } else if (kind == FoodKind::Ice) {
        for (int other = 0; other < field_.snakeCount(); ++other) {
            if (other != index) {
                field_.snake(other).frozenSteps = tuning.frozenSteps;
            }
        }
    } else {
        snake.growth += tuning.growth;
    }
}

void PartyGame::award(int index, int points) {
    Seat& scorer = seats_.at(static_cast<std::size_t>(index));
    scorer.points += points;
    scorer.roundPoints += points;
}

/// Of snakes that go out together, the one with more points in the round ranks first.
void PartyGame::endRound() {
    const auto merit = [this](int index) {
        return std::pair(field_.snake(index).outAt.value_or(field_.steps() + 1),
                         seat(index).roundPoints);
    };
    for (int index = 0; Seat& placed : seats_) {
        placed.place = placeAmong(field_.snakeCount(), index++, merit);
    }
    const int best = std::ranges::max(seats_, {}, &Seat::points).points;
    isOver_ = round_ == tuning.mostRounds ||
              (best >= target_ && std::ranges::count(seats_, best, &Seat::points) == 1);
    enter(Stage::Table);
}

void PartyGame::serveFood() {
    const std::vector<Food>& foods = field_.foods();
    const auto apples = std::ranges::count(foods, FoodKind::Apple, &Food::kind);
    const int steps = field_.steps();
    if (steps > 0 && steps % tuning.stepsBetweenPickUps == 0 &&
        std::ssize(foods) - apples < tuning.mostPickUps) {
        using enum FoodKind;
        constexpr std::array menu{Golden, Golden, Ice, Ghost, Mushroom};
        serve(menu.at(static_cast<std::size_t>(random_.below(menu.size()))));
    }
    for (auto served = apples; served < field_.snakeCount() - 1; ++served) {
        serve(FoodKind::Apple);
    }
}

void PartyGame::serve(FoodKind kind) {
    const int soon = field_.steps() + 2 * Field::stepsPerRing;
    const auto fits = [&](Cell cell) {
        return pasture_.contains(cell) && field_.isVacant(cell) && !field_.isFlooded(cell, soon);
    };
    if (const std::optional<Cell> cell = randomCell(field_.maze().size(), random_, fits)) {
        field_.foods().push_back({*cell, kind, field_.steps()});
    }
}

int PartyGame::standingOf(int index) const {
    return placeAmong(field_.snakeCount(), index, [this](int other) { return seat(other).points; });
}

bool PartyGame::areOnlyBotsLeft() const {
    const auto isPersonIn = [this](int index) {
        return seat(index).isPerson && !field_.snake(index).outAt;
    };
    return stage_ == Stage::Running && std::ranges::any_of(seats_, &Seat::isPerson) &&
           std::ranges::none_of(std::views::iota(0, field_.snakeCount()), isPersonIn);
}

Result PartyGame::resultOf(int index) const {
    const int points = seat(index).points;
    Outcome outcome = Outcome::Unfinished;
    if (isOver_ && standingOf(index) > 1) {
        outcome = Outcome::Lost;
    } else if (isOver_) {
        outcome =
            std::ranges::count(seats_, points, &Seat::points) == 1 ? Outcome::Won : Outcome::Drawn;
    }
    return {outcome, points, steps_};
}

std::uint64_t PartyGame::checksum() const {
    Checksum sum;
    field_.addTo(sum);
    return sum.add(round_).add(stageSteps_).add(random_.state()).value();
}

} // namespace quartet::snake
