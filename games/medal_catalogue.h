#pragma once

#include "common/ui/medals/medal.h"

#include <QCoreApplication>

namespace quartet {

/// Of every game in the suite.
QList<GameMedals> allMedals();

/// The medals that belong to no one game.
class SuiteMedals {
    Q_DECLARE_TR_FUNCTIONS(quartet::SuiteMedals)

public:
    static QList<Medal> list();
    /// The feats for them, from those of each game by its id.
    static FeatRecord recordOf(const std::map<std::string, FeatRecord>& games);
};

} // namespace quartet
