#include "games/duel/workshop/tournament_games_model.h"

#include "games/duel/art/match_wording.h"

namespace quartet::duel {

void TournamentGamesModel::setTournament(const KeptTournament& tournament) {
    beginResetModel();
    tournament_ = tournament;
    endResetModel();
}

void TournamentGamesModel::addGame(const TournamentGame& game) {
    const QList<TournamentGame>& games = tournament_.games;
    const auto next = std::ranges::upper_bound(
        games, game.pairing.game, {}, [](const TournamentGame& any) { return any.pairing.game; });
    const auto row = static_cast<int>(next - games.begin());
    beginInsertRows({}, row, row);
    tournament_.games.insert(row, game);
    endInsertRows();
}

int TournamentGamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(tournament_.games.size());
}

int TournamentGamesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings().size());
}

QVariant TournamentGamesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    return cellsOf(tournament_.games.at(index.row())).at(index.column());
}

QVariant TournamentGamesModel::headerData(int section, Qt::Orientation orientation,
                                          int role) const {
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignLeft | Qt::AlignVCenter).toInt();
    }
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headings().value(section)
                                                                    : QVariant();
}

QStringList TournamentGamesModel::headings() {
    return {MatchWording::sideName(Side::Blue), MatchWording::sideName(Side::Red), tr("Winner"),
            tr("Turns"), tr("Seed")};
}

QStringList TournamentGamesModel::cellsOf(const TournamentGame& game) const {
    const auto nameOf = [&](Side side) {
        return MatchWording::nameOf(
            tournament_.plan.entrants.at(game.pairing.players[side]).participant);
    };
    const QString winner = game.outcome == Outcome::Drawn
                               ? tr("Draw")
                               : nameOf(game.outcome == Outcome::Won ? Side::Blue : Side::Red);
    return {nameOf(Side::Blue), nameOf(Side::Red), winner, QString::number(game.turns),
            QString::number(game.pairing.seed)};
}

} // namespace quartet::duel
