#include "games/sokoban/ui/library/level_model.h"

namespace quartet::sokoban {

void LevelModel::setCollection(Collection collection, Progress progress) {
    collection_ = std::move(collection);
    progress_ = std::move(progress);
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

std::optional<Progress::Mark> LevelModel::markOf(const Entry& level) const {
    std::optional<Progress::Mark> best = progress_.markOf(level.key);
    for (const Solution& solution : level.solutions) {
        const Progress::Mark mark{static_cast<int>(solution.moves.size()),
                                  solution.title == Solution::solverTitle()};
        if (!best || mark.beats(*best)) {
            best = mark;
        }
    }
    return best;
}

int LevelModel::starsOf(const Entry& level) const {
    const auto mark = progress_.markOf(level.key);
    const Campaign::Entry* bundled = mark ? campaign_.find(level.key) : nullptr;
    return mark && bundled != nullptr ? mark->stars(bundled->level.par()) : 0;
}

Progress::Tally LevelModel::tally() const {
    Progress::Tally tally;
    for (const Entry& level : collection_.levels) {
        tally.add(markOf(level));
    }
    return tally;
}

std::optional<int> LevelModel::unsolvedFrom(int first) const {
    const auto count = static_cast<int>(collection_.levels.size());
    for (int offset = 0; offset < count; ++offset) {
        const int index = (first + offset) % count;
        if (const Entry& level = collection_.levels.at(index);
            level.isPlayable() && !markOf(level)) {
            return index;
        }
    }
    return std::nullopt;
}

QString LevelModel::describe(const Entry& level) {
    QStringList facts{level.title, level.author};
    if (!level.rows.empty()) { // A board that is too large is not kept, nor measured.
        facts << QString("%1 × %2").arg(level.size.width).arg(level.size.height)
              << tr("Crates: %L1").arg(level.boxes);
    }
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
    if (role == Qt::AccessibleTextRole && starsOf(level) > 0) {
        return row.data().toString() + " · " + tr("Stars: %1 of 3").arg(starsOf(level));
    }
    if (role == statusRole) {
        const auto best = markOf(level);
        const QString playable = best ? best->text() : tr("Crates: %L1").arg(level.boxes);
        return level.isPlayable() ? playable : tr("Unplayable");
    }
    return {};
}

} // namespace quartet::sokoban
