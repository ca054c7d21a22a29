#pragma once

#include "common/core/grid.h"
#include "common/ui/game_module.h"

class QSpinBox;

namespace quartet::snake {

/// Three ready-made board sizes, and any other.
class SizeChooser : public BoardChooser {
    Q_OBJECT

public:
    explicit SizeChooser(GridSize initial);

    std::string board() const override;

    /// Such as "20 × 20".
    static QString sizeText(GridSize size);

private:
    QWidget* makeCustomRow(GridSize initial);

    TileGroup* tiles_ = nullptr;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
};

} // namespace quartet::snake
