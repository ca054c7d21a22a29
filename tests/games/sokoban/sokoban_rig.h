#pragma once

#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/play/view.h"
#include "tests/support/window_rig.h"

#include <QApplication>
#include <QClipboard>
#include <QTableView>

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

/// A line for each row of the list of solutions, which must be open.
inline QStringList listedLines(WindowRig& rig) {
    const auto& table = rig.get<QTableView>();
    QStringList rows = cellsIn(table, 1);
    for (int column = 2; column < table.model()->columnCount(); ++column) {
        for (qsizetype row = 0; const QString& cell : cellsIn(table, column)) {
            rows[row++] += '|' + cell;
        }
    }
    return rows;
}

inline void paste(WindowRig& rig, const QString& text) {
    QApplication::clipboard()->setText(text);
    rig.press(Qt::Key_V, Qt::ControlModifier);
}

} // namespace quartet::testing
