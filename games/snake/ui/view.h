#pragma once

#include "games/snake/art/ghost_snake.h"
#include "games/snake/art/scene.h"
#include "games/snake/ui/keyboard_player.h"
#include "games/snake/ui/swipe_view.h"

namespace quartet::snake {

inline constexpr const char* autopilotAction = "snake/autopilot";
inline constexpr const char* fasterAction = "snake/faster";
inline constexpr const char* slowerAction = "snake/slower";
inline constexpr const char* routeAction = "snake/route";

class View : public SwipeView {
    Q_OBJECT

public:
    explicit View(const Session& session);

    const Game& game() const { return session().game<Game>(); }

    std::shared_ptr<Player> keyboardPlayer(int /*seat*/) override { return player_; }
    Pace pace() const override;
    void stepped() override;
    void restored() override;
    void rewound() override { scene_.rewind(); }
    void followGhost(const Session& ghost) override;

    QList<Figure> figures() const override;
    QList<BarAction> barActions() override { return {{&pilot_.engage(), Glyph::Robot}}; }
    std::unique_ptr<QWidget> makeFooter() override;
    PadActions padActions() const override;
    Hint hint() const override;
    QString verdict() const override;
    QList<QRectF> pieces() const override;

protected:
    void paintScene(QPainter& painter, QSize size) override;
    void turn(Direction direction, std::optional<InputDevice> control) override;
    void releaseControls() override;
    void presented() override;

private:
    bool isHurried() const;
    void soundStep();
    void handOver(bool toPilot);

    Scene scene_;
    GhostSnake ghost_;
    /// The game's effort before and after its last step.
    int stepStart_ = 0;
    int stepEnd_ = 0;
    std::shared_ptr<KeyboardPlayer> player_ = std::make_shared<KeyboardPlayer>();
    Pilot& pilot_ = player_->pilot();
    bool wasStopped_ = false;
};

} // namespace quartet::snake
