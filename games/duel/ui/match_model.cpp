#include "games/duel/ui/match_model.h"

#include "common/ui/theme/glyphs.h"
#include "games/duel/art/arena_art.h"
#include "games/duel/art/match_wording.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

constexpr int pageLength = 50;

int alignmentOf(int column) {
    const auto across = column >= MatchModel::TurnsColumn ? Qt::AlignRight : Qt::AlignLeft;
    return static_cast<int>(across | Qt::AlignVCenter);
}

QString textOf(const Match& match, int column) {
    const Match::Entry& blue = match.entries.first();
    const Match::Entry& red = match.entries.last();
    switch (column) {
    case MatchModel::BlueColumn:
        return MatchWording::nameOf(blue.participant);
    case MatchModel::RedColumn:
        return MatchWording::nameOf(red.participant);
    case MatchModel::ResultColumn:
        return MatchWording::result(blue.result.outcome,
                                    MatchWording::distinctNames(blue.participant, red.participant));
    case MatchModel::TurnsColumn:
        return QLocale().toString(blue.result.score);
    default:
        return QLocale().toString(match.finishedAt.date(), QLocale::ShortFormat) +
               match.finishedAt.toString("  HH:mm");
    }
}

} // namespace

MatchModel::MatchModel(Store& store) : matches_(store, rules().id) {
    for (const Side side : bothSides) {
        people_[side] = glyphIcon(Glyph::Person, QColor(sideColours[side]));
        bots_[side] = glyphIcon(Glyph::Robot, QColor(sideColours[side]));
    }
}

void MatchModel::load(const MatchFilter& filter) {
    beginResetModel();
    ids_ = matches_.ids(filter);
    pages_.clear();
    endResetModel();
}

const Match* MatchModel::matchAt(int row) const {
    const int first = row - row % pageLength;
    if (!pages_.contains(first)) {
        Page page;
        for (const Match& match : matches_.find(ids_.mid(first, pageLength))) {
            page.insert(match.id, match);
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
    const bool isPerson = match->entries.value(column).participant.isPerson();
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
