#pragma once

#include "games/sokoban/ui/optimiser/optimiser_task.h"

#include <QWidget>

class QComboBox;

namespace quartet::sokoban {

/// The row of a dialog that asks what to optimise for, and for how long.
class OptimiserForm : public QWidget {
    Q_OBJECT

public:
    explicit OptimiserForm(const QString& timeLabel);

    OptimiserSettings settings() const;

private:
    QComboBox* objective_;
    QComboBox* time_;
};

} // namespace quartet::sokoban
