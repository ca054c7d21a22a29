#pragma once

#include "common/ui/graphics/painting.h"
#include "games/fish/ui/tutorial.h"

namespace quartet::fish {

/// Shows a caption over the sea bed or, if the family is there when it appears, at the surface.
class CaptionCard {
public:
    /// In the widget's own coordinates.
    void paint(QPainter& painter, const Caption& caption, const QRect& area,
               const QList<QRectF>& family);

private:
    /// By its texts, the room for it, the font and the pixel ratio.
    Cached<std::tuple<QString, int, QFont, double>, QPixmap> card_;
    /// By the title.
    Cached<QString, bool> isAtTop_;
};

} // namespace quartet::fish
