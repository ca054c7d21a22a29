#pragma once

#include "common/core/grid.h"

#include <QKeyCombination>

/// Works any page, dialog or menu with four directions and one button.
namespace quartet::focusWalk {

/// Moves within the control that has the focus, or else on to the nearest one that way.
void go(Direction direction);
/// Moves on to the nearest control that way, whatever has the focus.
void leave(Direction direction);
/// Presses, ticks or opens what has the focus.
void choose();
/// Sends a key to the menu that is open, or else to what has the focus.
void type(QKeyCombination key);

} // namespace quartet::focusWalk
