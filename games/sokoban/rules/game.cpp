#include "games/sokoban/rules/game.h"

#include "common/core/checksum.h"
#include "common/core/parse_number.h"

#include <algorithm>
#include <utility>

namespace quartet::sokoban {
namespace {

/// In the order of the commands.
constexpr std::array<std::string_view, 13> commandWords{"u",    "r",       "d",      "l",    "undo",
                                                        "redo", "restart", "help",   "jump", "land",
                                                        "plan", "forward", "reverse"};
constexpr std::string_view seekWord = "seek ";

void addTo(Checksum& sum, const Line& line) {
    line.board().size.forEachCell([&](Cell cell) {
        if (line.boxes().contains(cell)) {
            sum.add(cell);
        }
    });
    sum.add(line.keeper()).add(line.historyLength() - line.moves());
}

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

std::vector<Action> actionsToPlan(const Line& line, int from) {
    std::vector<Action> actions{actionFor(Command::Plan)};
    for (int index = from; index < line.historyLength(); ++index) {
        actions.push_back(actionFor(line.moveAt(index)));
    }
    actions.push_back(seekAction(line.moves()));
    return actions;
}

Event Game::perform(const Action& action) {
    if (isSolved()) {
        return lastEvent_ = {};
    }
    lastEvent_ = dispatch(action);
    if (!isPlanning_) {
        lookForMeeting();
    }
    return lastEvent_;
}

Event Game::dispatch(const Action& action) {
    const std::string_view text = action;
    const bool continues = text.ends_with('+');
    if (const auto direction =
            directionFromLetter(text.substr(0, text.size() - (continues ? 1 : 0)))) {
        const bool isCapital = text.front() == letterOf(*direction, LetterCase::Upper);
        // Not even a plan goes on beyond the end of the level.
        return forward_.hasPlacedAll() ? Event{}
                                       : lineInPlay().walk({*direction, isCapital, continues});
    }
    if (const auto word = std::ranges::find(commandWords, text) - commandWords.begin();
        word < std::ssize(commandWords)) {
        isPlanning_ = false;
        return dispatch(static_cast<Command>(word));
    }
    const auto position =
        text.starts_with(seekWord) ? parseNumber<int>(text.substr(seekWord.size())) : std::nullopt;
    if (!position) {
        rejectAction(action);
    }
    isPlanning_ = false;
    return lineInPlay().seek(*position);
}

Event Game::dispatch(Command command) {
    Line& line = lineInPlay();
    switch (command) {
    case Command::Undo:
        return line.undo();
    case Command::Redo:
        return line.redo();
    case Command::Restart:
        return line.seek(0).kind == Event::Kind::None ? Event{} : Event{Event::Kind::Restarted};
    case Command::Help:
        isAssisted_ = true;
        return {Event::Kind::Helped};
    case Command::Jump:
        line.jump();
        return {};
    case Command::Land:
        line.land();
        return lastEvent_;
    case Command::Plan:
        isPlanning_ = true;
        return {};
    default:
        return turn(command == Command::Reverse ? Course::Reverse : Course::Forward);
    }
}

Event Game::turn(Course course) {
    if (course == line().course()) {
        return {};
    }
    movesPassed_ += joiner_ ? joiner_->movesPassed() : 0;
    joiner_.emplace(line());
    if (!reverse_) {
        reverse_.emplace(level(), Course::Reverse);
    }
    isReversed_ = course == Course::Reverse;
    return {Event::Kind::Turned};
}

void Game::lookForMeeting() {
    if (auto joined = joiner_ && !isSolved() ? joiner_->join(line()) : std::nullopt) {
        forward_ = std::move(*joined);
        lastEvent_ = {Event::Kind::Joined};
    }
    if (isSolved()) {
        isReversed_ = false;
        reverse_.reset();
    }
}

std::optional<Cell> Game::movedBox() const {
    return lastEvent_.move.pushed && lastEvent_.kind != Event::Kind::Blocked
               ? std::optional(line().boxMovedBy(lastEvent_.move))
               : std::nullopt;
}

std::optional<std::vector<Track>> Game::shortestTracks() const {
    // Until the level is solved, the other branches and the other course may still be wanted.
    if (!isSolved() && (forward_.hasBranches() || reverse_ || isPlanning_)) {
        return std::nullopt;
    }
    Track track;
    if (isAssisted_) {
        track.append(actionFor(Command::Help));
    }
    const std::vector<Action> actions = actionsToPlan(forward_, 0);
    // With nothing to redo, the bare moves will do.
    const bool isBare = moves() == historyLength();
    for (const Action& action :
         isBare ? std::span(actions).subspan(1, actions.size() - 2) : std::span(actions)) {
        track.append(action);
    }
    return std::vector{std::move(track)};
}

Result Game::resultOf(int /*seat*/) const {
    return {isSolved() ? Outcome::Won : Outcome::Unfinished, forward_.moves(), forward_.pushes(),
            isAssisted_};
}

std::uint64_t Game::checksum() const {
    Checksum sum;
    addTo(sum, forward_);
    if (reverse_) {
        addTo(sum, *reverse_);
    }
    return sum.value();
}

std::int64_t Game::movesPassed() const {
    return movesPassed_ + forward_.movesPassed() + (reverse_ ? reverse_->movesPassed() : 0) +
           (joiner_ ? joiner_->movesPassed() : 0);
}

} // namespace quartet::sokoban
