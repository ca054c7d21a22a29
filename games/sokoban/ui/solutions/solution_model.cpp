#include "games/sokoban/ui/solutions/solution_model.h"

#include "games/sokoban/formats/line_text.h"

#include <QLocale>

#include <map>

namespace quartet::sokoban {
namespace {

QVariant alignmentOf(int column) {
    return (Qt::AlignVCenter | (column < SolutionModel::Moves ? Qt::AlignLeft : Qt::AlignRight))
        .toInt();
}

} // namespace

void SolutionModel::setLines(const QList<KeptLine>& lines, const Proofs& proofs) {
    beginResetModel();
    proofs_ = proofs;
    std::multimap<std::pair<bool, std::array<int, 4>>, KeptLine> sorted;
    for (const KeptLine& line : lines) {
        sorted.emplace(std::pair(!line.solves, (line.solves ? line.metrics : Metrics()).byMoves()),
                       line);
    }
    lines_.clear();
    for (const auto& [order, line] : sorted) {
        lines_ << line;
    }
    endResetModel();
}

QString SolutionModel::nameOf(const KeptLine& line) {
    if (!line.name.isEmpty()) {
        return line.name.simplified();
    }
    if (line.playedAt.isValid()) {
        return QLocale().toString(line.playedAt, QLocale::ShortFormat);
    }
    return line.origin == KeptLine::Origin::Machine ? tr("Optimised") : tr("No name");
}

QString SolutionModel::proofOf(const KeptLine& line) const {
    const bool byMoves = line.solves && proofs_.isOptimal(line.metrics, Objective::Moves);
    const bool byPushes = line.solves && proofs_.isOptimal(line.metrics, Objective::Pushes);
    if (byMoves) {
        return byPushes ? tr("Proved optimal by moves and by pushes.")
                        : tr("Proved optimal by moves.");
    }
    return byPushes ? tr("Proved optimal by pushes.") : QString();
}

QString SolutionModel::kindOf(const KeptLine& line) {
    if (!line.solves) {
        return isReverseText(line.moves) ? tr("Reverse position") : tr("Position");
    }
    // In the order of the enumerators.
    return QStringList{tr("Yours"), tr("Machine’s"), tr("With help"), tr("From a file")}.at(
        static_cast<int>(line.origin));
}

int SolutionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
}

bool SolutionModel::isBest(const QModelIndex& index) const {
    const KeptLine* line = &lines_.at(index.row());
    return (index.column() == Moves && line == bestOf(lines_, &Metrics::byMoves)) ||
           (index.column() == Pushes && line == bestOf(lines_, &Metrics::byPushes));
}

QVariant SolutionModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const KeptLine& line = lines_.at(index.row());
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        if (column < Moves) {
            return column == Name ? nameOf(line) : kindOf(line);
        }
        return (isBest(index) ? "★ " : "") + QLocale().toString(line.metrics.byMoves().at(
                                                 static_cast<std::size_t>(column - Moves)));
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        if (isBest(index)) {
            return column == Moves ? tr("The best by moves") : tr("The best by pushes");
        }
        return {};
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    default:
        return {};
    }
}

QVariant SolutionModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(section);
    }
    const QStringList titles{tr("Name"),   tr("Kind"),      tr("Moves"),
                             tr("Pushes"), tr("Box lines"), tr("Box changes")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace quartet::sokoban
