#pragma once

#include "games/snake/rules/layout.h"

namespace quartet::snake {

/// A board for a party. It looks the same when turned upside down, and has four starts.
struct Arena {
    std::string_view id;
    Phrase name;
    World world;
    std::string_view rows;

    Layout layout() const { return readLayout(linesOf(rows)); }
};

/// Replays depend on these and on their order.
std::span<const Arena> allArenas();

/// Null for an unknown id.
const Arena* findArena(std::string_view id);

} // namespace quartet::snake
