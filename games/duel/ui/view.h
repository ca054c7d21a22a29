#pragma once

#include "common/ui/play/app_services.h"
#include "common/ui/play/game_view.h"
#include "games/duel/art/scene.h"
#include "games/duel/ui/keyboard_player.h"
#include "games/duel/ui/seat_panel.h"

namespace quartet::duel {

class View : public GameView {
    Q_OBJECT

public:
    /// Without services, it shows no ratings and takes no keys.
    View(const Session& session, const AppServices* services);

    const Game& game() const { return session().game<Game>(); }

    std::shared_ptr<Player> keyboardPlayer(int seat) override;
    Pace pace() const override;
    void stepped() override;

    QList<Figure> figures() const override;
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

private:
    Participant participant(Side side) const { return session().setup().participant(seatOf(side)); }
    bool isRealTime() const;
    bool waitsForPeople() const;
    bool hasTwoPeople() const;
    BySide<QString> names() const;
    void answerChoice(Side side);
    bool hasPersonTurned() const;
    QString narration() const;

    int panelWidth() const;
    GridLayout layoutFor(QSize size) const;
    QList<KeyHint> keysOf(Side side) const;
    SeatPanel::Content describe(Side side) const;
    QString statusOf(Side side, const Player& player) const;
    void showSeats();
    void placePanels();

    Scene scene_;
    /// Null for a bot, and while watching.
    BySide<std::shared_ptr<KeyboardPlayer>> keyboards_;
    BySide<std::optional<double>> ratings_;
    BySide<SeatPanel*> panels_;
};

} // namespace quartet::duel
