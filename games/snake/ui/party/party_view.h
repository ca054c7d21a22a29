#pragma once

#include "common/ui/play/game_module.h"
#include "games/snake/art/party_boards.h"
#include "games/snake/ui/field_view.h"
#include "games/snake/ui/party/controls.h"

namespace quartet::snake {

class PartyView : public FieldView {
    Q_OBJECT

public:
    /// The module names the players, and outlives the view.
    PartyView(const Session& session, const GameModule& module);

    const PartyGame& game() const { return session().game<PartyGame>(); }

    Pace pace() const override;
    void stepped() override;
    void restored() override;
    void padUnplugged(InputDevice pad) override;
    QList<Figure> figures() const override;
    std::unique_ptr<QWidget> makeFooter() override;
    Hint hint() const override;
    QString verdict() const override;

protected:
    FieldScene::View sceneView() const override;
    void paintBoards(QPainter& painter, const Theme& theme) override;
    void turn(Direction direction, std::optional<InputDevice> control) override;

private:
    /// A guest, or one of two bots alike, goes by the snake's colour.
    QStringList names() const;
    std::optional<int> seatOf(std::optional<InputDevice> control);
    void reportRound();
    void paintLineUp(QPainter& painter, const Theme& theme);

    const GameModule& module_;
    Controls controls_;
    /// Those whose gamepad may be gone. A control that has no seat takes the first of them.
    QList<int> vacantSeats_;
    PartyBoards boards_;
};

} // namespace quartet::snake
