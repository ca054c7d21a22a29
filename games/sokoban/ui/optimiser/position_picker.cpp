#include "games/sokoban/ui/optimiser/position_picker.h"

#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/art/scene.h"

#include <QShortcut>
#include <QSlider>

namespace quartet::sokoban {

PositionPicker::PositionPicker(const QString& name, const Board& board, Orientation view,
                               QSize pictureSize)
    : line_(board), slider_(new QSlider(Qt::Horizontal)) {
    auto* picture =
        new PaintedWidget([this, view](QPainter& painter, const QRect& rect, const Theme& theme) {
            const double ratio = devicePixelRatioF();
            QPixmap shown =
                Scene::thumbnail(view.apply(line_.position()), rect.size() * ratio, theme);
            shown.setDevicePixelRatio(ratio);
            const QSize margins = rect.size() - shown.deviceIndependentSize().toSize();
            painter.drawPixmap(margins.width() / 2, margins.height() / 2, shown);
        });
    picture->setMinimumSize(pictureSize);
    QLabel* caption = makeLabel(TextStyle::Strong);
    slider_->setAccessibleName(name);
    column().setContentsMargins(QMargins() + 3 * Theme::spacing / 2);
    column().addWidget(caption);
    column().addWidget(picture, 1);
    column().addWidget(slider_);

    const auto follow = [=, this] {
        line_.seek(slider_->value());
        caption->setText(QString("%1 %L2").arg(name).arg(line_.moves()));
        picture->update();
    };
    connect(slider_, &QSlider::rangeChanged, this, follow);
    connect(slider_, &QSlider::valueChanged, this, follow);
    connect(slider_, &QSlider::valueChanged, this, &PositionPicker::moved);

    // By push, and in the same directions as in play.
    const auto addKey = [this](Qt::Key key, int (Line::*target)() const) {
        new QShortcut(
            key, slider_, this, [=, this] { setPosition((line_.*target)()); }, Qt::WidgetShortcut);
    };
    addKey(Qt::Key_PageUp, &Line::beforeLastPush);
    addKey(Qt::Key_PageDown, &Line::afterNextPush);
}

void PositionPicker::setSolution(const std::vector<Direction>& solution) {
    line_.seek(0);
    for (const Direction step : solution) {
        line_.walk({step});
    }
    slider_->setRange(0, line_.historyLength());
    line_.seek(slider_->value());
    update();
}

void PositionPicker::setPosition(int moves) {
    slider_->setValue(moves);
}

} // namespace quartet::sokoban
