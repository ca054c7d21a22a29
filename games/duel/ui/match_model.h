#pragma once

#include "common/storage/matches.h"
#include "games/duel/rules/map.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QIcon>

namespace quartet::duel {

/// A list of matches of any length. It holds their ids, and reads the rest a page at a time.
class MatchModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { BlueColumn, RedColumn, ResultColumn, TurnsColumn, DateColumn, ColumnCount };

    explicit MatchModel(Store& store);

    void load(const MatchFilter& filter);
    const QList<qint64>& ids() const { return ids_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    using Page = QHash<qint64, Match>;

    /// Null if another window has deleted it.
    const Match* matchAt(int row) const;

    mutable Matches matches_;
    BySide<QIcon> people_;
    BySide<QIcon> bots_;
    QList<qint64> ids_;
    mutable QCache<int, Page> pages_{8};
};

} // namespace quartet::duel
