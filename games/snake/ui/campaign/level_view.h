#pragma once

#include "games/snake/rules/level_game.h"
#include "games/snake/ui/field_view.h"

namespace quartet::snake {

class LevelView : public FieldView {
    Q_OBJECT

public:
    /// The tip of a bundled level is translated, and a player's own is not.
    LevelView(const Session& session, bool isBundled);

    const LevelGame& game() const { return session().game<LevelGame>(); }

    Pace pace() const override;
    void stepped() override;
    void followGhost(const Session& ghost) override;
    QList<Figure> figures() const override;
    Hint hint() const override;
    QString verdict() const override;
    QString explanation() const override;
    std::optional<int> stars() const override { return game().stars(); }

protected:
    FieldScene::View sceneView() const override;
    void paintBoards(QPainter& painter, const Theme& theme) override;
    void paintCaptions(QPainter& painter) override;
    void turn(Direction direction, std::optional<InputDevice> /*control*/) override {
        queueTurn(0, direction);
    }

private:
    QString obstacleText() const;
    QString timeOf(int steps) const;

    bool isBundled_;
};

} // namespace quartet::snake
