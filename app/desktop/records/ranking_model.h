#pragma once

#include "common/ui/play/portraits.h"

#include <QAbstractTableModel>
#include <QDate>

namespace quartet {

/// A line of a leaderboard: a best score or a rating.
struct Ranked {
    int place = 0;
    Participant participant;
    QString name;
    QString figure;
    QString detail;
    QDate date{};
    /// Of the game that can be watched, if there is one.
    std::optional<qint64> result{};
    bool isOwn = false;
};

/// At least ten places, with a dash in each that is still free.
class RankingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int length = 10;

    enum Column { PlaceColumn, PlayerColumn, FigureColumn, DetailColumn, DateColumn, ColumnCount };

    /// The titles are those of the figure and the detail.
    void setLines(QList<Ranked> lines, QStringList titles, Portraits portraits);
    const QList<Ranked>& lines() const { return lines_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<Ranked> lines_;
    QStringList titles_;
    Portraits portraits_;
};

} // namespace quartet
