#pragma once

#include "common/core/random.h"

#include <QPainter>

// Each stands on the origin and is about 50 units tall.
namespace quartet::fish {

struct CoralColours {
    QColor foot;
    QColor crown;
    /// Of its polyps, which shine at night.
    QColor light;
};

/// One of several kinds, by chance.
void paintCoral(QPainter& painter, const CoralColours& colours, Random& random);
void paintSeaGrass(QPainter& painter, const CoralColours& colours, Random& random);
void paintKelp(QPainter& painter, double height, const QBrush& brush, Random& random);
void paintBoulder(QPainter& painter, double radius, const QColor& top, const QColor& foot,
                  Random& random);

} // namespace quartet::fish
