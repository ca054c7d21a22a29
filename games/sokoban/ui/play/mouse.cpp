#include "games/sokoban/ui/play/mouse.h"

#include "games/sokoban/ui/play/view.h"

#include <QApplication>

namespace quartet::sokoban {

void Mouse::press(const QMouseEvent& event, bool plays) {
    press_ = {plays ? Press::Role::Click : Press::Role::Pan, event.position()};
    if (!plays) {
        view_.pickUp(std::nullopt);
        return;
    }
    // The square is the one that was under the pointer, before the view follows the keeper.
    const Cell square = view_.squareAt(event.position());
    emit view_.playRequested();
    view_.finishAction();
    if (view_.game().boxes().contains(square) && view_.game().board().floor.contains(square)) {
        const BoxRoutes* inHand = view_.marks().routes;
        const bool isHeld = inHand != nullptr && inHand->box() == square;
        press_ = {isHeld ? Press::Role::HeldBox : Press::Role::Box, event.position()};
        if (!isHeld) {
            view_.pickUp(square);
        }
    }
}

void Mouse::move(const QMouseEvent& event) {
    if (press_) {
        const QPointF distance = event.position() - press_->position;
        if (press_->role == Press::Role::Click && view_.isZoomed() &&
            distance.manhattanLength() >= QApplication::startDragDistance()) {
            press_->role = Press::Role::Pan;
        }
        if (press_->role == Press::Role::Pan) {
            press_->position = event.position();
            view_.pan(distance);
        }
    }
    view_.aimAt(view_.squareAt(event.position()));
}

void Mouse::release(const QMouseEvent& event, bool plays) {
    const auto press = std::exchange(press_, std::nullopt);
    const Cell square = view_.squareAt(event.position());
    if (!press || press->role == Press::Role::Pan || !plays) {
        return;
    }
    // Letting go of a box on the spot where it was just picked up keeps it in hand.
    if (press->role != Press::Role::Box || square != view_.squareAt(press->position)) {
        view_.click(square);
    }
}

void Mouse::turnWheel(const QWheelEvent& event) {
    wheelTurn_ += event.angleDelta().y();
    const int notches = wheelTurn_ / QWheelEvent::DefaultDeltasPerStep;
    wheelTurn_ %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0 && event.modifiers().testFlag(Qt::ControlModifier)) {
        view_.zoomAt(notches, event.position());
        return;
    }
    for (int notch = 0; notch < std::abs(notches) && view_.frame().phase == Phase::Playing;
         ++notch) {
        view_.finishAction();
        const Line& line = view_.game().line();
        if (event.modifiers().testFlag(Qt::ShiftModifier)) {
            view_.seek(notches > 0 ? line.beforeLastPush() : line.afterNextPush());
        } else {
            view_.seek(line.moves() + (notches > 0 ? -1 : 1));
        }
    }
}

} // namespace quartet::sokoban
