#pragma once

#include "common/ui/play/game_view.h"

namespace quartet::snake {

/// A view in which keys, a gamepad or a swipe turn a snake.
class SwipeView : public GameView {
    Q_OBJECT

protected:
    using GameView::GameView;

    /// A swipe has no control.
    virtual void turn(Direction direction, std::optional<InputDevice> control) = 0;

    void steer(SteeringKeys::Key key, bool isRepeat) override;
    void releaseControls() override { swipeStart_.reset(); }

    // Qt turns a touch that nobody handles into these, so they serve fingers too.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Where the current stroke of a swipe began.
    std::optional<QPointF> swipeStart_;
};

} // namespace quartet::snake
