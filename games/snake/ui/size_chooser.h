#pragma once

#include "common/core/grid.h"
#include "common/ui/play/game_module.h"

class QSpinBox;

namespace quartet::snake {

/// Whether to play Feast and, folded away, three ready-made board sizes or any other.
class SizeChooser : public SetupChooser {
    Q_OBJECT

public:
    SizeChooser(GridSize initial, bool isFeast);

    void fillIn(Setup& setup) const override;

    /// Such as "20 × 20".
    static QString sizeText(GridSize size);

private:
    GridSize chosenSize() const;
    QWidget* makeCustomRow(GridSize initial);

    TileGroup* tiles_ = nullptr;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    TileGroup* food_ = nullptr;
};

} // namespace quartet::snake
