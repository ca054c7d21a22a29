#pragma once

#include "common/ui/medals/medal.h"

#include <QCoreApplication>

namespace quartet::sokoban {

class Medals {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Medals)

public:
    static QList<Medal> list();
};

} // namespace quartet::sokoban
