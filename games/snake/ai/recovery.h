#pragma once

#include "games/snake/ai/lanes.h"

/// How Perfect plays while it has no guarantee. A route is empty if every move is fatal.
namespace quartet::snake {

/// For a position with one apple: a route that brings the body onto one of the sets of lanes, or
/// nearer to that. It eats on the way if that is no setback.
Path recover(const BoardGraph& graph, std::span<const Lanes> choices, const Position& position);

/// For Feast: Scout's play, with a search for a way out when the tail is out of reach. A route
/// timed to the moving tail would be shorter, but new food keeps falling in its way.
Path forage(const BoardGraph& graph, const Lanes& lanes, const Position& position);

} // namespace quartet::snake
