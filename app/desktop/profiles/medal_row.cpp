#include "app/desktop/profiles/medal_row.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/medals/medal_art.h"
#include "common/ui/theme/theme.h"

#include <QMouseEvent>

namespace quartet {

void MedalRow::setShelf(MedalShelf shelf) {
    shelf_ = std::move(shelf);
    setCursor(shelf_.entries.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

QSize MedalRow::sizeHint() const {
    return {0, std::min(scaledByFont(6 * Theme::spacing), window()->height() / 16)};
}

void MedalRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QSize room = useDevicePixels(painter, size());
    const int count = static_cast<int>(shelf_.entries.size());
    const int side = std::min(room.height(), room.width() / std::max(1, count));
    QPoint corner(room.width() - count * side, (room.height() - side) / 2);
    for (const MedalShelf::Entry& entry : std::as_const(shelf_.entries)) {
        if (side > 0) {
            painter.drawPixmap(corner, paintMedal(entry.medal, entry.progress.isEarned(),
                                                  shelf_.accent, side, Theme::of(palette())));
        }
        corner.rx() += side;
    }
}

void MedalRow::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()) &&
        !shelf_.entries.isEmpty()) {
        emit clicked();
    }
}

} // namespace quartet
