#pragma once

#include "common/ui/theme/theme.h"

#include <QPainter>
#include <QWidget>

#include <functional>

namespace quartet {

/// A small picture that a function paints, in the widget's own coordinates.
class PaintedWidget : public QWidget {
public:
    using Paint = std::function<void(QPainter& painter, const QRect& rect, const Theme& theme)>;

    explicit PaintedWidget(Paint paint) : paint_(std::move(paint)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paint_(painter, rect(), Theme::of(palette()));
    }

private:
    Paint paint_;
};

} // namespace quartet
