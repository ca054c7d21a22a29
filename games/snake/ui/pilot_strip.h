#pragma once

#include "common/ui/widgets/bar.h"
#include "games/snake/ui/pilot.h"

#include <QButtonGroup>

class QCheckBox;
class QLabel;
class QSlider;

namespace quartet::snake {

/// Says who is steering. The autopilot's controls appear on it with the first handover.
class PilotStrip : public Bar {
    Q_OBJECT

public:
    PilotStrip(Pilot& pilot, Duration usualStep);

private:
    QString statusText() const;
    void refresh();

    Pilot& pilot_;
    Duration usualStep_;
    QLabel* status_;
    QLabel* note_;
    QWidget* controls_;
    QButtonGroup strategies_;
    QCheckBox* route_;
    QSlider* speed_;
    QLabel* factor_;
};

} // namespace quartet::snake
