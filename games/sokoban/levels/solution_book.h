#pragma once

#include "common/storage/store.h"
#include "games/sokoban/formats/collection.h"

namespace quartet::sokoban {

/// The solutions and saved positions that the store's profile keeps.
class SolutionBook {
public:
    explicit SolutionBook(Store& store) : store_(store) {}

    /// Takes the solutions and snapshots of the file as the player's own work.
    void claim(const Collection& collection);

private:
    Store& store_;
};

} // namespace quartet::sokoban
