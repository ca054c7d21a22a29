#pragma once

#include "common/ui/game_view.h"
#include "games/sokoban/ui/scene.h"

namespace quartet::sokoban {

class View : public GameView {
    Q_OBJECT

public:
    /// `tip` gives the level's lesson in the current language, or nothing.
    View(const Board& board, std::function<QString()> tip);

    const Game& game() const { return game_; }

    Simulation& simulation() override { return game_; }
    Pace pace() const override;
    void stepped() override;
    void rewind() override;
    std::optional<Input> restartInput() const override { return inputFromEnum(Command::Restart); }

    QList<Figure> figures() const override;
    QList<BarAction> barActions() override;
    Hint hint() const override;
    QString verdict() const override { return tr("Level solved!"); }
    QList<QRectF> pieces() const override;

    /// The line under the board during play.
    QString caption() const;

protected:
    void paintScene(QPainter& painter, QSize size) override;
    void paintCaptions(QPainter& painter) override;
    void steer(SteeringKeys::Key key, bool isRepeat) override;

private:
    GridLayout layoutFor(QSize size) const;
    void bind(QAction& action, Command command, const QList<QKeySequence>& shortcuts);

    Game game_;
    Scene scene_;
    std::function<QString()> tip_;
    QAction undo_;
    QAction redo_;
};

} // namespace quartet::sokoban
