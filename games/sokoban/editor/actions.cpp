#include "games/sokoban/editor/actions.h"

namespace quartet::sokoban::editor {

Actions::Actions() {
    back.setShortcut(Qt::Key_Escape);
    check.setShortcut(Qt::Key_C);
    testPlay.setShortcut(Qt::Key_F5);
    resumeEditing.setShortcut(Qt::Key_F5);
    save.setShortcut(Qt::CTRL | Qt::Key_S);
    saveAs.setShortcuts({Qt::Key_F12, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    undo.setShortcut(Qt::CTRL | Qt::Key_Z);
    redo.setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    copy.setShortcut(Qt::CTRL | Qt::Key_C);
    paste.setShortcut(Qt::CTRL | Qt::Key_V);
    resize.setShortcut(Qt::Key_S);
    trim.setShortcut(Qt::Key_T);
    rotate.setShortcut(Qt::Key_R);
    mirror.setShortcut(Qt::Key_M);
    flip.setShortcut(Qt::Key_F);
    zoomIn.setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    zoomOut.setShortcut(Qt::CTRL | Qt::Key_Minus);
    zoomToFit.setShortcut(Qt::CTRL | Qt::Key_0);
    shift[0].setShortcut(Qt::CTRL | Qt::Key_Up);
    shift[1].setShortcut(Qt::CTRL | Qt::Key_Right);
    shift[2].setShortcut(Qt::CTRL | Qt::Key_Down);
    shift[3].setShortcut(Qt::CTRL | Qt::Key_Left);
    for (QAction* once : {&back, &check, &testPlay, &resumeEditing, &save}) {
        once->setAutoRepeat(false);
    }
}

void Actions::retranslate() {
    back.setText(tr("Back"));
    check.setToolTip(tr("Find out whether the level can be solved, and how hard it is"));
    testPlay.setText(tr("Test-play"));
    resumeEditing.setText(tr("Back to editing"));
    save.setText(tr("Save"));
    saveAs.setText(tr("Save as…"));
    undo.setText(tr("Undo"));
    redo.setText(tr("Redo"));
    copy.setText(tr("Copy"));
    copy.setToolTip(tr("Copy the board as text"));
    paste.setText(tr("Paste"));
    paste.setToolTip(tr("Replace the board with the one on the clipboard"));
    resize.setText(tr("Resize…"));
    trim.setText(tr("Trim"));
    trim.setToolTip(tr("Remove the empty margins"));
    rotate.setText(tr("Rotate"));
    rotate.setToolTip(tr("Rotate a quarter turn clockwise"));
    mirror.setText(tr("Mirror"));
    mirror.setToolTip(tr("Swap left and right"));
    flip.setText(tr("Flip"));
    flip.setToolTip(tr("Swap top and bottom"));
    zoomIn.setText(tr("Zoom in"));
    zoomOut.setText(tr("Zoom out"));
    zoomToFit.setText(tr("Show the whole board"));
    shift[0].setText(tr("Move the drawing up"));
    shift[1].setText(tr("Move the drawing right"));
    shift[2].setText(tr("Move the drawing down"));
    shift[3].setText(tr("Move the drawing left"));
}

QList<QAction*> Actions::editing() {
    QList all{&check, &testPlay, &save, &saveAs, &undo,   &redo, &copy,
              &paste, &resize,   &trim, &rotate, &mirror, &flip};
    for (QAction& action : shift) {
        all << &action;
    }
    return all << &zoomIn << &zoomOut << &zoomToFit;
}

} // namespace quartet::sokoban::editor
