#pragma once

#include <QWidget>

namespace quartet {

/// The controls in `root` that Tab stops at now, in the order of its layouts.
/// Qt's own order is that of creation, and skips whatever comes before a page's focus proxy.
QWidgetList tabOrder(QWidget& root);

} // namespace quartet
