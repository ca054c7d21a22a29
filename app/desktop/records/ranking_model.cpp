#include "app/desktop/records/ranking_model.h"

#include "app/desktop/records/own_rows.h"

#include <QLocale>

namespace quartet {
namespace {

int alignmentOf(int column) {
    const auto across = column <= RankingModel::PlayerColumn ? Qt::AlignLeft : Qt::AlignRight;
    return static_cast<int>(across | Qt::AlignVCenter);
}

QString textOf(const Ranked& line, int column) {
    return QStringList{QLocale().toString(line.place), line.name, line.figure, line.detail,
                       QLocale().toString(line.date, QLocale::ShortFormat)}
        .at(column);
}

} // namespace

void RankingModel::setLines(QList<Ranked> lines, QStringList titles, Portraits portraits) {
    beginResetModel();
    lines_ = std::move(lines);
    titles_ = std::move(titles);
    portraits_ = std::move(portraits);
    endResetModel();
}

int RankingModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : std::max(length, static_cast<int>(lines_.size()));
}

int RankingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RankingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(index.column());
    }
    if (index.row() >= lines_.size()) {
        return role == Qt::DisplayRole && index.column() == FigureColumn ? "–" : QVariant();
    }
    const Ranked& line = lines_.at(index.row());
    if (role == Qt::DisplayRole) {
        return textOf(line, index.column());
    }
    if (role == Qt::DecorationRole && index.column() == PlayerColumn) {
        return portraits_.iconOf(line.participant);
    }
    return line.isOwn ? ownRowData(role) : QVariant();
}

QVariant RankingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{"#", tr("Player"), titles_.value(0), titles_.value(1), tr("Date")}.at(
            section);
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace quartet
