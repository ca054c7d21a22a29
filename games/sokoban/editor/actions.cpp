#include "games/sokoban/editor/actions.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/ui/keys.h"

namespace quartet::sokoban::editor {

Actions::Actions(KeyMap& keys, QWidget& page) {
    const QList<std::pair<QAction*, QString>> names{{&check, "check"},
                                                    {&testPlay, "test-play"},
                                                    {&save, "save"},
                                                    {&saveAs, "save-as"},
                                                    {&undo, "undo"},
                                                    {&redo, "redo"},
                                                    {&copy, "copy"},
                                                    {&paste, "paste"},
                                                    {&resize, "resize"},
                                                    {&trim, "trim"},
                                                    {&rotate, "rotate"},
                                                    {&mirror, "mirror"},
                                                    {&flip, "flip"},
                                                    {&zoomIn, "zoom-in"},
                                                    {&zoomOut, "zoom-out"},
                                                    {&zoomToFit, "fit"},
                                                    {&shift.at(0), "shift-up"},
                                                    {&shift.at(1), "shift-right"},
                                                    {&shift.at(2), "shift-down"},
                                                    {&shift.at(3), "shift-left"}};
    for (const auto& [action, name] : names) {
        Keys::bind(*action, "sokoban/editor/" + name, keys, page);
    }
    keys.bind(back, "page/back");
    keys.bind(resumeEditing, "sokoban/editor/test-play");
    page.addActions({&back, &resumeEditing});
    for (QAction* once : {&back, &check, &testPlay, &resumeEditing, &save}) {
        once->setAutoRepeat(false);
    }
    keepTranslated(&page, [this] { retranslate(); });
}

void Actions::retranslate() {
    back.setText(tr("Back"));
    check.setToolTip(tr("Find out whether the level can be solved, and how hard it is"));
    resumeEditing.setText(tr("Back to editing"));
    copy.setToolTip(tr("Copy the board as text"));
    paste.setToolTip(tr("Replace the board with the one on the clipboard"));
    trim.setToolTip(tr("Remove the empty margins"));
    rotate.setToolTip(tr("Rotate a quarter turn clockwise"));
    mirror.setToolTip(tr("Swap left and right"));
    flip.setToolTip(tr("Swap top and bottom"));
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
