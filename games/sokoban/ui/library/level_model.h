#pragma once

#include "games/sokoban/levels/campaign.h"
#include "games/sokoban/levels/level_finder.h"

#include <QAbstractListModel>

namespace quartet::sokoban {

/// The levels that answer a query, with the player's progress.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit LevelModel(const Campaign& campaign) : campaign_(campaign) {}

    /// Shows nothing until it is asked.
    void setFinder(LevelFinder finder);
    void ask(const LevelQuery& query);
    void readShortlists(Store& store) { finder_.readShortlists(store); }

    const LevelFinder& finder() const { return finder_; }
    const QList<Catalogue::Spot>& spots() const { return shown_; }
    const LevelSummary& levelAt(const QModelIndex& row) const {
        return finder_.catalogue().at(shown_.at(row.row()));
    }
    Place placeAt(const QModelIndex& row) const {
        return finder_.catalogue().placeOf(shown_.at(row.row()));
    }
    /// Invalid if the level is not shown.
    QModelIndex rowOf(const Place& place) const;

    /// Only a bundled level has any, and only the player's own solution earns them.
    int starsOf(const LevelSummary& level) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& row, int role) const override;

    /// The line under a level's title.
    static constexpr int statusRole = Qt::AccessibleDescriptionRole;

private:
    QString statusOf(const QModelIndex& row) const;

    const Campaign& campaign_;
    LevelFinder finder_;
    QList<Catalogue::Spot> shown_;
    bool spansCollections_ = false;
};

} // namespace quartet::sokoban
