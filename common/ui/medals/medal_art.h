#pragma once

#include "common/ui/medals/medal.h"

namespace quartet {

struct Theme;

/// A square of `side` device pixels. One that is earned hangs from a ribbon in its metal; one that
/// is not is a dashed outline around a faint emblem.
QPixmap paintMedal(const Medal& medal, bool isEarned, const QColor& accent, int side,
                   const Theme& theme);

} // namespace quartet
