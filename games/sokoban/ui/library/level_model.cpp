#include "games/sokoban/ui/library/level_model.h"

#include "games/sokoban/ui/library/level_words.h"

namespace quartet::sokoban {

void LevelModel::setFinder(LevelFinder finder) {
    beginResetModel();
    finder_ = std::move(finder);
    shown_.clear();
    endResetModel();
}

void LevelModel::ask(const LevelQuery& query) {
    beginResetModel();
    shown_ = finder_.find(query);
    spansCollections_ = query.scope != LevelQuery::Scope::Collection;
    endResetModel();
}

QModelIndex LevelModel::rowOf(const Place& place) const {
    const Catalogue::Spot spot{finder_.catalogue().volumeOf(place.shelf).value_or(-1), place.index};
    return index(static_cast<int>(shown_.indexOf(spot)));
}

int LevelModel::starsOf(const LevelSummary& level) const {
    const auto mark = finder_.progress().markOf(level.keys);
    const Campaign::Entry* bundled = mark ? campaign_.find(level.keys.key()) : nullptr;
    return mark && bundled != nullptr ? mark->stars(bundled->level.par()) : 0;
}

int LevelModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QString LevelModel::statusOf(const QModelIndex& row) const {
    const LevelSummary& level = levelAt(row);
    if (!level.isPlayable) {
        return tr("Unplayable");
    }
    if (const auto best = finder_.markOf(level)) {
        return best->text();
    }
    if (spansCollections_) {
        return LevelWords::nameOf(finder_.catalogue(), shown_.at(row.row()).volume);
    }
    return finder_.catalogue().inFiles(level.keys).hasSolution ? tr("Has a solution")
                                                               : tr("Crates: %L1").arg(level.boxes);
}

QVariant LevelModel::data(const QModelIndex& row, int role) const {
    if (!row.isValid()) {
        return {};
    }
    const LevelSummary& level = levelAt(row);
    if (role == Qt::DisplayRole) {
        return LevelWords::titleOf(level, shown_.at(row.row()).index);
    }
    if (role == Qt::AccessibleTextRole) {
        QStringList parts{row.data().toString()};
        if (starsOf(level) > 0) {
            parts << tr("Stars: %1 of 3").arg(starsOf(level));
        }
        if (finder_.isFavourite(level)) {
            parts << tr("Favourite");
        }
        return parts.join(" · ");
    }
    return role == statusRole ? statusOf(row) : QVariant();
}

} // namespace quartet::sokoban
