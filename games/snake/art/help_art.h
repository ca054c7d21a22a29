#pragma once

#include "common/ui/theme/theme.h"
#include "games/snake/rules/level.h"

#include <QPainter>

/// The pictures of Snake's rules and modes. Each paints every pixel of `size`, in device pixels.
namespace quartet::snake::helpArt {

void paintMeal(QPainter& painter, QSize size, const Theme& theme);
void paintHedge(QPainter& painter, QSize size, const Theme& theme);
void paintWrap(QPainter& painter, QSize size, const Theme& theme);
void paintCollision(QPainter& painter, QSize size, const Theme& theme);
void paintFeast(QPainter& painter, QSize size, const Theme& theme);
void paintCampaign(QPainter& painter, QSize size, const Theme& theme);
void paintParty(QPainter& painter, QSize size, const Theme& theme);
/// The whole board, as it starts.
void paintLevel(QPainter& painter, QSize size, const Level& level, const Theme& theme);
void paintAutopilot(QPainter& painter, QSize size, const Theme& theme);

} // namespace quartet::snake::helpArt
