#pragma once

#include "common/core/setup.h"
#include "common/ui/game_view.h"
#include "games/snake/rules/turn_queue.h"
#include "games/snake/ui/scene.h"

namespace quartet::snake {

class View : public GameView {
    Q_OBJECT

public:
    explicit View(const Setup& setup);

    const Game& game() const { return game_; }

    Simulation& simulation() override { return game_; }
    Pace pace() const override;
    Input takeInput() override;
    void stepped() override { scene_.follow(game_); }

    QList<Figure> figures() const override;
    Hint hint() const override;
    QString verdict() const override;
    QList<QRectF> pieces() const override;

protected:
    void paintScene(QPainter& painter, QSize size) override;
    void steer(Direction direction, bool isRepeat) override;
    void releaseControls() override;

    // Qt turns a touch that nobody handles into these, so they serve fingers too.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Difficulty difficulty_;
    Game game_;
    Scene scene_;
    TurnQueue turns_;
    /// Where the current stroke of a swipe began.
    std::optional<QPointF> swipeStart_;
};

} // namespace quartet::snake
