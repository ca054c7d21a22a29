#pragma once

#include "common/core/replay.h"

#include <QTest>

namespace quartet::testing {

/// Something to play in the game with this id.
Setup sampleSetup(std::string_view game, std::uint64_t seed);

/// A game played with seeded random inputs, to its end or for `steps` steps.
Replay playRandomly(std::string_view game, std::uint64_t seed, int steps);

/// Adds a `game` column to a data-driven test, with a row for each game in the catalogue.
void addRowForEachGame();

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
