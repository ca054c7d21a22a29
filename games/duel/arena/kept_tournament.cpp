#include "games/duel/arena/kept_tournament.h"

#include "games/duel/arena/prepare.h"

namespace quartet::duel {

CrossTable KeptTournament::crossTable() const {
    CrossTable table(static_cast<int>(plan.entrants.size()));
    for (const TournamentGame& game : games) {
        table.add(game.pairing.players.blue, game.pairing.players.red, game.outcome);
    }
    return table;
}

QStringList KeptTournament::publicNames() const {
    QStringList all;
    for (const Entrant& entrant : plan.entrants) {
        QString name = entrant.name();
        for (int number = 2; all.contains(name); ++number) {
            name = QString("%1 (%2)").arg(entrant.name(), QString::number(number));
        }
        all << name;
    }
    return all;
}

QStringList KeptTournament::changedBots() const {
    const QStringList all = publicNames();
    QStringList changed;
    for (qsizetype player = 0; player < fingerprints.size(); ++player) {
        const QString now = fingerprintOf(plan.entrants.at(player).program);
        if (!now.isEmpty() && now != fingerprints.at(player)) {
            changed << all.at(player);
        }
    }
    return changed;
}

} // namespace quartet::duel
