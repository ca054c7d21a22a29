#pragma once

#include "games/duel/arena/entrant.h"

#include <QCoreApplication>

namespace quartet::duel {

/// Words that several parts of My Bots use.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::Wording)

public:
    /// A direction as the protocol numbers it and as the screen shows it, or a forfeit.
    static QString describe(const Move& move, Protocol protocol);

    static QString duration(std::chrono::milliseconds time);
    static QString tally(int wins, int draws, int losses);
    static QString tallyHeading();
    static QString rightsNotice();
};

} // namespace quartet::duel
