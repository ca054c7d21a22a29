#pragma once

#include <QPointF>

#include <optional>

class QMouseEvent;
class QWheelEvent;

namespace quartet::sokoban {

class View;

/// Makes walks, sent boxes, panning, zooming and seeking out of what the mouse does over a view.
class Mouse {
public:
    explicit Mouse(View& view) : view_(view) {}

    /// Unless it `plays`, it can only pan.
    void press(const QMouseEvent& event, bool plays);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event, bool plays);
    void turnWheel(const QWheelEvent& event);

private:
    /// A button that is down.
    struct Press {
        /// Box has just picked one up; HeldBox is on the one that was in hand already.
        enum class Role { Click, Box, HeldBox, Pan };

        Role role = Role::Click;
        QPointF position;
    };

    View& view_;
    std::optional<Press> press_;
    int wheelTurn_ = 0;
};

} // namespace quartet::sokoban
