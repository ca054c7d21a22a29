#include "app/desktop/records/score_table_model.h"

namespace quartet {
namespace {

int alignmentOf(int column) {
    const auto across = column <= ScoreTableModel::PlayerColumn ? Qt::AlignLeft : Qt::AlignRight;
    return static_cast<int>(across | Qt::AlignVCenter);
}

} // namespace

void ScoreTableModel::setScores(const GameModule& game, QList<Score> scores) {
    beginResetModel();
    game_ = &game;
    scores_ = std::move(scores);
    endResetModel();
}

std::optional<qint64> ScoreTableModel::idAt(int row) const {
    return row >= 0 && row < scores_.size() ? std::optional(scores_.at(row).id) : std::nullopt;
}

int ScoreTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : length;
}

int ScoreTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString ScoreTableModel::text(const QModelIndex& index) const {
    if (index.column() == RankColumn) {
        return QLocale().toString(index.row() + 1);
    }
    if (index.row() >= scores_.size()) {
        return index.column() == ScoreColumn ? "–" : "";
    }
    const Score& score = scores_.at(index.row());
    switch (index.column()) {
    case PlayerColumn:
        return score.profile.isEmpty() ? GameModule::personName({}) : score.profile;
    case ScoreColumn:
        return QLocale().toString(score.result.score);
    case EffortColumn:
        return game_->effortText(score.category, score.result.effort);
    default:
        return QLocale().toString(score.finishedAt.date(), QLocale::ShortFormat);
    }
}

QVariant ScoreTableModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return text(index);
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::FontRole:
        if (index.column() == ScoreColumn && index.row() < scores_.size()) {
            return fontFor(index.row() == 0 ? TextStyle::Heading : TextStyle::Strong);
        }
        return fontFor(TextStyle::Body);
    default:
        return {};
    }
}

QVariant ScoreTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || game_ == nullptr) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return QStringList{"#", tr("Player"), game_->terms().score, game_->terms().effort,
                           tr("Date")}
            .at(section);
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace quartet
