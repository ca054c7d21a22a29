#include "app/desktop/records/rating_table_model.h"

#include "common/ui/theme/glyphs.h"
#include "common/ui/theme/theme.h"

#include <QGuiApplication>

namespace quartet {
namespace {

int alignmentOf(int column) {
    const auto across = column == RatingTableModel::NameColumn ? Qt::AlignLeft : Qt::AlignRight;
    return static_cast<int>(across | Qt::AlignVCenter);
}

QString textOf(const GameModule& game, const Rating& rating, int column) {
    switch (column) {
    case RatingTableModel::NameColumn:
        return game.nameOf(rating.participant);
    case RatingTableModel::RatingColumn:
        return QString::number(qRound(rating.points));
    default:
        return QString("%1–%2–%3").arg(rating.wins).arg(rating.draws).arg(rating.losses);
    }
}

} // namespace

void RatingTableModel::setRatings(const GameModule& game, QList<Rating> ratings,
                                  const Participant& self) {
    beginResetModel();
    game_ = &game;
    ratings_ = std::move(ratings);
    self_ = self;
    endResetModel();
}

int RatingTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ratings_.size());
}

int RatingTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RatingTableModel::data(const QModelIndex& index, int role) const {
    const Rating& rating = ratings_.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(*game_, rating, index.column());
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::FontRole:
        return fontFor(index.column() == RatingColumn || rating.participant == self_
                           ? TextStyle::Strong
                           : TextStyle::Body);
    case Qt::DecorationRole:
        if (index.column() == NameColumn) {
            return glyphIcon(rating.participant.isPerson() ? Glyph::Person : Glyph::Robot,
                             Theme::of(QGuiApplication::palette()).secondary);
        }
        return {};
    default:
        return {};
    }
}

QVariant RatingTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        //: Wins, draws and losses, in very little room.
        const QString results = tr("W–D–L");
        return QStringList{tr("Player"), tr("Rating"), results}.at(section);
    }
    if (role == Qt::ToolTipRole && section == ResultsColumn) {
        return tr("Wins, draws and losses");
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace quartet
