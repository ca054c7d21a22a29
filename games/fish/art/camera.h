#pragma once

#include "games/fish/rules/geometry.h"

#include <QTransform>

namespace quartet::fish {

constexpr QPointF toQt(Point point) {
    return {point.x, point.y};
}

constexpr QRectF wholeWorld(double width) {
    return {0, 0, width, worldHeight};
}

/// Fits a part of the world into a picture, centred and standing on its lower edge. Whatever room
/// is left shows more scenery.
class Camera {
public:
    Camera(QSizeF picture, const QRectF& subject)
        : scale_(std::min(picture.width() / subject.width(), picture.height() / subject.height())) {
        const QSizeF seen = picture / scale_;
        visible_ = QRectF(
            {subject.center().x() - seen.width() / 2, subject.bottom() - seen.height()}, seen);
    }

    double scale() const { return scale_; }
    const QRectF& visible() const { return visible_; }

    QTransform toPicture() const {
        return QTransform::fromScale(scale_, scale_).translate(-visible_.left(), -visible_.top());
    }

    QPointF toPicture(Point place) const { return (toQt(place) - visible_.topLeft()) * scale_; }

    Point toWorld(QPointF inPicture) const {
        const QPointF point = visible_.topLeft() + inPicture / scale_;
        return {point.x(), point.y()};
    }

private:
    double scale_;
    QRectF visible_;
};

} // namespace quartet::fish
