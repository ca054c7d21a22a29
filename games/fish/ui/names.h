#pragma once

#include "games/fish/rules/gifts.h"
#include "games/fish/rules/tides.h"

#include <QCoreApplication>

namespace quartet::fish {

/// What players call the things of the sea.
class Names {
    Q_DECLARE_TR_FUNCTIONS(quartet::fish::Names)

public:
    static QString of(ReefKind reef);
    /// From 0. The endless tides have the names of the first eight.
    static QString ofTide(ReefKind reef, int tide);
    static QString of(Gift gift);
    static QString of(HazardKind kind);

    /// In a few words.
    static QString effectOf(Gift gift);
    /// In one line.
    static QString adviceOn(HazardKind kind);
};

} // namespace quartet::fish
