#include "games/sokoban/ui/level_model.h"

namespace quartet::sokoban {

void LevelModel::setCollection(Collection collection, const QList<Score>& bests) {
    collection_ = std::move(collection);
    bestMoves_.clear();
    for (const Score& best : bests) {
        bestMoves_.insert(QByteArray::fromStdString(best.category.board), best.standing.score);
    }
    search({});
}

void LevelModel::search(const QString& text) {
    const QString wanted = text.trimmed();
    const auto holdsIt = [&](const QString& part) {
        return part.contains(wanted, Qt::CaseInsensitive);
    };
    beginResetModel();
    shown_.clear();
    for (int index = 0; index < collection_.levels.size(); ++index) {
        const Entry& level = collection_.levels.at(index);
        if (wanted.isEmpty() || wanted.toInt() == index + 1 || holdsIt(level.title) ||
            holdsIt(level.author) || holdsIt(level.notes)) {
            shown_ << index;
        }
    }
    endResetModel();
}

std::optional<int> LevelModel::bestMoves(const Entry& level) const {
    std::optional<int> best;
    if (isSolvedByPlayer(level)) {
        best = bestMoves_.value(QByteArray::fromStdString(level.key));
    }
    for (const Solution& solution : level.solutions) {
        const auto moves = static_cast<int>(solution.moves.size());
        best = std::min(best.value_or(moves), moves);
    }
    return best;
}

int LevelModel::solvedCount() const {
    return static_cast<int>(std::ranges::count_if(
        collection_.levels, [this](const Entry& level) { return bestMoves(level).has_value(); }));
}

std::optional<int> LevelModel::unsolvedFrom(int first) const {
    const auto count = static_cast<int>(collection_.levels.size());
    for (int offset = 0; offset < count; ++offset) {
        const int index = (first + offset) % count;
        if (const Entry& level = collection_.levels.at(index);
            level.isPlayable() && !bestMoves(level)) {
            return index;
        }
    }
    return std::nullopt;
}

QString LevelModel::describe(const Entry& level) {
    QStringList facts{level.title, level.author,
                      QString("%1 × %2").arg(level.size.width).arg(level.size.height),
                      tr("Crates: %L1").arg(level.boxes)};
    facts.removeAll(QString());
    QStringList lines{facts.join(" · "), level.problem, level.notes};
    lines.removeAll(QString());
    return lines.join('\n');
}

int LevelModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QVariant LevelModel::data(const QModelIndex& row, int role) const {
    const int index = indexAt(row);
    const Entry& level = collection_.levels.at(index);
    if (role == Qt::DisplayRole) {
        const QString number = QString::number(index + 1);
        return level.title.isEmpty() || level.title == number ? tr("Level %1").arg(number)
                                                              : number + ". " + level.title;
    }
    if (role == statusRole) {
        const auto best = bestMoves(level);
        const QString playable =
            best ? tr("Best: %L1").arg(*best) : tr("Crates: %L1").arg(level.boxes);
        return level.isPlayable() ? playable : tr("Unplayable");
    }
    return {};
}

} // namespace quartet::sokoban
