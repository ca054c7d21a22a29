#pragma once

#include "games/sokoban/editor/draft.h"

#include <QActionGroup>
#include <QWidget>

namespace quartet {
class KeyMap;
}

namespace quartet::sokoban::editor {

/// The tools as pictures. Their keys work throughout the window for as long as it shows.
class ToolPalette : public QWidget {
    Q_OBJECT

public:
    explicit ToolPalette(KeyMap& keys);

signals:
    void chosen(quartet::sokoban::editor::Tool tool);

private:
    QActionGroup tools_{this};
};

} // namespace quartet::sokoban::editor
