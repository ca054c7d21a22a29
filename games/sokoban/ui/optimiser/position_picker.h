#pragma once

#include "common/ui/widgets/page_parts.h"
#include "games/sokoban/rules/line.h"
#include "games/sokoban/rules/orientation.h"

class QSlider;

namespace quartet::sokoban {

/// A slider through a solution, under a picture of the position that it has reached.
class PositionPicker : public Panel {
    Q_OBJECT

public:
    /// `name` comes before the number of the move. The picture is turned as `view` says.
    PositionPicker(const QString& name, const Board& board, Orientation view, QSize pictureSize);

    void setSolution(const std::vector<Direction>& solution);
    /// As a number of moves.
    int position() const { return line_.moves(); }
    void setPosition(int moves);

signals:
    void moved(int moves);

private:
    Line line_;
    QSlider* slider_;
};

} // namespace quartet::sokoban
