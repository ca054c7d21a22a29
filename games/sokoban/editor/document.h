#pragma once

#include "games/sokoban/editor/survey.h"

#include <QUndoStack>

#include <optional>

namespace quartet::sokoban::editor {

/// The draft that is open, with its history and its problems. Every change goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Draft draft);

    const Draft& draft() const { return draft_; }
    const Survey& survey() const { return survey_; }

    /// Paints a line that leaves no gap. Lines join into one step of history until endStroke().
    void paint(Cell from, Cell to, Tool tool);
    void endStroke();
    /// One step of history, unless it changes nothing.
    void replace(Draft draft);

    bool canUndo() const { return beforeStroke_.has_value() || history_.canUndo(); }
    bool canRedo() const { return !beforeStroke_ && history_.canRedo(); }
    void undo();
    void redo();

signals:
    void changed();

private:
    void noteChange();

    Draft draft_;
    Survey survey_;
    std::optional<Draft> beforeStroke_;
    QUndoStack history_;
};

} // namespace quartet::sokoban::editor
