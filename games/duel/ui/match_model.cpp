#include "games/duel/ui/match_model.h"

#include "common/ui/play/app_services.h"
#include "common/ui/theme/glyphs.h"
#include "games/duel/art/arena_art.h"
#include "games/duel/art/match_wording.h"

namespace quartet::duel {
namespace {

constexpr int pageLength = 50;

int alignmentOf(int column) {
    const auto across = column >= MatchModel::TurnsColumn ? Qt::AlignRight : Qt::AlignLeft;
    return static_cast<int>(across | Qt::AlignVCenter);
}

QString textOf(const Match& match, int column) {
    const auto& [blue, red] = match.seats;
    switch (column) {
    case MatchModel::BlueColumn:
        return AppServices::nameOf(blue.participant);
    case MatchModel::RedColumn:
        return AppServices::nameOf(red.participant);
    case MatchModel::ResultColumn:
        return MatchWording::result(match.score.standing.outcome,
                                    MatchWording::distinctNames(blue.participant, red.participant));
    case MatchModel::TurnsColumn:
        return QLocale().toString(match.score.standing.score);
    default:
        return QLocale().toString(match.score.finishedAt.date(), QLocale::ShortFormat) +
               match.score.finishedAt.toString("  HH:mm");
    }
}

} // namespace

MatchModel::MatchModel(Store& store) : store_(store) {
    for (const Side side : bothSides) {
        people_[side] = glyphIcon(Glyph::Person, QColor(sideColours[side]));
        bots_[side] = glyphIcon(Glyph::Robot, QColor(sideColours[side]));
    }
}

void MatchModel::load(const MatchFilter& filter) {
    beginResetModel();
    ids_ = store_.matchIds(filter);
    pages_.clear();
    endResetModel();
}

const Match* MatchModel::matchAt(int row) const {
    const int first = row - row % pageLength;
    if (!pages_.contains(first)) {
        Page page;
        for (const Match& match : store_.matches(ids_.mid(first, pageLength))) {
            page.insert(match.score.id, match);
        }
        pages_.insert(first, new Page(std::move(page)));
    }
    const Page& page = *pages_.object(first);
    const auto found = page.constFind(ids_.at(row));
    return found == page.cend() ? nullptr : &*found;
}

int MatchModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int MatchModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MatchModel::data(const QModelIndex& index, int role) const {
    const int column = index.column();
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(column);
    }
    const bool needsMatch =
        role == Qt::DisplayRole || (role == Qt::DecorationRole && column <= RedColumn);
    const Match* match = needsMatch ? matchAt(index.row()) : nullptr;
    if (match == nullptr) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return textOf(*match, column);
    }
    const bool isPerson = match->seats.at(static_cast<std::size_t>(column)).participant.isPerson();
    return (isPerson ? people_ : bots_)[static_cast<Side>(column)];
}

QVariant MatchModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{MatchWording::sideName(Side::Blue), MatchWording::sideName(Side::Red),
                           tr("Result"), tr("Turns"), tr("Date")}
            .at(section);
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace quartet::duel
