#pragma once

#include "common/core/session.h"
#include "games/catalogue.h"

#include <QTest>

namespace quartet::testing {

/// Something to play in the game.
Setup sampleSetup(const GameRules& game, std::uint64_t seed);

/// A game played with seeded random actions, to its end or for `steps` steps.
Replay playRandomly(const GameRules& game, std::uint64_t seed, int steps);

inline Replay playRandomly(std::string_view game, std::uint64_t seed, int steps) {
    return playRandomly(rulesOf(game), seed, steps);
}

/// By the rules in the catalogue.
inline bool verify(const Replay& replay) {
    return verify(rulesOf(replay.setup.category.game), replay);
}

/// The message of the InvalidData that `work` throws, or nothing.
template <typename Work>
QString rejection(Work work) {
    try {
        work();
    } catch (const InvalidData& error) {
        return error.what();
    }
    return {};
}

} // namespace quartet::testing

/// Like QVERIFY(text.contains(part)), but shows the text on failure.
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const auto searchedText = QString(text);                                                   \
        QVERIFY2(searchedText.contains(part), qPrintable(searchedText));                           \
    } while (false)
