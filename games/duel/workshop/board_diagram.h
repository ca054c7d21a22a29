#pragma once

#include "games/duel/arena/entrant.h"
#include "games/duel/art/scene.h"

#include <QWidget>

namespace quartet::duel {

/// A position as a bot is told it, with the protocol's coordinates along the edges.
class BoardDiagram : public QWidget {
public:
    void setProtocol(Protocol protocol);
    /// Marks the move that `side` made from this position.
    void setPosition(const Game& game, Side side, const std::optional<Move>& move = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Game game_{Map{}, RuleSet::Arena};
    Protocol protocol_ = Protocol::Botzone;
    Scene scene_;
    Side side_ = Side::Blue;
    std::optional<Move> move_;
};

} // namespace quartet::duel
