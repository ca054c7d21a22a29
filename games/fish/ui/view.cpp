#include "games/fish/ui/view.h"

#include <QLocale>

namespace quartet::fish {

View::View(const Setup& setup)
    : start_(setup.category.difficulty, setup.seed), game_(start_), scene_(game_) {
    setMouseTracking(true);
}

QPointF View::mapFromWorld(Point point) const {
    return camera().toPicture().map(toQt(point));
}

Pace View::pace() const {
    return {Pace::Driver::Time, std::chrono::milliseconds(stepMilliseconds)};
}

void View::rewind() {
    game_ = start_;
    scene_.rewind(game_);
}

std::optional<Input> View::takeInput() {
    Point way;
    for (const Direction direction : allDirections) {
        if (keys().isHeld(direction)) {
            const QPointF along = toPoint(offset(direction));
            way = way + Point{along.x(), along.y()};
        }
    }
    const Point target = std::exchange(pointer_, std::nullopt).value_or(game_.target());
    const double length = std::hypot(way.x, way.y);
    return inputFor(length > 0 ? target + way * (keySpeed * stepSeconds / length) : target);
}

QList<Figure> View::figures() const {
    const QString load = QLocale().toString(game_.load());
    return {{tr("Score"), QLocale().toString(game_.standing().score)},
            {tr("Carrying"),
             game_.multiplier() > 1 ? QString("%1 ×%2").arg(load).arg(game_.multiplier()) : load}};
}

Hint View::hint() const {
    return {tr("Gather fruit, then touch your baby to feed it."),
            steeringHint(tr("or click and lead with the pointer"))};
}

QList<QRectF> View::pieces() const {
    const auto around = [this](Point centre, double radius) {
        return QRectF(mapFromWorld(centre - Point{radius, radius}),
                      mapFromWorld(centre + Point{radius, radius}));
    };
    QList<QRectF> rects{around(game_.mother(), 50), around(game_.baby(), 40)};
    for (const Fruit& fruit : game_.reef().fruits()) {
        rects << around(fruit.position, fruit.diameter / 2);
    }
    return rects;
}

void View::paintScene(QPainter& painter, QSize size) {
    scene_.paint(painter, size, game_, frame());
}

void View::steer(SteeringKeys::Key /*key*/, bool /*isRepeat*/) {
    emit playRequested();
}

void View::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pointer_ = camera().toWorld(event->position());
        emit playRequested();
    }
}

void View::mouseMoveEvent(QMouseEvent* event) {
    // Before the start the pointer is only passing by.
    if (acceptsInput() && frame().phase != Phase::Ready) {
        pointer_ = camera().toWorld(event->position());
    }
}

} // namespace quartet::fish
