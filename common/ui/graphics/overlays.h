#pragma once

#include "common/platform/hardware.h"
#include "common/ui/theme/theme.h"

#include <QPainter>
#include <QStringList>

#include <optional>

namespace quartet {

/// Key caps or a pad's button, and what pressing them does. Any part may be empty.
struct KeyHint {
    QStringList caps;
    QString meaning{};
    std::optional<media::PadButton> button{};

    bool operator==(const KeyHint&) const = default;
};

/// One line of text over a row of keys.
struct Hint {
    QString headline;
    QList<KeyHint> keys{};
};

/// What is laid over a board. `pieces` are the parts of `area` that should stay uncovered.
namespace overlays {

/// The rectangle of `size` that covers least of the pieces, near the middle if there is a choice.
QRectF clearSpot(QSizeF size, const QRectF& area, const QList<QRectF>& pieces);

void paintCard(QPainter& painter, const QRectF& card, double radius, const Theme& theme);
/// A bar that is filled to a `share` from 0 to 1.
void paintProgress(QPainter& painter, QRectF bar, double share, const QColor& colour,
                   const Theme& theme);
void paintCap(QPainter& painter, const QString& label, const QRectF& rect, const Theme& theme);

QSizeF keysSize(const QList<KeyHint>& keys);
void paintKeys(QPainter& painter, const QList<KeyHint>& keys, QPointF corner, const Theme& theme);

QSizeF hintSize(const Hint& hint);
void paintHint(QPainter& painter, const Hint& hint, const QRectF& card, const Theme& theme);

/// `age` is how much of the number's time has passed, from 0 to 1.
void paintCountdown(QPainter& painter, int number, double age, const QRectF& area,
                    const QList<QRectF>& pieces, const Theme& theme);

} // namespace overlays
} // namespace quartet
