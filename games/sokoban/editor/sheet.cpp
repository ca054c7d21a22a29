#include "games/sokoban/editor/sheet.h"

#include <QPaintEvent>
#include <QScrollBar>
#include <QtMath>

#include <cmath>

namespace quartet::sokoban::editor {
namespace {

constexpr int margin = 2 * Theme::spacing;
constexpr int largestSide = 96;

} // namespace

Sheet::Sheet(const Document& document) : document_(document) {
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&document, &Document::changed, this, &Sheet::followDocument);
    followDocument();
}

/// One square can change the look of many, as when it closes a room, so every tile is compared.
void Sheet::followDocument() {
    const std::vector<Tile> before =
        std::exchange(tiles_, tilesOf(document_.draft(), document_.survey()));
    if (std::exchange(size_, document_.draft().size()) != size_) {
        updateScrollRanges();
        return;
    }
    QRect changed;
    size_.forEachCell([&](Cell cell) {
        if (tiles_[size_.indexOf(cell)] != before[size_.indexOf(cell)]) {
            changed |= QRect(cell.x, cell.y, 1, 1);
        }
    });
    if (!changed.isEmpty()) {
        const QRectF area =
            rectOf({changed.left(), changed.top()}) | rectOf({changed.right(), changed.bottom()});
        viewport()->update(area.toAlignedRect() + (QMargins() + 1));
    }
}

int Sheet::toDevice(int length) const {
    return qRound(length * devicePixelRatioF());
}

int Sheet::fittingSide() const {
    const QSize room = maximumViewportSize().shrunkBy(QMargins() + margin) * devicePixelRatioF();
    return GridLayout::fit(size_, {{}, room}, 0, toDevice(scaledByFont(largestSide))).cell;
}

GridLayout Sheet::gridLayout() const {
    const int side = std::max(zoomedSide_, fittingSide());
    const auto start = [&](const QScrollBar* bar, int room, int squares) {
        return bar->maximum() > 0 ? toDevice(margin) - bar->value()
                                  : (toDevice(room) - squares * side) / 2;
    };
    return {{start(horizontalScrollBar(), viewport()->width(), size_.width),
             start(verticalScrollBar(), viewport()->height(), size_.height)},
            side,
            size_};
}

void Sheet::updateScrollRanges() {
    const int side = gridLayout().cell;
    const auto update = [&](QScrollBar* bar, int room, int squares) {
        const int overflow = squares * side + toDevice(2 * margin - room);
        bar->setRange(0, isZoomedIn() ? std::max(0, overflow) : 0);
        bar->setPageStep(toDevice(room));
        bar->setSingleStep(toDevice(3 * Theme::spacing));
    };
    update(horizontalScrollBar(), viewport()->width(), size_.width);
    update(verticalScrollBar(), viewport()->height(), size_.height);
    viewport()->update();
    emit zoomChanged();
}

Cell Sheet::cellAt(QPointF position) const {
    return gridLayout().cellAt(position * devicePixelRatioF());
}

QRectF Sheet::rectOf(Cell cell) const {
    const QRectF rect = gridLayout().rectOf(cell);
    return {rect.topLeft() / devicePixelRatioF(), rect.size() / devicePixelRatioF()};
}

bool Sheet::canZoomIn() const {
    return gridLayout().cell < toDevice(largestSide);
}

bool Sheet::isZoomedIn() const {
    return zoomedSide_ > fittingSide();
}

void Sheet::zoomBy(double factor, QPointF anchor) {
    const GridLayout before = gridLayout();
    const double wanted = before.cell * factor;
    // Rounding outwards lets even the smallest squares grow.
    const int side = std::min(factor > 1 ? qCeil(wanted) : qFloor(wanted), toDevice(largestSide));
    zoomedSide_ = side > fittingSide() ? side : 0;
    updateScrollRanges();

    const GridLayout after = gridLayout();
    const QPointF squares = (anchor * devicePixelRatioF() - before.origin) / before.cell;
    panBy(anchor - (squares * after.cell + after.origin) / devicePixelRatioF());
}

void Sheet::zoomToFit() {
    zoomedSide_ = 0;
    updateScrollRanges();
}

void Sheet::reveal(Cell cell) {
    const QRectF wanted = rectOf({cell.x - 1, cell.y - 1}) | rectOf({cell.x + 1, cell.y + 1});
    const QRectF shown = viewport()->rect();
    const auto shortfall = [](double atStart, double atEnd) {
        return std::max(0.0, atStart) + std::min(0.0, atEnd);
    };
    panBy({shortfall(shown.left() - wanted.left(), shown.right() - wanted.right()),
           shortfall(shown.top() - wanted.top(), shown.bottom() - wanted.bottom())});
}

void Sheet::panBy(QPointF distance) {
    const QPoint pixels = (distance * devicePixelRatioF()).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void Sheet::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::of(palette());
    const GridLayout grid = gridLayout();
    if (const std::pair key(grid.cell, theme.isDark);
        std::exchange(spriteKey_, key) != key || !sprites_) {
        sprites_.emplace(grid.cell, theme);
    }
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.window);
    useDevicePixels(painter, viewport()->size());
    painter.fillRect(grid.rect() + (QMargins() + 1), theme.line);

    const QRectF dirty = event->rect() + (QMargins() + 1);
    const QRectF area(dirty.topLeft() * devicePixelRatioF(), dirty.size() * devicePixelRatioF());
    grid.forEachCellIn(area.toAlignedRect(), [&](Cell cell) {
        painter.drawPixmap(grid.rectOf(cell).topLeft(), sprites_->of(tiles_[size_.indexOf(cell)]));
    });
}

void Sheet::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollRanges();
}

void Sheet::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        zoomBy(std::pow(1.25, notches), event->position());
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

} // namespace quartet::sokoban::editor
