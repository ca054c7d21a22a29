#pragma once

#include "games/duel/arena/tools.h"

#include <QTest>

/// For a test of a bot's source file. Wine, for one, has no compiler and no Python.
#define SKIP_WITHOUT_TOOLS_FOR(language)                                                           \
    do {                                                                                           \
        if (const std::optional<QString> lack = quartet::duel::tools::lackOf(language)) {          \
            QSKIP(qPrintable(*lack));                                                              \
        }                                                                                          \
    } while (false)
