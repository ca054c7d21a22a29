#pragma once

#include "common/storage/ratings.h"
#include "common/ui/play/game_module.h"

#include <QAbstractTableModel>

namespace quartet {

/// Profiles and bots, the highest rating first.
class RatingTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, RatingColumn, ResultsColumn, ColumnCount };

    /// `self` is set in bold.
    void setRatings(const GameModule& game, QList<Rating> ratings, const Participant& self);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const GameModule* game_ = nullptr;
    QList<Rating> ratings_;
    Participant self_;
};

} // namespace quartet
