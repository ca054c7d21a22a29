#include "games/snake/ui/view.h"

#include "games/snake/rules/rules.h"

#include <QLocale>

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

View::View(const Setup& setup) : difficulty_(setup.category.difficulty), game_(newGame(setup)) {}

Pace View::pace() const {
    return {Pace::Driver::Time, stepLength(difficulty_)};
}

Input View::takeInput() {
    return inputFromEnum(turns_.take(game_.heading()));
}

QList<Figure> View::figures() const {
    return {{tr("Score"), QLocale().toString(game_.standing().score)},
            {tr("Length"), QLocale().toString(static_cast<int>(game_.body().size()))}};
}

Hint View::hint() const {
    return {game_.board().edges == Edges::Walls ? tr("Eat apples. Mind the hedge and your tail.")
                                                : tr("Eat apples and mind your tail. Edges wrap."),
            steeringHint(tr("or swipe to turn"))};
}

QString View::verdict() const {
    switch (game_.lastEvent()) {
    case Event::HitWall:
        return tr("Into the hedge");
    case Event::HitSelf:
        return tr("You bit yourself");
    default:
        return tr("You filled the board!");
    }
}

QList<QRectF> View::pieces() const {
    const GridLayout layout = Scene::layoutFor(game_.board().size, deviceSize());
    QList<QRectF> rects;
    const auto add = [&](Cell cell) { rects << fromDevice(layout.rectOf(cell)); };
    for (const Segment& segment : game_.body()) {
        add(segment.cell);
    }
    add(game_.ahead(game_.heading()));
    if (const auto apple = game_.apple()) {
        add(*apple);
    }
    return rects;
}

void View::paintScene(QPainter& painter, QSize size) {
    scene_.paint(painter, size, game_, frame(), Theme::of(palette()));
}

void View::steer(Direction direction, bool isRepeat) {
    if (!isRepeat) {
        turns_.push(direction, game_.heading());
        emit playRequested();
    }
}

void View::releaseControls() {
    turns_.clear();
    swipeStart_.reset();
}

void View::mousePressEvent(QMouseEvent* event) {
    GameView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && acceptsInput()) {
        swipeStart_ = event->position();
    }
}

void View::mouseMoveEvent(QMouseEvent* event) {
    if (!swipeStart_) {
        return;
    }
    if (const auto direction = swipeDirection(event->position() - *swipeStart_)) {
        // Measuring on from here lets one unbroken stroke make several turns.
        swipeStart_ = event->position();
        steer(*direction, false);
    }
}

void View::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    swipeStart_.reset();
}

} // namespace quartet::snake
