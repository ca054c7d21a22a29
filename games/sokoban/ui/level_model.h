#pragma once

#include "common/store/score.h"
#include "games/sokoban/formats/collection.h"

#include <QAbstractListModel>

namespace quartet::sokoban {

/// The levels of one collection that match a search, with the player's progress.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    void setCollection(Collection collection, const QList<Score>& bests);
    /// Keeps the levels whose number is the text, or whose title, author or notes contain it.
    void search(const QString& text);

    const Collection& collection() const { return collection_; }
    /// From a row to the level's index in the collection, and back; invalid if it is hidden.
    int indexAt(const QModelIndex& row) const { return shown_.at(row.row()); }
    QModelIndex rowOf(int level) const { return index(static_cast<int>(shown_.indexOf(level))); }

    bool isSolvedByPlayer(const Entry& level) const {
        return bestMoves_.contains(QByteArray::fromStdString(level.key));
    }
    /// The fewest in the player's solutions and those that came with the level.
    std::optional<int> bestMoves(const Entry& level) const;
    int solvedCount() const;
    /// The first playable level without a solution from `first` on, going round to the start.
    std::optional<int> unsolvedFrom(int first) const;

    /// Its title, author, size, problem and notes, a line or more each.
    static QString describe(const Entry& level);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& row, int role) const override;

    /// The line under a level's title.
    static constexpr int statusRole = Qt::AccessibleDescriptionRole;

private:
    Collection collection_;
    QHash<QByteArray, int> bestMoves_;
    QList<int> shown_;
};

} // namespace quartet::sokoban
