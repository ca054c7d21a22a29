#pragma once

#include "app/desktop/timed_animation.h"

namespace quartet {

/// A trophy that pops up in a burst of confetti, once, and then holds still.
class Celebration : public QWidget {
    Q_OBJECT

public:
    explicit Celebration(Clock clock);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TimedAnimation animation_;
};

} // namespace quartet
