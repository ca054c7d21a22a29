#pragma once

#include "games/sokoban/levels/kept_line.h"
#include "games/sokoban/levels/optimiser_book.h"

#include <QAbstractTableModel>

namespace quartet::sokoban {

/// A level's solutions, the shortest first, and then its saved positions.
class SolutionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Kind, Moves, Pushes, BoxLines, BoxChanges, ColumnCount };

    void setLines(const QList<KeptLine>& lines, const Proofs& proofs);
    const QList<KeptLine>& lines() const { return lines_; }
    static QString nameOf(const KeptLine& line);
    /// Empty unless the optimiser has proved that no solution is better.
    QString proofOf(const KeptLine& line) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString kindOf(const KeptLine& line);
    bool isBest(const QModelIndex& index) const;

    QList<KeptLine> lines_;
    Proofs proofs_;
};

} // namespace quartet::sokoban
