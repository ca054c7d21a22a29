#pragma once

#include "games/duel/arena/tournament.h"

#include <QVariantList>

namespace quartet::duel {

inline constexpr int mostGames = Tournament::mostGamesPerPair;

/// What `duel match`, `duel host` and `duel join` print of a game between a and b.
QStringList matchFields();
QVariantList matchRow(std::uint64_t seed, Side sideOfA, const Game& game);

} // namespace quartet::duel
