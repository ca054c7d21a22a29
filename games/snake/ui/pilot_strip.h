#pragma once

#include "common/ui/widgets/bar.h"
#include "games/snake/ui/pilot.h"

#include <QButtonGroup>

class QCheckBox;
class QLabel;
class QSlider;

namespace quartet::snake {

/// The autopilot's status and controls. It appears with the first handover and then stays, so
/// that the board holds still when the player takes the snake back.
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
    QButtonGroup strategies_;
    QCheckBox* route_;
    QSlider* speed_;
    QLabel* factor_;
};

} // namespace quartet::snake
