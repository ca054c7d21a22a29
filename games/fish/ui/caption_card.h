#pragma once

#include "common/ui/graphics/painting.h"
#include "games/fish/ui/tutorial.h"

namespace quartet::fish {

/// Shows a caption over the sea bed, where it hides no play.
class CaptionCard {
public:
    /// In the widget's own coordinates.
    void paint(QPainter& painter, const Caption& caption, const QRect& area);

private:
    /// By its texts, the room for it, the font and the pixel ratio.
    Cached<std::tuple<QString, int, QFont, double>, QPixmap> card_;
};

} // namespace quartet::fish
