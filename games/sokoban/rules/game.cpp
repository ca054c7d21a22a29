#include "games/sokoban/rules/game.h"

#include "common/core/checksum.h"

#include <algorithm>

namespace quartet::sokoban {
namespace {

/// A position is too large for one channel, so it takes two, as digits to this base.
constexpr int seekBase = 10'000;

} // namespace

Input seekInput(int moves) {
    return {{static_cast<std::int16_t>(Command::Seek), static_cast<std::int16_t>(moves % seekBase),
             static_cast<std::int16_t>(moves / seekBase)}};
}

Game::Game(Board board) : board_(std::move(board)), keeper_(board_.keeper), boxes_(board_.boxes) {
    board_.size.forEachCell([this](Cell cell) {
        if (board_.floor.contains(cell) && boxes_.contains(cell)) {
            ++boxCount_;
            placedCount_ += board_.goals.contains(cell) ? 1 : 0;
        }
    });
}

Event Game::perform(Command command) {
    apply(inputFromEnum(command));
    return lastEvent_;
}

void Game::apply(const Input& input) {
    lastEvent_ = isSolved() ? Event{} : dispatch(input);
}

Event Game::dispatch(const Input& input) {
    int target = moves_;
    switch (const Command command = enumFromInput(input, Command::Help)) {
    case Command::Undo:
        do {
            --target;
        } while (target > 0 && moveAt(target).continues);
        return seek(target);
    case Command::Redo:
        do {
            ++target;
        } while (target < historyLength() && moveAt(target).continues);
        return seek(target);
    case Command::Restart:
        return seek(0).kind == Event::Kind::None ? Event{} : Event{Event::Kind::Restarted};
    case Command::Help:
        isAssisted_ = true;
        return {Event::Kind::Helped};
    case Command::Seek:
        return seek(input.channels[1] + input.channels[2] * seekBase);
    default:
        return walk(static_cast<Direction>(command), input.channels[1] != 0);
    }
}

Event Game::walk(Direction direction, bool continues) {
    const Cell next = keeper_ + direction;
    const Cell beyond = next + direction;
    const Move move{direction, boxes_.contains(next), continues};
    if (!board_.floor.contains(next) ||
        (move.pushed && (!board_.floor.contains(beyond) || boxes_.contains(beyond)))) {
        return {Event::Kind::Blocked, move};
    }
    history_.resize(static_cast<std::size_t>(moves_));
    history_.push_back(move);
    return advance();
}

Event Game::seek(int moves) {
    const int target = std::clamp(moves, 0, historyLength());
    Event last;
    while (moves_ != target) {
        last = moves_ < target ? advance() : retreat();
    }
    return last;
}

Event Game::advance() {
    const Move move = moveAt(moves_++);
    keeper_ = keeper_ + move.direction;
    if (move.pushed) {
        moveBox(keeper_, keeper_ + move.direction);
        ++pushes_;
    }
    return {Event::Kind::Moved, move};
}

Event Game::retreat() {
    const Move move = moveAt(--moves_);
    if (move.pushed) {
        moveBox(keeper_ + move.direction, keeper_);
        --pushes_;
    }
    keeper_ = keeper_ - move.direction;
    return {Event::Kind::Undid, move};
}

std::vector<Direction> Game::path() const {
    std::vector<Direction> directions(static_cast<std::size_t>(moves_));
    std::transform(history_.begin(), history_.begin() + moves_, directions.begin(),
                   [](const Move& move) { return move.direction; });
    return directions;
}

Board Game::position() const {
    Board now = board_;
    now.boxes = boxes_;
    now.keeper = keeper_;
    return now;
}

int Game::beforeLastPush() const {
    int position = std::max(0, moves_ - 1);
    while (position > 0 && !moveAt(position).pushed) {
        --position;
    }
    return position;
}

int Game::afterNextPush() const {
    int position = std::min(historyLength(), moves_ + 1);
    while (position < historyLength() && !moveAt(position - 1).pushed) {
        ++position;
    }
    return position;
}

std::optional<InputLog> Game::shortestInputs() const {
    InputLog inputs;
    if (isAssisted_) {
        inputs.append(inputFromEnum(Command::Help));
    }
    for (const Move& move : history_) {
        inputs.append(inputFor(move.direction, move.continues));
    }
    if (canRedo()) {
        inputs.append(seekInput(moves_));
    }
    return inputs;
}

void Game::moveBox(Cell from, Cell to) {
    boxes_.erase(from);
    boxes_.insert(to);
    placedCount_ += (board_.goals.contains(to) ? 1 : 0) - (board_.goals.contains(from) ? 1 : 0);
}

Result Game::result() const {
    return {isSolved() ? Outcome::Won : Outcome::Unfinished, moves(), pushes_, isAssisted_};
}

std::uint64_t Game::checksum() const {
    Checksum sum;
    board_.size.forEachCell([&](Cell cell) {
        if (boxes_.contains(cell)) {
            sum.add(cell);
        }
    });
    return sum.add(keeper_).add(historyLength() - moves_).value();
}

} // namespace quartet::sokoban
