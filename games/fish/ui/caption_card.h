#pragma once

#include "common/ui/graphics/painting.h"
#include "games/fish/ui/tutorial.h"

// Both paint in the widget's own coordinates.
namespace quartet::fish {

/// A caption's words on a dark card, which is only laid out again when they change.
class TextCard {
public:
    /// To be called before paint(). Returns the card's size, which is at most `room` wide.
    QSize prepare(const QPainter& painter, const Caption& caption, int room);
    /// Whoever of the family swims behind it can still be seen.
    void paint(QPainter& painter, QPoint corner, double opacity, const QList<QRectF>& family) const;

private:
    /// By its texts, the room for it, the font and the pixel ratio.
    Cached<std::tuple<QString, int, QFont, double>, QPixmap> cache_;
    QPixmap card_;
};

/// Shows a caption over the sea bed or, if the family is there when it appears, at the surface.
class CaptionCard {
public:
    void paint(QPainter& painter, const Caption& caption, const QRect& area,
               const QList<QRectF>& family);

private:
    TextCard card_;
    /// By the title.
    Cached<QString, bool> isAtTop_;
};

} // namespace quartet::fish
