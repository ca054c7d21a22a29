#pragma once

#include "common/ui/graphics/painting.h"
#include "games/sokoban/editor/document.h"
#include "games/sokoban/editor/tiles.h"

#include <QAbstractScrollArea>

namespace quartet::sokoban::editor {

/// Shows a draft, whole or zoomed in and scrolling. It lays out and scrolls in device pixels, so
/// that tiles are copied unscaled at any pixel ratio.
class Sheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Sheet(const Document& document);

    /// In the viewport's coordinates. The cell may be off the board.
    Cell cellAt(QPointF position) const;
    QRectF rectOf(Cell cell) const;

    bool canZoomIn() const;
    bool isZoomedIn() const;
    /// Keeps `anchor` where it is. Zooming out stops when the whole draft shows.
    void zoomBy(double factor, QPointF anchor);
    void zoomToFit();
    /// Scrolls no further than it takes to show a cell and its neighbours.
    void reveal(Cell cell);

signals:
    void zoomChanged();

protected:
    void panBy(QPointF distance);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followDocument();
    void updateScrollRanges();
    int toDevice(int length) const;
    int fittingSide() const;
    GridLayout gridLayout() const;

    const Document& document_;
    GridSize size_;
    std::vector<Tile> tiles_;
    /// A square's side, unless the draft is small enough to be shown larger than that.
    int zoomedSide_ = 0;
    /// The side and darkness that the sprites were painted for.
    std::pair<int, bool> spriteKey_;
    std::optional<TileSprites> sprites_;
};

} // namespace quartet::sokoban::editor
