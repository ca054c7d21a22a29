#pragma once

#include "common/ui/play/app_services.h"
#include "common/ui/play/game_view.h"
#include "games/duel/art/scene.h"
#include "games/duel/ui/bot_help.h"
#include "games/duel/ui/keyboard_player.h"
#include "games/duel/ui/seat_panels.h"

class QSettings;

namespace quartet::duel {

inline constexpr const char* hintAction = "duel/hint";
inline constexpr const char* takeBackAction = "duel/take-back";
inline constexpr const char* marksAction = "duel/marks";

class View : public GameView {
    Q_OBJECT

public:
    /// Without services, it shows no ratings and takes no keys.
    View(const Session& session, const AppServices* services);

    const Game& game() const { return session().game<Game>(); }
    Participant participant(Side side) const { return session().setup().participant(seatOf(side)); }
    bool waitsForPeople() const;
    bool hasTwoPeople() const;
    bool isOverNetwork() const;
    /// Whether somebody plays that side now, as nobody does in a replay.
    bool isSeated(Side side) const;
    bool hasChosen(Side side) const;
    std::optional<Direction> advice() const { return help_.advice(); }

    std::shared_ptr<Player> keyboardPlayer(int seat) override;
    Pace pace() const override;
    void stepped() override;
    void rewound() override { help_.forget(); }

    QList<Figure> figures() const override;
    QList<BarAction> barActions() override;
    PadActions padActions() const override;
    Hint hint() const override;
    QString verdict() const override;
    QString explanation() const override;
    QList<QRectF> pieces() const override;

protected:
    void paintScene(QPainter& painter, QSize size) override;
    QRect movingArea() const override;
    void steer(SteeringKeys::Key key, bool isRepeat) override;
    void releaseControls() override;
    void presented() override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool isRealTime() const;
    bool isAgainstBot() const;
    Side lonePerson() const;
    BySide<QString> names() const;

    void offerMarks(QSettings& settings);
    void offerHelp();
    void goOnHelpedFrom(int turns);
    std::optional<std::pair<Side, Direction>> moveTowards(QPointF point) const;
    void choose(Side side, Direction direction);
    void answerChoice(Side side, Direction direction);
    bool hasPersonTurned() const;
    QString narration() const;

    GridLayout layoutFor(QSize size) const;
    void showSeats();
    void placePanels();
    void paintMarks(QPainter& painter) const;

    Scene scene_;
    /// Null for a bot, and while watching.
    BySide<std::shared_ptr<KeyboardPlayer>> keyboards_;
    SeatPanels panels_;
    QAction marks_;
    BotHelp help_;
    /// Empty once it has left, or a key has been used.
    std::optional<QPointF> pointer_;
};

} // namespace quartet::duel
