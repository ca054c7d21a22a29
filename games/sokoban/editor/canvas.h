#pragma once

#include "games/sokoban/editor/sheet.h"

namespace quartet {
class KeyMap;
}

namespace quartet::sokoban::editor {

/// A sheet to draw on. Mouse and keyboard share one cursor.
class Canvas : public Sheet {
    Q_OBJECT

public:
    Canvas(Document& document, const KeyMap& keys);

    void setTool(Tool tool);
    Cell cursorCell() const { return cursor_; }
    /// Moves the cursor to the nearest cell on the board, and scrolls there.
    void goTo(Cell cell);
    void zoomAtCursor(double factor);

signals:
    void cursorMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        Qt::MouseButton button;
        QPointF position;
        Cell cell;
    };

    void setCursorCell(Cell cell);
    void repaintCursor();
    void paintAtCursor(Tool tool);
    void dragTo(Drag& drag, QPointF position);
    std::optional<Cell> destinationFor(int key) const;
    void endStroke();
    void describeCursor();

    Document& document_;
    const KeyMap& keys_;
    Tool tool_ = Tool::Wall;
    Cell cursor_;
    std::optional<Drag> drag_;
};

} // namespace quartet::sokoban::editor
