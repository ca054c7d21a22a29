#pragma once

#include "games/duel/arena/elo.h"
#include "games/duel/arena/entrant.h"

#include <QAbstractTableModel>

namespace quartet::duel {

/// A tournament's ranking, followed by its cross table: a column of points against each place.
class StandingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, EloColumn, TallyColumn, FirstRivalColumn };
    /// In the cross table: the share of the points that were taken, from 0 to 1.
    static constexpr int shareRole = Qt::UserRole;

    void setStandings(const QList<Entrant>& entrants, const CrossTable& table);
    /// The outcome is blue's.
    void addGame(const BySide<int>& players, Outcome outcome);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString nameAt(int place) const;
    QString textAt(int place, int column) const;
    QVariant meeting(int place, int rivalPlace, int role) const;

    QList<Entrant> entrants_;
    CrossTable table_;
    QList<Placing> order_;
};

} // namespace quartet::duel
