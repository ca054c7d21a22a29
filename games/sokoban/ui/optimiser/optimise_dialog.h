#pragma once

#include "common/ui/widgets/dialogs.h"
#include "games/sokoban/rules/orientation.h"
#include "games/sokoban/ui/optimiser/optimiser_task.h"

#include <QTimeLine>

class QProgressBar;

namespace quartet::sokoban {

class OptimiserForm;
class PositionPicker;

/// Optimises one solution, or the stretch of it between two positions. Each further run goes on
/// from the result of the last.
class OptimiseDialog : public FormDialog {
    Q_OBJECT

public:
    OptimiseDialog(Store& store, OptimiserJob job, Orientation view, QWidget* parent);

    /// The best so far, in LURD.
    QString moves() const;

    /// The default button starts or stops the work, and leaves the dialog open.
    void accept() override;
    /// It closes once the best so far has been kept.
    void reject() override;

private:
    QLayout* makePickers(Orientation view);
    void showStretch(Stretch stretch);
    void start();
    void showGain(const Gain& gain);
    void takeResult(const Gain& gain, const OptimiserResult& result);
    void setRunning(bool isRunning);

    OptimiserJob job_;
    /// Of the solution that the dialog was opened with.
    Metrics original_;
    bool isClosing_ = false;
    OptimiserTask task_;
    QTimeLine timeUsed_;

    PositionPicker* from_ = nullptr;
    PositionPicker* to_ = nullptr;
    OptimiserForm* form_;
    QLabel* gain_;
    QLabel* note_;
    QProgressBar* progress_;
    QPushButton* start_ = nullptr;
};

} // namespace quartet::sokoban
