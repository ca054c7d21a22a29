#include "games/duel/workshop/standings_model.h"

#include "common/ui/theme/theme.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/workshop/parts.h"
#include "games/duel/workshop/wording.h"

namespace quartet::duel {
namespace {

QVariant alignmentOf(int column) {
    const Qt::Alignment across =
        column == StandingsModel::NameColumn ? Qt::AlignLeft : Qt::AlignHCenter;
    return (across | Qt::AlignVCenter).toInt();
}

QString pointsText(const Tally& tally) {
    const int whole = tally.wins + tally.draws / 2;
    if (tally.draws % 2 == 0) {
        return QString::number(whole);
    }
    return (whole > 0 ? QString::number(whole) : QString()) + u'½';
}

} // namespace

void StandingsModel::setStandings(const QList<Entrant>& entrants, const CrossTable& table) {
    beginResetModel();
    entrants_ = entrants;
    table_ = table;
    order_ = placings(table_);
    endResetModel();
}

void StandingsModel::addGame(const BySide<int>& players, Outcome outcome) {
    table_.add(players.blue, players.red, outcome);
    order_ = placings(table_);
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int StandingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : table_.players();
}

int StandingsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstRivalColumn + table_.players();
}

QVariant StandingsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(index.column());
    }
    if (index.column() >= FirstRivalColumn) {
        return meeting(index.row(), index.column() - FirstRivalColumn, role);
    }
    if (index.column() == NameColumn && role == Qt::FontRole) {
        return fontFor(TextStyle::Strong);
    }
    if (index.column() == NameColumn && role == Qt::ToolTipRole) {
        return plainToolTip(nameAt(index.row()));
    }
    return role == Qt::DisplayRole ? textAt(index.row(), index.column()) : QVariant();
}

QVariant StandingsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(section);
    }
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    //: Heads the column of points against the bot in this place.
    const QString rival = tr("v %1").arg(section - FirstRivalColumn + 1);
    return QStringList{tr("Bot"), tr("Elo"), Wording::tallyHeading()}.value(section, rival);
}

QString StandingsModel::nameAt(int place) const {
    return MatchWording::nameOf(entrants_.at(order_.at(place).player).participant);
}

QString StandingsModel::textAt(int place, int column) const {
    const Placing& placing = order_.at(place);
    const Tally tally = table_.total(placing.player);
    if (column == NameColumn) {
        return QString("%1  %2").arg(place + 1).arg(nameAt(place));
    }
    if (tally.games() == 0) {
        return "—";
    }
    return column == EloColumn
               ? QString("%1 ± %2").arg(qRound(placing.elo)).arg(qRound(placing.margin))
               : Wording::tally(tally.wins, tally.draws, tally.losses);
}

QVariant StandingsModel::meeting(int place, int rivalPlace, int role) const {
    const Tally tally = table_.between(order_.at(place).player, order_.at(rivalPlace).player);
    if (tally.games() == 0) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return pointsText(tally);
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1 against %2: %3 won, %4 drawn, %5 lost")
                                .arg(nameAt(place), nameAt(rivalPlace), QString::number(tally.wins),
                                     QString::number(tally.draws), QString::number(tally.losses)));
    case shareRole:
        return tally.points() / tally.games();
    default:
        return {};
    }
}

} // namespace quartet::duel
