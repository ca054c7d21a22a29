#pragma once

#include "games/shared/snakes/turn_queue.h"
#include "games/snake/art/field_scene.h"
#include "games/snake/art/ghost_snake.h"
#include "games/snake/ui/swipe_view.h"

namespace quartet::snake {

/// What the views of a level and of a party share. A seat's snake has the seat's number.
class FieldView : public SwipeView {
    Q_OBJECT

public:
    std::shared_ptr<Player> keyboardPlayer(int seat) override;
    QList<QRectF> pieces() const override;

protected:
    explicit FieldView(const Session& session);

    virtual FieldScene::View sceneView() const = 0;
    /// Paints over the scene, in the widget's own coordinates.
    virtual void paintBoards(QPainter& painter, const Theme& theme) = 0;

    /// With the moment that is shown filled in.
    FieldScene::View viewOf(const Field& field, World world, std::string_view mazeId) const;
    /// The top of the widget, which the board leaves free.
    QRect stripRect() const;
    QRectF rectOf(Cell cell) const { return fromDevice(gridLayout().rectOf(cell)); }
    GhostSnake& ghostSnake() { return ghost_; }
    void queueTurn(int seat, Direction direction);
    /// To a screen reader, unless a saved game is being brought back or a replay is shown.
    void say(const QString& text);

    void paintScene(QPainter& painter, QSize size) override;
    void releaseControls() override;

private:
    GridLayout gridLayout() const;

    FieldScene scene_;
    GhostSnake ghost_;
    std::vector<TurnQueue> turns_;
};

} // namespace quartet::snake
