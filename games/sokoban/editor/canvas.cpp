#include "games/sokoban/editor/canvas.h"

#include "common/ui/input/key_map.h"
#include "common/ui/widgets/accessibility.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <algorithm>

namespace quartet::sokoban::editor {
namespace {

/// How far the cursor's frame stands out from its square, so that it shows around tiny ones too.
constexpr int cursorReach = 4;
constexpr int rowsPerPage = 10;

} // namespace

Canvas::Canvas(Document& document, const KeyMap& keys)
    : Sheet(document), document_(document), keys_(keys),
      cursor_{document.draft().size().width / 2, document.draft().size().height / 2} {
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
    connect(&document, &Document::changed, this, [this] { setCursorCell(cursor_); });
}

void Canvas::setTool(Tool tool) {
    document_.endStroke();
    tool_ = tool;
}

void Canvas::goTo(Cell cell) {
    setCursorCell(cell);
    reveal(cursor_);
}

void Canvas::zoomAtCursor(double factor) {
    zoomBy(factor, rectOf(cursor_).center());
    reveal(cursor_);
}

void Canvas::setCursorCell(Cell cell) {
    const GridSize size = document_.draft().size();
    const Cell onBoard{std::clamp(cell.x, 0, size.width - 1),
                       std::clamp(cell.y, 0, size.height - 1)};
    if (onBoard != cursor_) {
        repaintCursor();
        cursor_ = onBoard;
        repaintCursor();
        emit cursorMoved();
    }
}

void Canvas::repaintCursor() {
    // A little more, since at fractional pixel ratios the edge of the area is rounded.
    viewport()->update(rectOf(cursor_).toAlignedRect() + (QMargins() + cursorReach + 2));
}

void Canvas::paintEvent(QPaintEvent* event) {
    Sheet::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(hasFocus() ? 1 : 0.45);
    // Light between dark shows on stone, floor and bare paper in either theme.
    const QRectF frame = rectOf(cursor_) + (QMarginsF() + cursorReach);
    strokeRounded(painter, frame, 7, QPen(QColor(20, 12, 6), 5));
    strokeRounded(painter, frame - (QMarginsF() + 1), 6, QPen(Qt::white, 3));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    endStroke();
    dragTo(drag_.emplace(Drag{event->button(), event->position(), cellAt(event->position())}),
           event->position());
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    if (document_.draft().size().contains(cell)) {
        setCursorCell(cell);
    }
    if (drag_ && (drag_->button == Qt::MiddleButton || drag_->cell != cell)) {
        dragTo(*drag_, event->position());
    }
}

void Canvas::dragTo(Drag& drag, QPointF position) {
    const Cell cell = cellAt(position);
    if (drag.button == Qt::MiddleButton) {
        panBy(position - drag.position);
    } else if (drag.button == Qt::LeftButton || drag.button == Qt::RightButton) {
        document_.paint(drag.cell, cell, drag.button == Qt::LeftButton ? tool_ : Tool::Floor);
        setCursorCell(cell);
        if (!viewport()->rect().contains(position.toPoint())) {
            reveal(cursor_); // What is painted beyond the edge must not go unseen.
        }
    }
    drag.position = position;
    drag.cell = cell;
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && drag_->button == event->button()) {
        endStroke();
    }
}

std::optional<Cell> Canvas::destinationFor(int key) const {
    switch (key) {
    case Qt::Key_Up:
        return cursor_ + Direction::Up;
    case Qt::Key_Right:
        return cursor_ + Direction::Right;
    case Qt::Key_Down:
        return cursor_ + Direction::Down;
    case Qt::Key_Left:
        return cursor_ + Direction::Left;
    case Qt::Key_Home:
        return Cell{0, cursor_.y};
    case Qt::Key_End:
        return Cell{document_.draft().size().width - 1, cursor_.y};
    case Qt::Key_PageUp:
        return Cell{cursor_.x, cursor_.y - rowsPerPage};
    case Qt::Key_PageDown:
        return Cell{cursor_.x, cursor_.y + rowsPerPage};
    default:
        return std::nullopt;
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (keys_.matches("sokoban/editor/paint", *event)) {
        paintAtCursor(tool_);
    } else if (keys_.matches("sokoban/editor/erase", *event)) {
        paintAtCursor(Tool::Floor);
    } else if (const std::optional<Cell> destination = destinationFor(event->key())) {
        const Cell from = cursor_;
        goTo(*destination);
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            document_.paint(from, cursor_, tool_);
        } else {
            endStroke();
        }
    } else {
        event->ignore();
        return;
    }
    describeCursor();
}

void Canvas::describeCursor() {
    const Square square = document_.draft().at(cursor_);
    // In the order of the enumerators.
    const QStringList pieces =
        square.isGoal
            ? QStringList{tr("goal"), tr("wall"), tr("crate on a goal"), tr("keeper on a goal")}
            : QStringList{tr("floor"), tr("wall"), tr("crate"), tr("keeper")};
    tellScreenReader(this, tr("Column %1, row %2: %3")
                               .arg(cursor_.x + 1)
                               .arg(cursor_.y + 1)
                               .arg(pieces.at(static_cast<int>(square.piece))));
}

void Canvas::paintAtCursor(Tool tool) {
    endStroke();
    document_.paint(cursor_, cursor_, tool);
    endStroke();
    reveal(cursor_);
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift && !drag_) {
        endStroke();
    }
    event->ignore();
}

void Canvas::focusInEvent(QFocusEvent* /*event*/) {
    repaintCursor();
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    endStroke();
    repaintCursor();
}

void Canvas::endStroke() {
    drag_.reset();
    document_.endStroke();
}

} // namespace quartet::sokoban::editor
