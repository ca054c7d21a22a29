#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/widgets/fold_out.h"
#include "games/duel/rules/map.h"

class QCheckBox;
class QComboBox;

namespace quartet::duel {

/// Everybody who can take a seat: the player, the other profiles, a guest, and then the bots.
QList<Participant> availableParticipants(const AppServices& services);

/// Asks who plays each side, and by which rules.
class SeatChooser : public QWidget {
    Q_OBJECT

public:
    /// Both of `lastChoice`'s participants must be available.
    SeatChooser(const Setup& lastChoice, const AppServices& services);

    void fillIn(Setup& setup) const;
    QString problem() const;

private:
    QLayout* makeSeat(Side side, const Participant& chosen);
    const Participant& chosen(Side side) const;
    void followSeats();

    Store& store_;
    QList<Participant> participants_;
    BySide<QComboBox*> seats_;
    QCheckBox* arena_;
    FoldOut* more_;
    /// What the switch goes back to when no outside bot holds it on.
    bool wantsArena_;
};

} // namespace quartet::duel
