#pragma once

#include "common/core/grid.h"
#include "common/ui/widgets/dialogs.h"

class QSpinBox;

namespace quartet::sokoban::editor {

class Draft;

/// Asks for a draft's new size, and warns before any of the drawing is cut off.
class ResizeDialog : public FormDialog {
    Q_OBJECT

public:
    ResizeDialog(const Draft& draft, QWidget* parent);

    GridSize chosenSize() const;
    void accept() override;

private:
    QSpinBox* width_;
    QSpinBox* height_;
};

} // namespace quartet::sokoban::editor
