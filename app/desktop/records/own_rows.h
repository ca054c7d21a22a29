#pragma once

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"

#include <QGuiApplication>

namespace quartet {

/// What a model answers for a row of the player who is signed in: bold, on a warm ground.
inline QVariant ownRowData(int role) {
    switch (role) {
    case Qt::FontRole:
        return fontFor(TextStyle::Strong);
    case Qt::BackgroundRole: {
        const Theme theme = Theme::of(QGuiApplication::palette());
        return QBrush(theme.isDark ? mix(theme.card, 0xFF8A50, 0.1)
                                   : mix(theme.card, theme.gold, 0.12));
    }
    case Qt::AccessibleDescriptionRole:
        return QCoreApplication::translate("OwnRows", "Yours");
    default:
        return {};
    }
}

} // namespace quartet
