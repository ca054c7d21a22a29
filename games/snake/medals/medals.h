#pragma once

#include "common/ui/medals/medal.h"

#include <QCoreApplication>

namespace quartet::snake {

class Medals {
    Q_DECLARE_TR_FUNCTIONS(quartet::snake::Medals)

public:
    static QList<Medal> list();
};

} // namespace quartet::snake
