#pragma once

#include "games/sokoban/formats/collection.h"
#include "games/sokoban/levels/campaign.h"

#include <QAbstractListModel>

namespace quartet::sokoban {

/// The levels of one collection that match a search, with the player's progress.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit LevelModel(const Campaign& campaign) : campaign_(campaign) {}

    void setCollection(Collection collection, Progress progress);
    /// Keeps the levels whose number is the text, or whose title, author or notes contain it.
    void search(const QString& text);

    const Collection& collection() const { return collection_; }
    /// From a row to the level's index in the collection, and back; invalid if it is hidden.
    int indexAt(const QModelIndex& row) const { return shown_.at(row.row()); }
    QModelIndex rowOf(int level) const { return index(static_cast<int>(shown_.indexOf(level))); }

    bool isSolvedByPlayer(const Entry& level) const {
        return progress_.markOf(level.key).has_value();
    }
    /// The best of the player's solutions and those that came with the level.
    std::optional<Progress::Mark> markOf(const Entry& level) const;
    /// Only a bundled level has any, and only the player's own solution earns them.
    int starsOf(const Entry& level) const;
    Progress::Tally tally() const;
    /// The first playable level without a solution from `first` on, going round to the start.
    std::optional<int> unsolvedFrom(int first) const;

    /// Its title, author, size, problem and notes, a line or more each.
    static QString describe(const Entry& level);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& row, int role) const override;

    /// The line under a level's title.
    static constexpr int statusRole = Qt::AccessibleDescriptionRole;

private:
    const Campaign& campaign_;
    Collection collection_;
    Progress progress_;
    QList<int> shown_;
};

} // namespace quartet::sokoban
