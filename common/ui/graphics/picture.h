#pragma once

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"

namespace quartet {

/// Paints every pixel of `size` with a game's own art, in device pixels.
using PaintPicture = std::function<void(QPainter& painter, QSize size, const Theme& theme)>;

/// A still picture with round corners, painted anew only for another size or theme.
class Picture {
public:
    explicit Picture(PaintPicture paint) : paint_(std::move(paint)) {}

    bool isNull() const { return !paint_; }
    void paint(QPainter& painter, const QRect& rect, const Theme& theme);

private:
    PaintPicture paint_;
    Cached<std::pair<QSize, bool>, QPixmap> pixmap_;
};

} // namespace quartet
