#pragma once

#include "games/sokoban/ai/optimiser/task.h"

namespace quartet::sokoban::optimiser {

/// Some pushes of a solution with the walks on either side, as a task of their own.
struct Window {
    /// `first` and `count` are in pushes. The window ends with the solution at the latest.
    Window(const Task& whole, const Steps& solution, int first, int count);

    /// Turns the boxes that the steps leave alone into walls.
    void fixIdleBoxes();
    /// If the board is too large to search, keeps only the floor that the steps use and what is
    /// next to it. Returns whether it is small enough then.
    bool narrowToFit();

    Stretch stretch;
    Task task;
    Steps steps;
};

} // namespace quartet::sokoban::optimiser
