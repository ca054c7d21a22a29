#pragma once

#include "common/storage/results.h"
#include "common/ui/play/game_module.h"

#include <QAbstractTableModel>

namespace quartet {

/// One category's top ten, with a dash in each place that is still free.
class ScoreTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int length = 10;

    enum Column { RankColumn, PlayerColumn, ScoreColumn, EffortColumn, DateColumn, ColumnCount };

    void setScores(const GameModule& game, QList<Score> scores);

    /// Empty for a place that is still free.
    std::optional<qint64> idAt(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(const QModelIndex& index) const;

    const GameModule* game_ = nullptr;
    QList<Score> scores_;
};

} // namespace quartet
