#pragma once

#include "tests/support/window_rig.h"

#include <QMap>

namespace quartet::testing {

/// Counts the events that were sent in each mode of each game, and to each page and dialog.
class Diary {
public:
    void note(WindowRig& rig);

    void print() const;
    QStringList placesMissed() const;

private:
    QMap<QString, int> visits_;
};

} // namespace quartet::testing
