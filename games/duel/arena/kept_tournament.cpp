#include "games/duel/arena/kept_tournament.h"

namespace quartet::duel {

CrossTable KeptTournament::crossTable() const {
    CrossTable table(static_cast<int>(plan.entrants.size()));
    for (const TournamentGame& game : games) {
        table.add(game.pairing.players.blue, game.pairing.players.red, game.outcome);
    }
    return table;
}

} // namespace quartet::duel
