#include "games/duel/rules/game.h"

#include "common/core/checksum.h"

#include <algorithm>

namespace quartet::duel {
namespace {

Move moveOf(const Action& action) {
    if (const std::optional<Direction> direction = directionFromLetter(action)) {
        return *direction;
    }
    using enum Fault;
    // A bot hits a wall without moving if it answers a number that is no direction.
    for (const Fault forfeit :
         {HitWall, TooSlow, Crashed, Flooded, BadReply, DidNotStart, OutOfMemory}) {
        if (faultId(forfeit) == action) {
            return forfeit;
        }
    }
    rejectAction(action);
}

} // namespace

Direction wayBetween(Cell from, Cell to) {
    return *std::ranges::find(allDirections, to, [from](Direction way) { return from + way; });
}

Action actionFor(const Move& move, bool isHelped) {
    const auto* direction = std::get_if<Direction>(&move);
    return direction != nullptr
               ? Action{letterOf(*direction, isHelped ? LetterCase::Upper : LetterCase::Lower)}
               : Action(faultId(std::get<Fault>(move)));
}

Game::Game(Map map, RuleSet rules)
    : map_(std::move(map)), rules_(rules), snakes_{{{map_.start(Side::Blue)}, Direction::Up},
                                                   {{map_.start(Side::Red)}, Direction::Down}} {
    // In real time a snake that nobody has steered yet goes straight on, so it faces open ground.
    for (const Side side : bothSides) {
        if (obstacle(side, snakes_[side].heading)) {
            snakes_[side].heading = clockwise(snakes_[side].heading);
        }
    }
}

std::optional<Fault> Game::obstacle(Side side, Direction direction) const {
    const Cell next = snakes_[side].body.front() + direction;
    if (!map_.isOpen(next)) {
        return Fault::HitWall;
    }
    const int leaving = tailsStay() ? 0 : 1;
    for (const Side owner : bothSides) {
        const std::deque<Cell>& body = snakes_[owner].body;
        const auto staying = body.end() - leaving;
        if (std::find(body.begin(), staying, next) != staying) {
            return owner == side ? Fault::HitSelf : Fault::HitRival;
        }
    }
    return std::nullopt;
}

bool Game::reverses(Side side, Direction direction) const {
    const std::deque<Cell>& body = snakes_[side].body;
    return body.size() > 1 && body[0] + direction == body[1];
}

void Game::step(const BySide<Move>& moves) {
    if (result().isOver()) {
        return;
    }
    // Both are judged before either moves, so that neither side is favoured.
    for (const Side side : bothSides) {
        Snake& snake = snakes_[side];
        snake.vacated.reset();
        if (const auto* direction = std::get_if<Direction>(&moves[side])) {
            snake.heading = *direction;
            snake.fault = obstacle(side, *direction);
        } else {
            snake.fault = std::get<Fault>(moves[side]);
        }
    }
    // Only on a map whose width and height have an even sum can the heads meet.
    const auto target = [](const Snake& snake) { return snake.body.front() + snake.heading; };
    if (!snakes_.blue.fault && !snakes_.red.fault && target(snakes_.blue) == target(snakes_.red)) {
        snakes_.blue.fault = snakes_.red.fault = Fault::HitRival;
    }
    history_.push_back(moves);
    for (const Side side : bothSides) {
        Snake& snake = snakes_[side];
        if (!snake.fault) {
            snake.body.push_front(snake.body.front() + snake.heading);
            if (!growsOn(turns(), rules_)) {
                snake.vacated = snake.body.back();
                snake.body.pop_back();
            }
        }
    }
}

std::optional<Side> Game::winner() const {
    if (snakes_.blue.fault.has_value() == snakes_.red.fault.has_value()) {
        return std::nullopt;
    }
    return snakes_.red.fault ? Side::Blue : Side::Red;
}

void Game::apply(std::span<const Action> actions) {
    step({moveOf(actions.front()), moveOf(actions.back())});
    isHelped_ = isHelped_ || std::ranges::any_of(actions, [](const Action& action) {
                    return action != actionFor(moveOf(action));
                });
}

Result Game::resultOf(int seat) const {
    Outcome outcome = snakes_.blue.fault ? Outcome::Drawn : Outcome::Unfinished;
    if (const auto side = winner()) {
        outcome = seatOf(*side) == seat ? Outcome::Won : Outcome::Lost;
    }
    return {outcome, turns(), turns(), isHelped_};
}

std::uint64_t Game::checksum() const {
    Checksum sum;
    for (const Side side : bothSides) {
        const Snake& snake = snakes_[side];
        for (const Cell cell : snake.body) {
            sum.add(cell);
        }
        sum.add(snake.fault ? static_cast<int>(*snake.fault) : -1);
    }
    return sum.value();
}

} // namespace quartet::duel
