#pragma once

#include <QList>
#include <QPainter>

#include <functional>

namespace quartet::bench {

/// Paints the next frame of a short, busy stretch of play.
using Film = std::function<void(QPainter&)>;

struct Stretch {
    const char* name;
    /// The frames before this one only lead up to it, and fill the caches.
    int firstFrame;
    int lastFrame;
    /// Sets the game up afresh, so that each showing paints the same frames.
    std::function<Film(QSize)> start;
};

/// The busiest ordinary moments of Snake, Duel and Sokoban.
QList<Stretch> boardStretches();

} // namespace quartet::bench
