#include "games/duel/ai/position.h"

#include "common/core/checksum.h"
#include "common/core/invalid_data.h"
#include "common/core/random.h"

#include <cstdlib>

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
    Checksum setting;
    setting.add(static_cast<int>(rules_));
    map.size.forEachCell([&](Cell cell) {
        if (map.isOpen(cell)) {
            ground_.insert(squareAt(cell));
            ++groundCells_;
            setting.add(cell);
        }
        if (isInMiddle(cell.x, map.size.width) && isInMiddle(cell.y, map.size.height)) {
            middle_.insert(squareAt(cell));
        }
    });
    enter({squareAt(map.start(Side::Blue)), squareAt(map.start(Side::Red))},
          {.open = ground_, .key = setting.value()});
    for (const BySide<Move>& moves : game.history()) {
        play(Side::Blue, std::get<Direction>(moves.blue), std::get<Direction>(moves.red));
    }
}

void Position::enter(BySide<Square> heads, const State& before) {
    std::size_t vacatedOn = before.headsVacatedOn + 1;
    while (growsOn(static_cast<int>(vacatedOn), rules_)) {
        ++vacatedOn;
    }
    const Vacancy entered{
        bitboardOf(heads.blue) | bitboardOf(heads.red),
        Random(turns_ << 16U | indexOf(heads.blue) << 8U | indexOf(heads.red)).next()};
    timetable_[vacatedOn] = entered;
    const Vacancy& leaving = timetable_[turns_ + 1];
    // Heads that meet end the game, as if neither snake had a move left.
    const Bitboard open =
        heads.blue == heads.red ? Bitboard() : (before.open - entered.cells) | leaving.cells;
    states_[turns_] = {open, (before.bluesTrail - entered.cells) | bitboardOf(heads.blue),
                       before.key ^ entered.key ^ leaving.key, vacatedOn, heads};
}

} // namespace quartet::duel
