#pragma once

#include "tests/support/window_rig.h"

// The contract tests ask the same of every game: the suite's four, and one that only tests know.
namespace quartet::testing {

GameModules contractGames();

/// Adds a column of rules to a test's global data, with a row for each of them.
void addRowForEachGame();
/// That of the current row.
std::string currentGame();
GameRules currentRules();

class ContractRig : public WindowRig {
public:
    ContractRig() : WindowRig({}, contractGames()) {}
};

} // namespace quartet::testing
