#pragma once

#include "games/duel/arena/entrant.h"

namespace quartet::duel {

/// What a Java source declares at its top level, which decides how it is compiled and started.
struct JavaOutline {
    /// Empty for the default package.
    QString package;
    /// Its classes, interfaces, enums and records, in their order.
    QStringList types;
    /// The one that is public, which the file must be named after; empty if none is.
    QString publicType;
    /// Where it expects the course's BotInterface without declaring that itself.
    QStringList botInterfacePackages;
    Protocol likelyProtocol = Protocol::Botzone;
};

JavaOutline outlineOf(const QString& javaSource);

} // namespace quartet::duel
