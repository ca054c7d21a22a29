#pragma once

#include "games/duel/arena/outside_player.h"

#include <QTemporaryDir>

namespace quartet::duel {

/// Hosts a program that speaks the King of Bots protocol. It is started anew for each turn, so its
/// static fields are fresh.
class KingOfBotsPlayer final : public OutsidePlayer {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::KingOfBotsPlayer)

public:
    KingOfBotsPlayer(Entrant entrant, Side side, std::stop_token stop);

private:
    Answer playTurn(const Game& game, const std::stop_token& stop) override;
    bool writeInput(const QByteArray& request) const;
    TurnTime limit() const;

    /// The bot runs here, so that no other seat or match writes over its input.txt.
    QTemporaryDir folder_;
};

} // namespace quartet::duel
