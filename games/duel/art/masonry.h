#pragma once

#include "common/core/random.h"
#include "common/ui/theme/theme.h"
#include "games/shared/snakes/serpent_painter.h"

// What the arena is built from. Each piece fills a cell one unit wide, centred on the origin.
namespace quartet::duel {

struct Masonry {
    /// The floor's two tones of sandstone, and what lies between them.
    QColor paleFlag;
    QColor darkFlag;
    QColor joint;
    QColor inlay;
    /// The walls are cooler and far from the floor in lightness, so as to read in greyscale.
    QColor block;
    QColor mortar;
    QColor moss;

    static Masonry of(const Theme& theme);

    void paintFlagstone(QPainter& painter, bool isPale, Random& random) const;
    void paintBlock(QPainter& painter, Random& random) const;
};

void paintBrazier(QPainter& painter);
void paintPennant(QPainter& painter, const SerpentColours& colours);

} // namespace quartet::duel
