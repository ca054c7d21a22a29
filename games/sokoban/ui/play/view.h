#pragma once

#include "common/ui/play/game_view.h"
#include "games/sokoban/art/scene.h"
#include "games/sokoban/art/viewport.h"
#include "games/sokoban/levels/level_info.h"
#include "games/sokoban/ui/play/move_queue.h"

#include <span>

namespace quartet::sokoban {

class View : public GameView {
    Q_OBJECT

public:
    struct Aids {
        bool marksDeadSquares = false;
        bool warns = true;
    };

    using MakeFooter = std::function<std::unique_ptr<QWidget>(View&)>;

    explicit View(const Session& session, LevelInfo info = {}, MakeFooter makeFooter = {});

    const Game& game() const { return session().game<Game>(); }

    std::shared_ptr<Player> keyboardPlayer(int /*seat*/) override { return queue_; }
    Pace pace() const override;
    void stepped() override;
    void rewound() override { stepped(); }
    bool restartInPlace() override;

    QList<Figure> figures() const override;
    QList<BarAction> barActions() override;
    PadActions padActions() const override;
    std::unique_ptr<QWidget> makeFooter() override;
    Hint hint() const override;
    QString verdict() const override;
    QString explanation() const override { return info_.explain(game()); }
    std::optional<int> stars() const override { return info_.starsOf(game()); }
    QList<QRectF> pieces() const override;

    /// The line under the board during play.
    QString caption() const;
    /// Shows in its place until the next move.
    void announce(const QString& notice);
    void setCaptionShown(bool isShown);

    /// Completes at once an action that is still being shown, but stops a demonstration.
    void finishAction();
    /// Goes to the position after this many moves of the history.
    void seek(int moves);
    /// Makes these legal moves the history, and goes to the position after `position` of them.
    void setHistory(std::span<const Direction> path, int position);

    /// Marks the game as helped. If it was paused, it then waits for the focus or the player.
    void noteHelp();
    void showRoute(std::optional<Route> route);
    /// Plays these legal moves as one action, at a pace that is easy to follow.
    void demonstrate(const std::vector<Direction>& moves);
    int movesToDemonstrate() const { return queue_->movesToDemonstrate(); }
    void skipToEnd();
    bool isDeadlocked() const { return finder_.find(game().boxes()).has_value(); }

    Aids aids() const { return aids_; }
    void setAids(Aids aids);
    void zoom(int notches);
    void fitToWindow();
    /// In the widget's own coordinates.
    QRectF rectOf(Cell square) const { return fromDevice(viewport_.layout().rectOf(square)); }
    const Marks& marks() const { return marks_; }

signals:
    /// The position or the history is new.
    void changed();
    /// The action key was pressed during play.
    void confirmed();

protected:
    void paintScene(QPainter& painter, QSize size) override;
    void paintCaptions(QPainter& painter) override;
    void steer(SteeringKeys::Key key, bool isRepeat) override;
    void act(KeySet /*set*/) override { emit confirmed(); }
    void presented() override;

    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// A mouse button that is down.
    struct Press {
        /// Box has just picked one up; HeldBox is on the one that was in hand already.
        enum class Role { Click, Box, HeldBox, Pan };

        Role role = Role::Click;
        QPointF position;
    };

    void bind(QAction& action, Command command, const QString& id);
    void submit(const std::vector<Action>& actions);
    void jump(std::vector<Action> actions);
    void startWalk(const std::vector<Direction>& moves);
    void click(Cell square);
    void pickUp(std::optional<Cell> box);
    void findDeadlock();
    void narrate(bool wasStuck);

    Cell squareAt(QPointF position) const;

    DeadlockFinder finder_;
    Scene scene_;
    Viewport viewport_;
    LevelInfo info_;
    MakeFooter makeFooter_;
    QAction undo_;
    QAction redo_;

    Aids aids_;
    Marks marks_;
    std::optional<Deadlock::Kind> deadlock_;
    std::optional<BoxRoutes> routes_;
    QString notice_;
    bool isCaptionShown_ = true;
    /// Set by a step, so that what follows from it is worked out once a frame and not once a step.
    bool isStale_ = true;

    std::shared_ptr<MoveQueue> queue_ = std::make_shared<MoveQueue>();
    std::optional<Press> press_;
    int wheelTurn_ = 0;
};

} // namespace quartet::sokoban
