#pragma once

#include "common/core/grid.h"

class QPainter;

namespace quartet {

/// Rings and a star where a head in `cell` has hit something, in cell units.
void paintCrash(QPainter& painter, Cell cell, Direction heading, double seconds);

} // namespace quartet
