#pragma once

#include "games/sokoban/formats/collection.h"

// How a file says that a solution is the machine's. Other programs write the same keys.
namespace quartet::sokoban {

inline QString optimiserTitle() {
    return "Solution/Quartet optimizer";
}

inline QString optimiserNote() {
    return "Optimizer: Quartet";
}

inline bool tellsOfOptimiser(const QString& title, const QString& notes) {
    return title == optimiserTitle() || notes.contains(optimiserNote());
}

/// Nobody has played it, not even with help.
inline bool tellsOfMachine(const QString& title, const QString& notes) {
    return title == Solution::solverTitle() || tellsOfOptimiser(title, notes);
}

/// For pasted moves, which may come with their title and notes.
inline bool mentionsMachine(const QString& text) {
    return text.contains(Solution::solverTitle()) || text.contains(optimiserTitle()) ||
           text.contains(optimiserNote());
}

} // namespace quartet::sokoban
