#pragma once

#include "common/platform/hardware.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace quartet {

/// For a sentence, such as "the bottom button".
QString padButtonName(media::PadButton button);

/// How many times as wide as it is high the button's symbol is.
double padSymbolAspect(media::PadButton button);

/// Makers label the face buttons differently, so each is shown by its place among the four.
/// Any direction stands for the whole D-pad.
void paintPadSymbol(QPainter& painter, media::PadButton button, const QRectF& rect,
                    const QColor& ink);

} // namespace quartet
