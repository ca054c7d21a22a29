#pragma once

#include "common/ui/medals/medal.h"

#include <QCoreApplication>

namespace quartet::duel {

class Medals {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::Medals)

public:
    static QList<Medal> list();
};

} // namespace quartet::duel
