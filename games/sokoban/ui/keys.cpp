#include "games/sokoban/ui/keys.h"

#include "common/ui/widgets/widget_helpers.h"

namespace quartet::sokoban {

KeyGroup Keys::game() {
    return {"play/sokoban",
            tr("Sokoban"),
            {{"sokoban/undo",
              tr("Undo"),
              {Qt::CTRL | Qt::Key_Z, Qt::Key_U, Qt::Key_Z, Qt::Key_Backspace}},
             {"sokoban/redo",
              tr("Redo"),
              {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::Key_Y}},
             {"sokoban/restart", tr("Restart the level"), {Qt::Key_R}},
             {"sokoban/hint", tr("Hint"), {Qt::Key_H}},
             {"sokoban/solve", tr("Solve"), {Qt::Key_G}},
             {"sokoban/undo-step", tr("Undo one step"), {Qt::Key_Comma}},
             {"sokoban/redo-step", tr("Redo one step"), {Qt::Key_Period}},
             {"sokoban/undo-push", tr("Undo one push"), {Qt::Key_PageUp}},
             {"sokoban/redo-push", tr("Redo one push"), {Qt::Key_PageDown}},
             {"sokoban/zoom-in", tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal}},
             {"sokoban/zoom-out", tr("Zoom out"), {Qt::Key_Minus}},
             {"sokoban/fit", tr("Fit the window"), {Qt::Key_0}},
             {"sokoban/dead-squares", tr("Mark dead squares"), {Qt::Key_X}},
             {"sokoban/warnings", tr("Warn of stuck crates")},
             {"sokoban/describe", tr("Describe the position"), {Qt::Key_I}},
             {"sokoban/reverse", tr("Reverse or forward play"), {Qt::Key_B}},
             {"sokoban/turn", tr("Turn the view"), {Qt::Key_T}},
             {"sokoban/mirror", tr("Mirror the view"), {Qt::Key_M}},
             {"sokoban/slower", tr("Slower moves"), {Qt::Key_BracketLeft}},
             {"sokoban/faster", tr("Faster moves"), {Qt::Key_BracketRight}},
             {"sokoban/solutions", tr("Solutions"), {Qt::Key_L}},
             {"sokoban/bookmark", tr("Save this position…"), {Qt::CTRL | Qt::Key_B}},
             {"sokoban/copy-moves", tr("Copy the moves"), {Qt::CTRL | Qt::Key_C}},
             {"sokoban/copy-board", tr("Copy the board"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
             {"sokoban/paste", tr("Paste moves or a board"), {Qt::CTRL | Qt::Key_V}},
             {"sokoban/edit", tr("Edit this level"), {Qt::CTRL | Qt::Key_E}},
             {"sokoban/skip", tr("Next level"), {Qt::Key_N}},
             {"sokoban/previous", tr("Previous level"), {Qt::SHIFT | Qt::Key_N}},
             {"sokoban/next-unsolved", tr("Next unsolved level"), {Qt::Key_J}},
             {"sokoban/favourite", tr("Favourite"), {Qt::Key_F}}}};
}

KeyGroup Keys::library() {
    return {"page/sokoban-library",
            tr("Sokoban’s library"),
            {{"sokoban/library/search", tr("Search"), {Qt::CTRL | Qt::Key_F}},
             {"sokoban/library/favourite", tr("Favourite"), {Qt::CTRL | Qt::Key_B}},
             {"sokoban/library/folder", tr("Open folder"), {Qt::CTRL | Qt::Key_D}},
             {"sokoban/library/paste", tr("Paste"), {Qt::CTRL | Qt::Key_V}},
             {"sokoban/library/new", tr("New level"), {Qt::CTRL | Qt::Key_E}}}};
}

/// A tool has a number, and then the symbols that its squares have in a level file.
KeyGroup Keys::editor() {
    return {
        "page/sokoban-editor",
        tr("Level editor"),
        {{"sokoban/editor/paint",
          tr("Paint at the cursor"),
          {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter}},
         {"sokoban/editor/erase", tr("Erase at the cursor"), {Qt::Key_Delete, Qt::Key_Backspace}},
         {"sokoban/editor/wall", tr("Wall"), {Qt::Key_1, Qt::Key_NumberSign}},
         {"sokoban/editor/floor", tr("Floor"), {Qt::Key_2, Qt::Key_Minus, Qt::Key_Underscore}},
         {"sokoban/editor/keeper", tr("Keeper"), {Qt::Key_3, Qt::Key_At, Qt::Key_Plus}},
         {"sokoban/editor/crate", tr("Crate"), {Qt::Key_4, Qt::Key_Dollar}},
         {"sokoban/editor/goal", tr("Goal"), {Qt::Key_5, Qt::Key_Period}},
         {"sokoban/editor/placed-crate", tr("On goal"), {Qt::Key_6, Qt::Key_Asterisk}},
         {"sokoban/editor/check", tr("Check"), {Qt::Key_C}},
         {"sokoban/editor/test-play", tr("Test-play"), {Qt::Key_F5}},
         {"sokoban/editor/save", tr("Save"), {Qt::CTRL | Qt::Key_S}},
         {"sokoban/editor/save-as",
          tr("Save as…"),
          {Qt::Key_F12, Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
         {"sokoban/editor/undo", tr("Undo"), {Qt::CTRL | Qt::Key_Z}},
         {"sokoban/editor/redo",
          tr("Redo"),
          {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
         {"sokoban/editor/copy", tr("Copy"), {Qt::CTRL | Qt::Key_C}},
         {"sokoban/editor/paste", tr("Paste"), {Qt::CTRL | Qt::Key_V}},
         {"sokoban/editor/resize", tr("Resize…"), {Qt::Key_S}},
         {"sokoban/editor/trim", tr("Trim"), {Qt::Key_T}},
         {"sokoban/editor/rotate", tr("Rotate"), {Qt::Key_R}},
         {"sokoban/editor/mirror", tr("Mirror"), {Qt::Key_M}},
         {"sokoban/editor/flip", tr("Flip"), {Qt::Key_F}},
         {"sokoban/editor/shift-up", tr("Move the drawing up"), {Qt::CTRL | Qt::Key_Up}},
         {"sokoban/editor/shift-right", tr("Move the drawing right"), {Qt::CTRL | Qt::Key_Right}},
         {"sokoban/editor/shift-down", tr("Move the drawing down"), {Qt::CTRL | Qt::Key_Down}},
         {"sokoban/editor/shift-left", tr("Move the drawing left"), {Qt::CTRL | Qt::Key_Left}},
         {"sokoban/editor/zoom-in",
          tr("Zoom in"),
          {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
         {"sokoban/editor/zoom-out", tr("Zoom out"), {Qt::CTRL | Qt::Key_Minus}},
         {"sokoban/editor/fit", tr("Show the whole board"), {Qt::CTRL | Qt::Key_0}}}};
}

QString Keys::nameOf(const QString& id) {
    for (const KeyGroup& group : groups()) {
        if (const auto found = std::ranges::find(group.actions, id, &KeyAction::id);
            found != group.actions.end()) {
            return found->name;
        }
    }
    throw std::logic_error("no action is called " + id.toStdString());
}

void Keys::bind(QAction& action, const QString& id, KeyMap& keys, QWidget& holder) {
    holder.addAction(&action);
    keys.bind(action, id);
    keepTranslated(&holder, [&action, id] { action.setText(nameOf(id)); });
}

} // namespace quartet::sokoban
