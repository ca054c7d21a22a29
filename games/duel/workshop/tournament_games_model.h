#pragma once

#include "games/duel/arena/kept_tournament.h"

#include <QAbstractTableModel>

namespace quartet::duel {

/// A tournament, as a row for each of its finished games in the order of play.
class TournamentGamesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    const KeptTournament& tournament() const { return tournament_; }
    void setTournament(const KeptTournament& tournament);
    void addGame(const TournamentGame& game);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QStringList headings();
    QStringList cellsOf(const TournamentGame& game) const;

    KeptTournament tournament_;
};

} // namespace quartet::duel
