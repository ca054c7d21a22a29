#pragma once

#include "common/core/cue.h"
#include "games/fish/rules/sea.h"

#include <QCoreApplication>

namespace quartet::fish {

/// Tells the ear what has just happened.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(quartet::fish::Commentary)

public:
    static Cue cueFor(const Event& event, bool isFatal);
    /// For a screen reader. Empty for what happens too often to be spoken, or has a caption.
    static QString wordsFor(const Event& event, const Sight& sight);
    /// Each gift, from left to right.
    static QString wordsFor(const Offer& offer);
};

} // namespace quartet::fish
