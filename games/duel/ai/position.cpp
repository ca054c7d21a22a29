#include "games/duel/ai/position.h"

#include "common/core/invalid_data.h"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace quartet::duel {
namespace {

/// A snake grows on every third turn, and cannot outgrow the board.
constexpr std::size_t longestGame = 3 * static_cast<std::size_t>(Map::largestSize.area());

bool isInMiddle(int coordinate, int extent) {
    return std::abs(2 * coordinate + 1 - extent) < extent / 2;
}

} // namespace

Position::Position(const Game& game)
    : rules_(game.rules()), size_(game.map().size), states_(longestGame),
      timetable_(2 * longestGame) {
    const Map& map = game.map();
    if (map.size.width > Map::largestSize.width || map.size.height > Map::largestSize.height) {
        throw InvalidData(Phrase("Duel", "the map is too large for the built-in bots"));
    }
    map.size.forEachCell([&](Cell cell) {
        if (map.isOpen(cell)) {
            ground_.insert(squareAt(cell));
            ++groundCells_;
        }
        if (isInMiddle(cell.x, map.size.width) && isInMiddle(cell.y, map.size.height)) {
            middle_.insert(squareAt(cell));
        }
    });
    enter({squareAt(map.start(Side::Blue)), squareAt(map.start(Side::Red))}, {.open = ground_});
    for (const BySide<Move>& moves : game.history()) {
        play(Side::Blue, std::get<Direction>(moves.blue), std::get<Direction>(moves.red));
    }
}

bool Position::operator==(const Position& other) const {
    const auto comingVacancies = [](const Position& position) {
        return std::span(position.timetable_).subspan(position.turns_ + 1);
    };
    return rules_ == other.rules_ && ground_ == other.ground_ && turns_ == other.turns_ &&
           now().heads == other.now().heads && body(Side::Blue) == other.body(Side::Blue) &&
           std::ranges::equal(comingVacancies(*this), comingVacancies(other));
}

std::optional<Direction> Position::forcedMove(Side side, Direction heading) const {
    const MoveSet moves = safeMoves(side);
    if (moves.empty()) {
        return heading;
    }
    const bool isForced = moves.size() == 1 || safeMoves(other(side)).empty();
    return isForced ? std::optional(moves.front()) : std::nullopt;
}

void Position::enter(BySide<Square> heads, const State& before) {
    std::size_t vacatedOn = before.headsVacatedOn + 1;
    while (growsOn(static_cast<int>(vacatedOn), rules_)) {
        ++vacatedOn;
    }
    const Bitboard entered = bitboardOf(heads.blue) | bitboardOf(heads.red);
    timetable_[vacatedOn] = entered;
    // Heads that meet end the game, as if neither snake had a move left.
    const Bitboard open =
        heads.blue == heads.red ? Bitboard() : (before.open - entered) | timetable_[turns_ + 1];
    states_[turns_] = {open, (before.bluesTrail - entered) | bitboardOf(heads.blue), vacatedOn,
                       heads};
}

} // namespace quartet::duel
