#pragma once

#include "games/fish/ai/scripted_player.h"
#include "games/fish/rules/journey.h"

#include <QTest>

namespace quartet::testing {

/// Lets scripted players play while `goesOn`, and shows `check` the sights around each step.
template <typename GoesOn, typename Check>
void playWhile(fish::Journey& game, fish::Temper temper, GoesOn goesOn, Check check) {
    fish::ScriptedPlayer mother(temper, fish::Device::Pointer);
    fish::ScriptedPlayer father(temper, fish::Device::Pointer, 1);
    fish::Sight before = game.sight();
    while (!game.result().isOver() && goesOn(before) && !QTest::currentTestFailed()) {
        std::vector<Action> actions{game.actionOf(mother.respond(before))};
        if (before.parents.size() > 1) {
            actions.push_back(game.actionOf(father.respond(before)));
        }
        game.apply(actions);
        fish::Sight after = game.sight();
        check(before, after);
        before = std::move(after);
    }
}

/// The same until the baby is raised. Returns the game as it is then.
template <typename Check>
fish::Journey watch(fish::Journey game, fish::Temper temper, Check check) {
    playWhile(game, temper, [&](const fish::Sight&) { return !game.stage().isRaised(); }, check);
    return game;
}

inline void checkNothing(const fish::Sight& /*before*/, const fish::Sight& /*after*/) {}

} // namespace quartet::testing
