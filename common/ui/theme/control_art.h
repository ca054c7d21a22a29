#pragma once

#include "common/ui/theme/theme.h"

#include <QStyleOption>

/// How the style paints each kind of control.
namespace quartet::controlArt {

inline constexpr int cellMargin = 3 * Theme::spacing / 2;
inline constexpr int iconSide = 20;
inline constexpr QSize switchSize(36, 20);

void paintButtonPanel(QPainter& painter, const QStyleOption& option, bool isPrimary, bool flat);
/// Flat at rest. A switch that is on wears the accent.
void paintToolPanel(QPainter& painter, const QStyleOption& option, const QWidget* widget);
void paintButtonLabel(QPainter& painter, const QStyleOptionButton& button, const QWidget* widget);
void paintMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item);
void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item);
void paintHeader(QPainter& painter, const QStyleOptionHeader& header);
void paintViewItem(QPainter& painter, const QStyleOptionViewItem& item);
/// `pointing` is 1 for down and -1 for up.
void paintChevron(QPainter& painter, const QRectF& rect, double pointing, const QColor& colour);
/// The ground of a line edit, spin box or combo box.
void paintField(QPainter& painter, const QStyleOption& option);
void paintSwitch(QPainter& painter, const QStyleOption& option);
/// A bar of which `share` is filled with the accent.
void paintTrack(QPainter& painter, const QStyleOption& option, const QRectF& track, double share);
void paintSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle);

} // namespace quartet::controlArt
