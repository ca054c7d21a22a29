#pragma once

#include "common/ui/theme/theme.h"

#include <QPainter>

#include <functional>

namespace quartet {

struct PodiumEntry {
    /// From 1 to 3. Entries may share one.
    int place = 1;
    QString name;
    QString figure;
    std::function<void(QPainter& painter, const QRectF& square)> paintFace;
};

/// Three blocks that fill `area`, which should be a little taller than wide. The entries come best
/// first, and blocks without one are left grey.
void paintPodium(QPainter& painter, const QRectF& area, const QList<PodiumEntry>& entries,
                 const Theme& theme);

} // namespace quartet
