#pragma once

#include "games/duel/arena/bot_player.h"

#include <QList>

namespace quartet::testing {

inline duel::Game openField() {
    return {duel::Map{}, duel::RuleSet::Arena};
}

/// Blue's answers, while red goes left along the top.
inline QList<duel::Answer> answersOf(const duel::Entrant& entrant, int turns) {
    const auto bot = duel::makeBotPlayer(entrant, duel::Side::Blue, 1);
    duel::Game game = openField();
    QList<duel::Answer> answers;
    while (answers.size() < turns) {
        bot->act(game);
        answers << bot->lastAnswer();
        game.step({answers.last().move, Direction::Left});
    }
    return answers;
}

inline duel::Answer firstAnswer(const duel::Entrant& entrant) {
    return answersOf(entrant, 1).first();
}

} // namespace quartet::testing
