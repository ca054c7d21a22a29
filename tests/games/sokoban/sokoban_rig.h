#pragma once

#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/play/view.h"
#include "tests/support/window_rig.h"

#include <QApplication>
#include <QClipboard>

namespace quartet::testing {

inline const sokoban::Game& gameIn(WindowRig& rig) {
    return rig.get<sokoban::View>().game();
}

inline void playBoard(WindowRig& rig, const std::string& text) {
    rig.play(sokoban::setupFor(sokoban::Board::fromText(text), Difficulty::Medium));
}

inline void pressAll(WindowRig& rig, const std::vector<Direction>& moves) {
    for (const Direction move : moves) {
        rig.press(move);
    }
}

inline void paste(WindowRig& rig, const QString& text) {
    QApplication::clipboard()->setText(text);
    rig.press(Qt::Key_V, Qt::ControlModifier);
}

} // namespace quartet::testing
