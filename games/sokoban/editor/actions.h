#pragma once

#include <QAction>
#include <QCoreApplication>

#include <array>

namespace quartet {
class KeyMap;
}

namespace quartet::sokoban::editor {

/// The editor's commands with their names and keys. What they do is up to the page.
struct Actions {
    Actions(KeyMap& keys, QWidget& page);

    /// In the order of the menu. All of them rest during a trial, whose keys are its own.
    QList<QAction*> editing();

    QAction back;
    QAction check;
    QAction testPlay;
    QAction resumeEditing;
    QAction save;
    QAction saveAs;
    QAction undo;
    QAction redo;
    QAction copy;
    QAction paste;
    QAction resize;
    QAction trim;
    QAction rotate;
    QAction mirror;
    QAction flip;
    QAction zoomIn;
    QAction zoomOut;
    QAction zoomToFit;
    /// In the order of Direction.
    std::array<QAction, 4> shift;

    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::editor::Actions)

    void retranslate();
};

} // namespace quartet::sokoban::editor
