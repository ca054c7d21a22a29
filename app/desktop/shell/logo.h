#pragma once

#include <QIcon>

namespace quartet {

/// Four shapes in four colours.
QIcon logoIcon();

} // namespace quartet
