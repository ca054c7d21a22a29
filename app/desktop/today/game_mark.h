#pragma once

#include "common/core/grid.h"

#include <QPainter>

namespace quartet {

/// Stands for a game in the calendar, by its shape as well as its colour.
struct GameMark {
    /// The game's place among the cards.
    int place = 0;
    QColor colour;

    /// The cards lie in rows of two.
    Cell cell() const { return {place % 2, place / 2}; }
    void paint(QPainter& painter, QPointF centre, double radius) const;
};

} // namespace quartet
