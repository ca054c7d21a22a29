#pragma once

#include "app/desktop/shell/timed_animation.h"

namespace quartet {

/// A trophy that pops up in a burst of confetti, once, and then holds still.
class Celebration : public QWidget {
    Q_OBJECT

public:
    /// Stars take the place of the trophy.
    Celebration(Clock clock, std::optional<int> stars, bool reducesMotion);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TimedAnimation animation_;
    std::optional<int> stars_;
    bool reducesMotion_;
};

} // namespace quartet
