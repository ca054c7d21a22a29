#include "games/sokoban/editor/document.h"

#include <cstdlib>
#include <utility>

namespace quartet::sokoban::editor {
namespace {

/// Remembers only the squares that changed, so that a long history of a large board stays small.
class Stroke : public QUndoCommand {
public:
    Stroke(Draft& draft, const Draft& before) : draft_(draft) {
        draft.size().forEachCell([&](Cell cell) {
            if (draft.at(cell) != before.at(cell)) {
                changes_.push_back({cell, before.at(cell), draft.at(cell)});
            }
        });
    }

    void undo() override { apply(&Change::before); }
    void redo() override { apply(&Change::after); }

private:
    struct Change {
        Cell cell;
        Square before;
        Square after;
    };

    void apply(Square Change::* side) {
        for (const Change& change : changes_) {
            draft_.set(change.cell, change.*side);
        }
    }

    Draft& draft_;
    std::vector<Change> changes_;
};

class Replacement : public QUndoCommand {
public:
    Replacement(Draft& draft, Draft other) : draft_(draft), other_(std::move(other)) {}

    void undo() override { std::swap(draft_, other_); }
    void redo() override { std::swap(draft_, other_); }

private:
    Draft& draft_;
    Draft other_;
};

/// The squares from one cell to another, each sharing a side with the one before.
std::vector<Cell> lineBetween(Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    std::vector line{from};
    for (Cell cell = from; cell != to; line.push_back(cell)) {
        // Whichever border the straight line between the two centres crosses next.
        if ((2 * std::abs(cell.x - from.x) + 1) * down <
            (2 * std::abs(cell.y - from.y) + 1) * across) {
            cell.x += to.x > from.x ? 1 : -1;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
        }
    }
    return line;
}

} // namespace

Document::Document(Draft draft) : draft_(std::move(draft)), survey_(Survey::of(draft_)) {}

void Document::paint(Cell from, Cell to, Tool tool) {
    Draft next = draft_;
    if (tool != Tool::Keeper) {
        for (const Cell cell : lineBetween(from, to)) {
            if (next.size().contains(cell)) {
                next.paint(cell, tool);
            }
        }
    } else if (next.size().contains(to)) {
        // A keeper is carried, and leaves what they pass over as it was.
        next = beforeStroke_.value_or(draft_);
        next.paint(to, tool);
    }
    if (next != draft_) {
        if (!beforeStroke_) {
            beforeStroke_ = draft_;
        }
        draft_ = std::move(next);
        noteChange();
    }
}

void Document::endStroke() {
    if (const std::optional<Draft> before = std::exchange(beforeStroke_, {})) {
        if (*before != draft_) {
            history_.push(new Stroke(draft_, *before));
        } else {
            noteChange(); // What can be undone and redone is again as it was.
        }
    }
}

void Document::replace(Draft draft) {
    endStroke();
    if (draft != draft_) {
        history_.push(new Replacement(draft_, std::move(draft)));
        noteChange();
    }
}

void Document::undo() {
    endStroke();
    history_.undo();
    noteChange();
}

void Document::redo() {
    endStroke();
    history_.redo();
    noteChange();
}

void Document::noteChange() {
    survey_ = Survey::of(draft_);
    emit changed();
}

} // namespace quartet::sokoban::editor
