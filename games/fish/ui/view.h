#pragma once

#include "common/ui/game_view.h"
#include "games/fish/ui/scene.h"

namespace quartet::fish {

class View : public GameView {
    Q_OBJECT

public:
    /// How fast the keys move the point that the mother follows, in world units a second.
    static constexpr double keySpeed = 450;

    explicit View(const Setup& setup);

    const Game& game() const { return game_; }
    /// From the world to this widget.
    QPointF mapFromWorld(Point point) const;

    Simulation& simulation() override { return game_; }
    Pace pace() const override;
    std::optional<Input> takeInput() override;
    void stepped() override { scene_.follow(game_); }
    void rewind() override;

    QList<Figure> figures() const override;
    Hint hint() const override;
    QString verdict() const override { return tr("The baby got too hungry"); }
    QList<QRectF> pieces() const override;

protected:
    void paintScene(QPainter& painter, QSize size) override;
    void steer(SteeringKeys::Key key, bool isRepeat) override;
    void releaseControls() override { pointer_.reset(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Camera camera() const { return {size(), wholeWorld}; }

    Game start_;
    Game game_;
    Scene scene_;
    /// Where the pointer has moved to since the last step.
    std::optional<Point> pointer_;
};

} // namespace quartet::fish
