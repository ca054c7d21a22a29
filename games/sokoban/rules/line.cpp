#include "games/sokoban/rules/line.h"

#include "common/core/random.h"

#include <algorithm>
#include <utility>

namespace quartet::sokoban {
namespace {

std::uint64_t fingerprintOf(Cell box) {
    constexpr GridSize largest{Board::longestSide, Board::longestSide};
    return Random(largest.indexOf(box)).next();
}

/// Decoration outside the floor stays as it is.
Board withBoxesOnGoals(const Board& level) {
    Board board = level;
    level.size.forEachCell([&](Cell cell) {
        if (level.floor.contains(cell)) {
            level.goals.contains(cell) ? board.boxes.insert(cell) : board.boxes.erase(cell);
            level.boxes.contains(cell) ? board.goals.insert(cell) : board.goals.erase(cell);
        }
    });
    return board;
}

} // namespace

Line::Line(Board level, Course course)
    : course_(course),
      board_(course == Course::Forward ? std::move(level) : withBoxesOnGoals(level)),
      keeper_(board_.keeper), boxes_(board_.boxes) {
    board_.size.forEachCell([this](Cell cell) {
        if (board_.floor.contains(cell) && boxes_.contains(cell)) {
            ++boxCount_;
            placedCount_ += board_.goals.contains(cell) ? 1 : 0;
            fingerprint_ ^= fingerprintOf(cell);
        }
    });
}

Event Line::walk(Move move) {
    const Cell next = keeper_ + move.direction;
    bool isOpen = board_.floor.contains(next);
    if (course_ == Course::Forward) {
        move.pushed = boxes_.contains(next);
        isOpen = isOpen && (!move.pushed || isFree(next + move.direction));
    } else {
        const Cell behind = keeper_ - move.direction;
        move.pushed = move.pushed && isFree(next) && isFree(keeper_) &&
                      board_.floor.contains(behind) && boxes_.contains(behind);
        isOpen = isOpen && (isFree(next) || mayClimb());
    }
    if (!isOpen) {
        return {Event::Kind::Blocked, move};
    }
    history_.resize(static_cast<std::size_t>(moves_));
    history_.push_back(move);
    redoJumps_.clear();
    if (!undoJumps_.empty()) {
        undoJumps_.back().junction = std::min(undoJumps_.back().junction, moves_);
    }
    return advance();
}

Event Line::seek(int moves) {
    const int target = std::clamp(moves, 0, historyLength());
    Event last;
    while (moves_ != target) {
        last = moves_ < target ? advance() : retreat();
    }
    return last;
}

Event Line::undo() {
    if (!undoJumps_.empty() && moves_ <= undoJumps_.back().junction) {
        return switchBranch(undoJumps_, redoJumps_);
    }
    int target = moves_ - 1;
    while (target > 0 && moveAt(target).continues) {
        --target;
    }
    return seek(target);
}

Event Line::redo() {
    if (!redoJumps_.empty() && moves_ >= redoJumps_.back().junction) {
        return switchBranch(redoJumps_, undoJumps_);
    }
    int target = moves_ + 1;
    while (target < historyLength() && moveAt(target).continues) {
        ++target;
    }
    return seek(target);
}

void Line::jump() {
    movesPassed_ += historyLength();
    undoJumps_.push_back({history_, moves_});
    redoJumps_.clear();
}

void Line::land() {
    if (!undoJumps_.empty()) {
        undoJumps_.back().junction = moves_;
    }
}

Event Line::switchBranch(std::vector<Branch>& from, std::vector<Branch>& to) {
    Branch target = std::move(from.back());
    from.pop_back();
    const int moves = moves_;
    seek(0);
    to.push_back({std::exchange(history_, std::move(target.history)), moves, target.moves});
    seek(target.moves);
    return {Event::Kind::Jumped};
}

Cell Line::boxMovedBy(const Move& move) const {
    return course_ == Course::Forward ? keeper_ + move.direction : keeper_ - move.direction;
}

Event Line::advance() {
    const Move move = moveAt(moves_++);
    ++movesPassed_;
    keeper_ = keeper_ + move.direction;
    if (move.pushed) {
        moveBox(boxMovedBy(move) - move.direction, boxMovedBy(move));
        ++pushes_;
    }
    return {Event::Kind::Moved, move};
}

Event Line::retreat() {
    const Move move = moveAt(--moves_);
    ++movesPassed_;
    if (move.pushed) {
        moveBox(boxMovedBy(move), boxMovedBy(move) - move.direction);
        --pushes_;
    }
    keeper_ = keeper_ - move.direction;
    return {Event::Kind::Undid, move};
}

void Line::moveBox(Cell from, Cell to) {
    boxes_.erase(from);
    boxes_.insert(to);
    fingerprint_ ^= fingerprintOf(from) ^ fingerprintOf(to);
    placedCount_ += (board_.goals.contains(to) ? 1 : 0) - (board_.goals.contains(from) ? 1 : 0);
}

std::vector<Direction> Line::path() const {
    std::vector<Direction> directions(static_cast<std::size_t>(moves_));
    std::transform(history_.begin(), history_.begin() + moves_, directions.begin(),
                   [](const Move& move) { return move.direction; });
    return directions;
}

Board Line::position() const {
    Board now = board_;
    now.boxes = boxes_;
    now.keeper = keeper_;
    return now;
}

int Line::beforeLastPush() const {
    int position = std::max(0, moves_ - 1);
    while (position > 0 && !moveAt(position).pushed) {
        --position;
    }
    return position;
}

int Line::afterNextPush() const {
    int position = std::min(historyLength(), moves_ + 1);
    while (position < historyLength() && !moveAt(position - 1).pushed) {
        ++position;
    }
    return position;
}

} // namespace quartet::sokoban
