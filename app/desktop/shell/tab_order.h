#pragma once

#include <QWidget>

namespace quartet {

/// Moves the focus on to the next control in `root`, or back, in the order of its layouts.
/// Qt's own order is that of creation, and skips whatever comes before a page's focus proxy.
/// Returns false if the focus is not on one of them.
bool tabThrough(QWidget& root, bool next);

} // namespace quartet
