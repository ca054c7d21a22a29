#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/art/swimmer.h"
#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// `pose` says where it is in this frame. While it is only announced, it is a shadow.
void paintHazard(Canvas& canvas, const Hazard& hazard, const Pose& pose, double opacity);

/// The signs that go over everything else: that it is coming, or about to strike at `prey`.
void paintWarning(Canvas& canvas, const Hazard& hazard, Point place, Point prey);

/// A small picture that fits in `rect`.
void paintPortrait(QPainter& painter, HazardKind kind, const QRectF& rect);

} // namespace quartet::fish
