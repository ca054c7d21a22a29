#include "games/sokoban/rules/game.h"

#include "common/core/checksum.h"
#include "common/core/parse_number.h"

#include <algorithm>
#include <utility>

namespace quartet::sokoban {
namespace {

/// In the order of the commands.
constexpr std::array<std::string_view, 10> commandWords{"u",    "r",       "d",    "l",    "undo",
                                                        "redo", "restart", "help", "jump", "land"};
constexpr std::string_view seekWord = "seek ";

} // namespace

Action actionFor(const Move& move) {
    const char letter =
        letterOf(move.direction, move.pushed ? LetterCase::Upper : LetterCase::Lower);
    return move.continues ? Action{letter, '+'} : Action{letter};
}

Action actionFor(Command command) {
    return Action(commandWords.at(static_cast<std::size_t>(command)));
}

Action seekAction(int moves) {
    return Action(seekWord) + std::to_string(moves);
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
    return lastEvent_ = isSolved() ? Event{} : dispatch(command);
}

Event Game::perform(const Action& action) {
    return lastEvent_ = isSolved() ? Event{} : dispatch(action);
}

Event Game::dispatch(const Action& action) {
    const std::string_view text = action;
    const bool continues = text.ends_with('+');
    if (const auto direction =
            directionFromLetter(text.substr(0, text.size() - (continues ? 1 : 0)))) {
        return walk(*direction, continues);
    }
    using enum Command;
    for (const Command command : {Undo, Redo, Restart, Help, Jump, Land}) {
        if (action == actionFor(command)) {
            return dispatch(command);
        }
    }
    const auto position =
        text.starts_with(seekWord) ? parseNumber<int>(text.substr(seekWord.size())) : std::nullopt;
    if (!position) {
        rejectAction(action);
    }
    return seek(*position);
}

Event Game::dispatch(Command command) {
    int target = moves_;
    switch (command) {
    case Command::Undo:
        if (!undoJumps_.empty() && moves_ <= undoJumps_.back().junction) {
            return switchBranch(undoJumps_, redoJumps_);
        }
        do {
            --target;
        } while (target > 0 && moveAt(target).continues);
        return seek(target);
    case Command::Redo:
        if (!redoJumps_.empty() && moves_ >= redoJumps_.back().junction) {
            return switchBranch(redoJumps_, undoJumps_);
        }
        do {
            ++target;
        } while (target < historyLength() && moveAt(target).continues);
        return seek(target);
    case Command::Restart:
        return seek(0).kind == Event::Kind::None ? Event{} : Event{Event::Kind::Restarted};
    case Command::Jump:
        movesPassed_ += historyLength();
        undoJumps_.push_back({history_, moves_});
        redoJumps_.clear();
        return {};
    case Command::Land:
        if (!undoJumps_.empty()) {
            undoJumps_.back().junction = moves_;
        }
        return lastEvent_;
    case Command::Help:
        isAssisted_ = true;
        return {Event::Kind::Helped};
    default:
        return walk(static_cast<Direction>(command), false);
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
    redoJumps_.clear();
    if (!undoJumps_.empty()) {
        undoJumps_.back().junction = std::min(undoJumps_.back().junction, moves_);
    }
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

Event Game::switchBranch(std::vector<Branch>& from, std::vector<Branch>& to) {
    Branch target = std::move(from.back());
    from.pop_back();
    const int moves = moves_;
    seek(0);
    to.push_back({std::exchange(history_, std::move(target.history)), moves, target.moves});
    seek(target.moves);
    return {Event::Kind::Jumped};
}

Event Game::advance() {
    const Move move = moveAt(moves_++);
    ++movesPassed_;
    keeper_ = keeper_ + move.direction;
    if (move.pushed) {
        moveBox(keeper_, keeper_ + move.direction);
        ++pushes_;
    }
    return {Event::Kind::Moved, move};
}

Event Game::retreat() {
    const Move move = moveAt(--moves_);
    ++movesPassed_;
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

std::optional<std::vector<Track>> Game::shortestTracks() const {
    // Until the level is solved, the other branches may still be wanted.
    if (!isSolved() && !(undoJumps_.empty() && redoJumps_.empty())) {
        return std::nullopt;
    }
    Track track;
    if (isAssisted_) {
        track.append(actionFor(Command::Help));
    }
    for (const Move& move : history_) {
        track.append(actionFor(move));
    }
    if (moves_ < historyLength()) {
        track.append(seekAction(moves_));
    }
    return std::vector{std::move(track)};
}

void Game::moveBox(Cell from, Cell to) {
    boxes_.erase(from);
    boxes_.insert(to);
    placedCount_ += (board_.goals.contains(to) ? 1 : 0) - (board_.goals.contains(from) ? 1 : 0);
}

Result Game::resultOf(int /*seat*/) const {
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
