#include "games/snake/ui/swipe_view.h"

namespace quartet::snake {
namespace {

constexpr double swipeLength = 24;

std::optional<Direction> swipeDirection(QPointF stroke) {
    if (std::max(std::abs(stroke.x()), std::abs(stroke.y())) < swipeLength) {
        return std::nullopt;
    }
    if (std::abs(stroke.x()) > std::abs(stroke.y())) {
        return stroke.x() > 0 ? Direction::Right : Direction::Left;
    }
    return stroke.y() > 0 ? Direction::Down : Direction::Up;
}

} // namespace

void SwipeView::steer(SteeringKeys::Key key, bool isRepeat) {
    if (!isRepeat) {
        turn(key.direction, key.control);
    }
}

void SwipeView::mousePressEvent(QMouseEvent* event) {
    GameView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && acceptsInput()) {
        swipeStart_ = event->position();
    }
}

void SwipeView::mouseMoveEvent(QMouseEvent* event) {
    if (!swipeStart_) {
        return;
    }
    if (const auto direction = swipeDirection(event->position() - *swipeStart_)) {
        // Measuring on from here lets one unbroken stroke make several turns.
        swipeStart_ = event->position();
        turn(*direction, std::nullopt);
    }
}

void SwipeView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    swipeStart_.reset();
}

} // namespace quartet::snake
