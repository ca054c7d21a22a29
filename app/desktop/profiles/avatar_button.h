#pragma once

#include <QRadioButton>

#include <functional>

namespace quartet {

/// A round picture, of which one in a group is chosen and wears a ring and a tick.
class AvatarButton : public QRadioButton {
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter& painter, const QRectF& rect)>;

    AvatarButton(const QString& name, Paint paint);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint& position) const override { return rect().contains(position); }
    void paintEvent(QPaintEvent* event) override;

private:
    Paint paint_;
};

} // namespace quartet
