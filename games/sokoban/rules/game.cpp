#include "games/sokoban/rules/game.h"

#include "common/core/checksum.h"

namespace quartet::sokoban {

Game::Game(Board board) : board_(std::move(board)), keeper_(board_.keeper), boxes_(board_.boxes) {
    board_.size.forEachCell([this](Cell cell) {
        if (board_.floor.contains(cell) && boxes_.contains(cell)) {
            ++boxCount_;
            placedCount_ += board_.goals.contains(cell) ? 1 : 0;
        }
    });
}

Event Game::perform(Command command) {
    lastEvent_ = isSolved() ? Event{} : dispatch(command);
    return lastEvent_;
}

Event Game::dispatch(Command command) {
    switch (command) {
    case Command::Undo:
        return undo();
    case Command::Redo:
        return redo();
    case Command::Restart:
        while (canUndo()) {
            undo();
        }
        return {};
    default:
        return walk(static_cast<Direction>(command));
    }
}

Event Game::walk(Direction direction) {
    const Cell next = keeper_ + direction;
    const Cell beyond = next + direction;
    const Move move{direction, boxes_.contains(next)};
    if (!board_.floor.contains(next) ||
        (move.pushed && (!board_.floor.contains(beyond) || boxes_.contains(beyond)))) {
        return {Event::Kind::Blocked, move};
    }
    undone_.clear();
    return advance(move);
}

Event Game::advance(Move move) {
    keeper_ = keeper_ + move.direction;
    if (move.pushed) {
        moveBox(keeper_, keeper_ + move.direction);
        ++pushes_;
    }
    done_.push_back(move);
    return {Event::Kind::Moved, move};
}

Event Game::undo() {
    if (!canUndo()) {
        return {};
    }
    const Move move = done_.back();
    done_.pop_back();
    undone_.push_back(move);
    if (move.pushed) {
        moveBox(keeper_ + move.direction, keeper_);
        --pushes_;
    }
    keeper_ = keeper_ - move.direction;
    return {Event::Kind::Undid, move};
}

Event Game::redo() {
    if (!canRedo()) {
        return {};
    }
    const Move move = undone_.back();
    undone_.pop_back();
    return advance(move);
}

void Game::moveBox(Cell from, Cell to) {
    boxes_.erase(from);
    boxes_.insert(to);
    placedCount_ += (board_.goals.contains(to) ? 1 : 0) - (board_.goals.contains(from) ? 1 : 0);
}

Standing Game::standing() const {
    return {isSolved() ? Outcome::Won : Outcome::Unfinished, moves(), pushes_};
}

std::uint64_t Game::checksum() const {
    Checksum sum;
    board_.size.forEachCell([&](Cell cell) {
        if (boxes_.contains(cell)) {
            sum.add(cell);
        }
    });
    return sum.add(keeper_).add(static_cast<int>(undone_.size())).value();
}

} // namespace quartet::sokoban
