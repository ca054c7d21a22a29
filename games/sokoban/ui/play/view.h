#pragma once

#include "common/ui/play/game_view.h"
#include "games/sokoban/art/scene.h"
#include "games/sokoban/art/viewport.h"
#include "games/sokoban/levels/level_info.h"
#include "games/sokoban/levels/own_bests.h"
#include "games/sokoban/ui/play/mouse.h"
#include "games/sokoban/ui/play/move_queue.h"
#include "games/sokoban/ui/play/narrator.h"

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
    std::optional<Result> formerBest() const override { return formerBests_.result(); }
    QString comparison() const override { return formerBests_.compare(game()); }
    QList<QRectF> pieces() const override;

    void setFormerBests(const OwnBests& bests) { formerBests_ = bests; }
    Narrator narrator() const { return {game(), orientation()}; }

    /// The line under the board during play.
    QString caption() const;
    /// Shows in its place until the next move.
    void announce(const QString& notice);
    void setCaptionShown(bool isShown);

    /// Completes at once an action that is still being shown, but stops a demonstration.
    void finishAction();
    /// Goes to the position after this many moves of the history.
    void seek(int moves);
    /// Takes over the course, the history and the position of a line of this level.
    void open(const Line& line, bool isHelp);
    void setCourse(Course course);

    /// Walks there, or sends the box there that is in hand.
    void click(Cell square);
    void pickUp(std::optional<Cell> box);
    void aimAt(Cell square);

    /// Marks the game as helped. If it was paused, it then waits for the focus or the player.
    void noteHelp();
    void showRoute(std::optional<Route> route);
    /// Plays these legal moves as one action, at a pace that is easy to follow.
    void demonstrate(const std::vector<Move>& moves);
    int movesToDemonstrate() const { return queue_->movesToDemonstrate(); }
    void skipToEnd();

    Aids aids() const { return aids_; }
    void setAids(Aids aids);
    Speed speed() const { return queue_->speed(); }
    void setSpeed(Speed speed) { queue_->setSpeed(speed); }
    /// The keys follow it.
    Orientation orientation() const { return viewport_.layout().orientation; }
    void orient(Orientation orientation);

    bool isZoomed() const { return viewport_.isZoomed(); }
    /// Around the keeper.
    void zoom(int notches);
    void fitToWindow();
    /// These four are in the widget's own coordinates.
    void zoomAt(int notches, QPointF anchor);
    void pan(QPointF distance);
    QRectF rectOf(Cell square) const { return fromDevice(viewport_.layout().rectOf(square)); }
    Cell squareAt(QPointF position) const;
    const Marks& marks() const { return marks_; }

signals:
    /// The position or the history is new.
    void changed();
    /// The action key was pressed during play.
    void confirmed();
    /// Undo, or a line to open, was chosen after the win. This session is over, so a new one has to
    /// play these.
    void reopenRequested(const std::vector<quartet::Track>& tracks);

protected:
    void paintScene(QPainter& painter, QSize size) override;
    void paintCaptions(QPainter& painter) override;
    void steer(SteeringKeys::Key key, bool isRepeat) override;
    void act(KeySet /*set*/) override { emit confirmed(); }
    void presented() override;

    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mouse_.move(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { mouse_.release(*event, acceptsInput()); }
    void wheelEvent(QWheelEvent* event) override { mouse_.turnWheel(*event); }

private:
    void undo();
    void reopen(const Line& line, bool isHelp);
    void submit(const std::vector<Action>& actions);
    void jump(std::vector<Action> actions);
    void startWalk(const std::vector<Move>& moves);
    void markDangers();
    void narrate(bool wasStuck);
    QString reverseCaption() const;

    DeadlockFinder finder_;
    Scene scene_;
    Viewport viewport_;
    LevelInfo info_;
    OwnBests formerBests_;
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
    Mouse mouse_{*this};
};

} // namespace quartet::sokoban
