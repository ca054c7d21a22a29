#pragma once

#include "common/core/setup.h"
#include "common/ui/widgets/tile_group.h"
#include "games/snake/rules/game.h"

class QCheckBox;
class QSpinBox;

namespace quartet::snake {

/// For Walls and Wrap: Feast, Gentle, rising speed and, folded away, the size of the board.
class LawnOptions : public QWidget {
    Q_OBJECT

public:
    explicit LawnOptions(const Board& last);

    void fillIn(Category& category) const;

    /// Such as "20 × 20".
    static QString sizeText(GridSize size);

private:
    GridSize chosenSize() const;
    QWidget* makeCustomRow(GridSize initial);

    TileGroup* tiles_ = nullptr;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    TileGroup* food_ = nullptr;
    QCheckBox* gentle_;
    QCheckBox* rising_;
};

} // namespace quartet::snake
