#pragma once

#include <QPainter>

/// The animals that a profile can choose from. Their numbers are stored, so new ones go last.
namespace quartet::avatars {

inline constexpr int count = 12;

/// Fills the square `rect` with a disc. Both take any number, and count round.
void paint(QPainter& painter, int avatar, const QRectF& rect);
QString nameOf(int avatar);

} // namespace quartet::avatars
