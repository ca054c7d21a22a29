#pragma once

#include "common/ui/medals/medal.h"

#include <QCoreApplication>

namespace quartet::fish {

class Medals {
    Q_DECLARE_TR_FUNCTIONS(quartet::fish::Medals)

public:
    static QList<Medal> list();
    /// She fills one unit around the origin.
    static void paintMother(QPainter& painter);
};

} // namespace quartet::fish
