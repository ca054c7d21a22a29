#include "games/snake/rules/game.h"

#include "common/core/checksum.h"

#include <algorithm>

namespace quartet::snake {
namespace {

Body startingBody(GridSize size, int length, std::uint64_t seed) {
    if (length == 1) {
        // A generator of its own, so that the start says nothing about the first apple.
        const int index = Random(Random(seed).next()).below(size.area());
        return {{{index % size.width, index / size.width}}};
    }
    const int headColumn = std::max(length - 1, size.width / 3);
    Body body;
    for (int behind = 0; behind < length; ++behind) {
        body.push_back({{headColumn - behind, size.height / 2}, Direction::Right});
    }
    return body;
}

} // namespace

Game::Game(Board board, std::uint64_t seed, int length)
    : Game(board, startingBody(board.size, length, seed), std::nullopt, seed) {}

Game::Game(Board board, Body body, std::optional<Cell> apple, std::uint64_t seed)
    : board_(board), body_(std::move(body)), occupied_(board.size), apple_(apple), random_(seed),
      heading_(body_.front().heading) {
    for (const Segment& segment : body_) {
        occupied_.insert(segment.cell);
    }
    if (!apple_) {
        placeApple();
    }
}

Cell Game::ahead(Direction direction) const {
    const Cell next = body_.front().cell + direction;
    return board_.edges == Edges::Wrap ? board_.size.wrapped(next) : next;
}

Event Game::step(Direction wanted) {
    if (standing_.isOver()) {
        return Event::None;
    }
    if (wanted != opposite(heading_) || body_.size() == 1) {
        heading_ = wanted;
    }
    ++standing_.effort;
    vacated_.reset();
    lastEvent_ = move();
    if (lastEvent_ == Event::HitWall || lastEvent_ == Event::HitSelf) {
        standing_.outcome = Outcome::Lost;
    }
    return lastEvent_;
}

Event Game::move() {
    const Cell next = ahead(heading_);
    if (!board_.size.contains(next)) {
        return Event::HitWall;
    }
    // The tail's cell is free by the time the head arrives: no apple lies there to hold it back.
    const bool followsTail = next == body_.back().cell && board_.tail == TailRule::Lenient;
    if (occupied_.contains(next) && !followsTail) {
        return Event::HitSelf;
    }
    const bool eats = next == apple_;
    if (!eats) {
        vacated_ = body_.back();
        occupied_.erase(body_.back().cell);
        body_.pop_back();
    }
    body_.push_front({next, heading_});
    occupied_.insert(next);
    if (!eats) {
        return Event::Moved;
    }
    ++standing_.score;
    placeApple();
    return Event::Ate;
}

void Game::placeApple() {
    apple_.reset();
    const int freeCells = board_.size.area() - static_cast<int>(body_.size());
    if (freeCells == 0) {
        standing_.outcome = Outcome::Won;
        return;
    }
    int toSkip = random_.below(freeCells);
    board_.size.forEachCell([&](Cell cell) {
        if (!occupied_.contains(cell) && toSkip-- == 0) {
            apple_ = cell;
        }
    });
}

std::uint64_t Game::checksum() const {
    Checksum sum;
    for (const Segment& segment : body_) {
        sum.add(segment.cell);
    }
    return sum.add(apple_.value_or(Cell{-1, -1}))
        .add(static_cast<int>(heading_))
        .add(random_.state())
        .value();
}

} // namespace quartet::snake
