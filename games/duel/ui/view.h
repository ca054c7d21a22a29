#pragma once

#include "common/ui/play/app_services.h"
#include "common/ui/play/game_view.h"
#include "games/duel/art/scene.h"
#include "games/duel/ui/seat_panel.h"
#include "games/duel/ui/side_input.h"

namespace quartet::duel {

class View : public GameView {
    Q_OBJECT

public:
    /// Without a lobby the seats stay empty, and the match can only be watched.
    /// Throws InvalidData if a seat's bot is unknown.
    View(const Setup& setup, const AppServices* services);

    const Game& game() const { return game_; }

    Simulation& simulation() override { return game_; }
    Pace pace() const override;
    std::optional<Input> takeInput() override;
    void stepped() override;
    void rewind() override;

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
    void fillSeats(Store& store);
    std::unique_ptr<SideInput> makeSeat(Side side, Store& store) const;
    const Participant& participant(Side side) const;
    bool isRealTime() const;
    bool waitsForPeople() const;
    bool hasTwoPeople() const;
    BySide<QString> names() const;
    void answerChoice(Side side);
    bool hasPersonTurned() const;
    QString narration() const;

    int panelWidth() const;
    GridLayout layoutFor(QSize size) const;
    QList<QStringList> keysOf(Side side) const;
    SeatPanel::Content describe(Side side) const;
    void showSeats();
    void placePanels();

    Setup setup_;
    Game game_;
    Scene scene_;
    /// Both are null while watching.
    BySide<std::unique_ptr<SideInput>> seats_;
    BySide<std::optional<double>> ratings_;
    BySide<SeatPanel*> panels_;
};

} // namespace quartet::duel
