#pragma once

#include "common/core/cue.h"
#include "common/core/session.h"
#include "common/ui/graphics/overlays.h"
#include "common/ui/input/steering_keys.h"
#include "common/ui/play/frame.h"
#include "common/ui/theme/glyphs.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace quartet {

class KeyMap;
class Preferences;

/// A live number on the game's bar.
struct Figure {
    QString label;
    QString value;
};

/// A button on the game's bar.
struct BarAction {
    QAction* action = nullptr;
    Glyph glyph = Glyph::Play;
};

/// The ids of the actions that a gamepad's spare buttons trigger. The face buttons go by their
/// place; the southern one is the action key.
struct PadActions {
    QString east{};
    QString west{};
    QString north{};
    QString leftShoulder{};
    QString rightShoulder{};
};

/// One session on screen. It draws the game, and hands keys and pointer to the people who play it.
/// It cannot change the game and has no timer: a PlayController or a ReplayController steps it.
class GameView : public QWidget {
    Q_OBJECT

public:
    const Session& session() const { return session_; }
    /// The player that this view's keys and pointer feed, for a seat that a person takes.
    virtual std::shared_ptr<Player> keyboardPlayer(int seat) = 0;

    /// May change from one step to the next, though its driver may not.
    virtual Pace pace() const = 0;
    /// Called after every step, to turn its events into effects.
    virtual void stepped() = 0;
    /// Called when the session has gone back to before its first step.
    virtual void rewound() {}
    /// Called when a saved game has been brought to where it was left.
    virtual void restored() {}
    /// Called when the ghost is first shown, and after each of its steps. The view draws it
    /// faintly, from this session, which outlives the view.
    virtual void followGhost(const Session& /*ghost*/) {}
    /// For games in which starting over is a move that can be taken back. Returns whether it is.
    virtual bool restartInPlace() { return false; }

    virtual QList<Figure> figures() const = 0;
    /// The Game menu offers all the actions that the view has added to itself; the bar, these.
    virtual QList<BarAction> barActions() { return {}; }
    virtual PadActions padActions() const { return {}; }
    /// What goes under the board, if anything.
    virtual std::unique_ptr<QWidget> makeFooter() { return nullptr; }
    /// The goal in one line, and the keys.
    virtual Hint hint() const = 0;
    /// How the game ended, in a few words.
    virtual QString verdict() const = 0;
    /// Why, where that takes more words.
    virtual QString explanation() const { return {}; }
    /// For a game that knows of more than the records do: the player's best before this game, and
    /// how the ending stands to it. Where these are empty, the records are asked.
    virtual std::optional<Result> formerBest() const { return std::nullopt; }
    virtual QString comparison() const { return {}; }
    /// How many of three stars the ending has earned, in a game that awards them.
    virtual std::optional<int> stars() const { return std::nullopt; }
    /// For a lost game that has a way back in: what its button says, and the actions that lead to
    /// where the game goes on.
    virtual QString retryLabel() const { return {}; }
    virtual std::vector<Track> retryTracks() const { return {}; }
    /// What hints and the countdown should not cover.
    virtual QList<QRectF> pieces() const = 0;

    /// Takes the player's keys and wish for reduced motion from these, now and as they change.
    void follow(Preferences& preferences);
    /// A steering key goes down or up. This is also how a gamepad steers, whatever keys are bound.
    void pressSteering(const SteeringKey& key, InputDevice control, bool isRepeat);
    void releaseSteering(const SteeringKey& key) { keys_.release(key); }
    /// The game pauses.
    virtual void padUnplugged(InputDevice /*pad*/) { emit pauseRequested(); }
    /// Lists an action in the Game menu, with the keys that are bound to `id`.
    void offer(QAction& action, const QString& id);
    KeyMap& keyMap() const { return *keyMap_; }

    void present(const Frame& frame);
    const Frame& frame() const { return frame_; }

signals:
    /// The player wants a game that is ready or paused to run.
    void playRequested();
    void pauseRequested();
    /// A keyboard player has become ready.
    void playerReady();
    /// For a game that is driven by moves: so many steps are to be made at once, and the last
    /// shown.
    void stepsDue(int steps);
    /// The game is to go on as if these actions had been made. One by the clock pauses.
    void rewriteRequested(const std::vector<quartet::Track>& tracks);
    void focusLost();
    void focusRegained();
    /// Something happened that has a sound. The countdown and the result are not the view's.
    void sounded(quartet::Cue cue);
    /// A sentence for a screen reader, about what has just happened.
    void described(const QString& text);

protected:
    explicit GameView(const Session& session);

    /// Paints every pixel of `size`, in device pixels.
    virtual void paintScene(QPainter& painter, QSize size) = 0;
    /// What has to be painted again from one frame of play to the next.
    virtual QRect movingArea() const { return rect(); }
    /// Both paint text over the scene, in the widget's own coordinates. Labels say what things are,
    /// and are always shown. Captions speak to the player, during play and after it.
    virtual void paintLabels(QPainter& /*painter*/) {}
    virtual void paintCaptions(QPainter& /*painter*/) {}

    /// A steering key went down while the game accepts input.
    virtual void steer(SteeringKeys::Key key, bool isRepeat) = 0;
    /// A set's action key went down during play. At other times it starts or resumes the game.
    virtual void act(KeySet /*set*/) {}
    /// Forgets anything the player has begun, on pausing.
    virtual void releaseControls() {}
    /// Called with each new frame, before it is painted, and when the keys are rebound.
    virtual void presented() {}

    bool acceptsInput() const {
        return frame_.phase == Phase::Ready || frame_.phase == Phase::Countdown ||
               frame_.phase == Phase::Playing;
    }
    const SteeringKeys& keys() const { return keys_; }

    /// The directions of both sets, followed by `meaning`.
    QList<KeyHint> steeringHint(const QString& meaning) const;
    QSize deviceSize() const { return size() * devicePixelRatioF(); }
    QRectF fromDevice(const QRectF& rect) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<SteeringKey> steeredBy(const QKeyEvent& event) const;
    QList<KeyHint> keysWhilePaused() const;
    void paintOverlay(QPainter& painter);

    const Session& session_;
    Frame frame_;
    SteeringKeys keys_;
    /// Its own, with the standard keys, until it follows the player's.
    KeyMap* keyMap_;
    bool reducesMotion_ = false;
};

} // namespace quartet
