#include "games/sokoban/art/viewport.h"

#include <cmath>

namespace quartet::sokoban {
namespace {

// Sides of a square, in logical pixels.
constexpr double smallestPlayable = 10;
constexpr double comfortable = 28;
constexpr double largest = 120;

constexpr double zoomPerNotch = 1.25;
/// How far past its edge the board can be scrolled, as a share of the window.
constexpr double overscroll = 0.2;

} // namespace

void Viewport::resize(const QRect& window, const QRect& home, double pixelRatio) {
    window_ = window;
    home_ = home;
    pixelRatio_ = pixelRatio;
}

GridLayout Viewport::fitted() const {
    return GridLayout::fit(board_, home_, 0, window_.height() / 8);
}

int Viewport::cell() const {
    const int fitting = fitted().cell;
    const int automatic =
        fitting < smallestPlayable * pixelRatio_ ? qRound(comfortable * pixelRatio_) : 0;
    return std::max(fitting, chosenCell_.value_or(automatic));
}

QPointF Viewport::centre() const {
    const auto confine = [this](double wanted, int squares, int pixels) {
        const double middle = (squares - 1) / 2.0;
        const double slack = std::max(0.0, squares / 2.0 - (0.5 - overscroll) * pixels / cell());
        return std::clamp(wanted, middle - slack, middle + slack);
    };
    return {confine(centre_.x(), board_.width, window_.width()),
            confine(centre_.y(), board_.height, window_.height())};
}

void Viewport::orient(Orientation orientation) {
    const Orientation change = orientation_.inverse().then(orientation);
    centre_ = toPoint(change.apply({qRound(centre().x()), qRound(centre().y())}, board_));
    board_ = change.apply(board_);
    orientation_ = orientation;
}

GridLayout Viewport::grid() const {
    if (!isZoomed()) {
        return fitted();
    }
    return {window_.center() - ((centre() + QPointF(0.5, 0.5)) * cell()).toPoint(), cell(), board_};
}

void Viewport::zoom(int notches, QPointF anchor) {
    const GridLayout before = grid();
    const QPointF place = (anchor - before.origin) / before.cell - QPointF(0.5, 0.5);
    // The extra pixel keeps small squares from rounding back to the size that they had.
    const int wanted = qRound(before.cell * std::pow(zoomPerNotch, notches)) + notches;
    chosenCell_ = std::min(wanted, qRound(largest * pixelRatio_));
    centre_ = place + (window_.center() - anchor) / cell();
}

void Viewport::pan(QPointF distance) {
    centre_ = centre() - distance / cell();
}

void Viewport::reveal(Cell square) {
    const QPointF reach = QPointF(window_.width(), window_.height()) * 0.25 / cell();
    const QPointF now = centre();
    const Cell shown = layout().shown(square);
    centre_ = {std::clamp(now.x(), shown.x - reach.x(), shown.x + reach.x()),
               std::clamp(now.y(), shown.y - reach.y(), shown.y + reach.y())};
}

} // namespace quartet::sokoban
