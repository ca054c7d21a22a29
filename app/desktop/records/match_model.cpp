#include "app/desktop/records/match_model.h"

#include "app/desktop/records/own_rows.h"
#include "common/ui/play/game_module.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet {
namespace {

constexpr int pageLength = 25;

int alignmentOf(int column) {
    const auto across = column >= MatchModel::ScoreColumn ? Qt::AlignRight : Qt::AlignLeft;
    return static_cast<int>(across | Qt::AlignVCenter);
}

} // namespace

void MatchModel::setIds(QList<qint64> ids) {
    beginResetModel();
    ids_ = std::move(ids);
    portraits_ = Portraits(services_.store);
    pages_.clear();
    endResetModel();
}

QString MatchModel::resultText(const Match& match, const GameModule& game,
                               const QStringList& names) {
    const Result& first = match.entries.first().result;
    const Mode* mode = game.rules().findMode(match.category.mode);
    if (first.assisted) {
        return game.terms().assisted;
    }
    if (!first.isOver()) {
        return tr("Not finished");
    }
    if (mode != nullptr && mode->ranking == Ranking::FewestMoves) {
        return tr("Solved");
    }
    if (mode == nullptr || names.size() == 1 || mode->seats.areTeam) {
        return first.outcome == Outcome::Won ? tr("Won") : tr("Game over");
    }
    const auto winner = std::ranges::find(
        match.entries, Outcome::Won, [](const Match::Entry& seat) { return seat.result.outcome; });
    if (winner == match.entries.end()) {
        return tr("A draw");
    }
    const qsizetype seat = winner - match.entries.begin();
    const QString& name = names.at(seat);
    return tr("%1 wins").arg(names.count(name) > 1 ? game.terms().seatNames.value(seat, name)
                                                   : name);
}

MatchModel::Row MatchModel::rowFor(const Match& match, const GameModule& game) const {
    QStringList names;
    for (const Match::Entry& seat : match.entries) {
        names << game.nameOf(seat.participant);
    }
    const Match::Entry& first = match.entries.first();
    const Mode* mode = game.rules().findMode(match.category.mode);
    const auto own = std::ranges::find_if(match.entries, &Match::Entry::isOwn);
    const bool areTeam = mode != nullptr && mode->seats.areTeam;
    return {{areTeam ? tr("%1 and a friend").arg(names.first()) : names.join(" – "),
             game.name() + " · " + game.categoryName(match.category),
             resultText(match, game, names),
             game.scoreText(match.category, (own != match.entries.end() ? *own : first).result),
             QLocale().toString(match.finishedAt.date(), QLocale::ShortFormat) +
                 match.finishedAt.toString("  HH:mm")},
            portraits_.iconOf(first.participant),
            own != match.entries.end()};
}

MatchModel::Row MatchModel::rowAt(int row) const {
    const int first = row - row % pageLength;
    if (!pages_.contains(first)) {
        Page page;
        for (const Match& match :
             Matches(services_.store, std::nullopt).find(ids_.mid(first, pageLength))) {
            for (const auto& game : services_.games) {
                if (game->rules().id == match.category.game) {
                    page.insert(match.id, rowFor(match, *game));
                }
            }
        }
        pages_.insert(first, new Page(std::move(page)));
    }
    return pages_.object(first)->value(ids_.at(row));
}

int MatchModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int MatchModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MatchModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row row = rowAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return row.texts.value(index.column());
    case Qt::ToolTipRole:
        return index.column() <= ResultColumn ? plainToolTip(row.texts.value(index.column()))
                                              : QVariant();
    case Qt::DecorationRole:
        return index.column() == PlayersColumn ? row.portrait : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    default:
        return row.isOwn ? ownRowData(role) : QVariant();
    }
}

QVariant MatchModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Players"), tr("Game"), tr("Result"), tr("Score"), tr("Date")}.at(
            section);
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace quartet
