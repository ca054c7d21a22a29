#include "games/sokoban/levels/level_finder.h"

#include <functional>

namespace quartet::sokoban {

LevelFinder::LevelFinder(Catalogue catalogue, Store& store)
    : catalogue_(std::move(catalogue)), progress_(store) {
    readShortlists(store);
}

void LevelFinder::readShortlists(Store& store) {
    const QList<Shortlists::Item> starred = Shortlists(store).items(Shortlists::List::Favourites);
    favourites_.clear();
    for (const Shortlists::Item& item : starred) {
        favourites_ << item.shape;
    }
    favouriteSpots_ = spotsOf(starred);
    recentSpots_ = spotsOf(Shortlists(store).items(Shortlists::List::Recent));
}

QList<Catalogue::Spot> LevelFinder::spotsOf(const QList<Shortlists::Item>& items) const {
    QList<Spot> spots;
    for (const Shortlists::Item& item : items) {
        if (const QList<Spot> all = catalogue_.spotsOf(item.shape); !all.isEmpty()) {
            spots << std::ranges::min(
                all, {}, [&](Spot spot) { return catalogue_.placeOf(spot).shelf != item.shelf; });
        }
    }
    return spots;
}

std::optional<Progress::Mark> LevelFinder::markOf(const LevelSummary& level) const {
    return level.isPlayable
               ? Progress::better(progress_.markOf(level.keys), catalogue_.inFiles(level.keys).mark)
               : std::nullopt;
}

QList<Catalogue::Spot> LevelFinder::levelsIn(const LevelQuery& query) const {
    using enum LevelQuery::Scope;
    if (query.scope == Favourites || query.scope == Recent) {
        return query.scope == Favourites ? favouriteSpots_ : recentSpots_;
    }
    QList<Spot> spots;
    for (int number = 0; const Catalogue::Volume& volume : catalogue_.volumes()) {
        const bool isWanted = query.scope == Everything || volume.shelf.id == query.shelf;
        for (int index = 0; isWanted && index < volume.levels.size(); ++index) {
            spots.append({number, index});
        }
        ++number;
    }
    return spots;
}

bool LevelFinder::matches(Spot spot, const LevelQuery& query) const {
    const LevelSummary& level = catalogue_.at(spot);
    return query.size.contains(std::max(level.size.width, level.size.height)) &&
           query.crates.contains(level.boxes) &&
           (query.author.isEmpty() || level.author == query.author) &&
           (query.state == LevelQuery::State::Any ||
            (level.isPlayable &&
             markOf(level).has_value() == (query.state == LevelQuery::State::Solved)));
}

QList<Catalogue::Spot> LevelFinder::find(const LevelQuery& query) const {
    QList<Spot> spots = levelsIn(query);
    for (const QString& word : query.text.simplified().split(u' ', Qt::SkipEmptyParts)) {
        const QStringMatcher wanted(word, Qt::CaseInsensitive);
        const int number = word.toInt();
        const auto holdsIt = [&](const QString& part) { return wanted.indexIn(part) >= 0; };
        const auto mentionsIt = [&](Spot spot) {
            const LevelSummary& level = catalogue_.at(spot);
            return number == spot.index + 1 || holdsIt(level.title) || holdsIt(level.author) ||
                   holdsIt(level.notes) ||
                   (query.scope != LevelQuery::Scope::Collection &&
                    holdsIt(catalogue_.volumes()[spot.volume].shelf.title));
        };
        spots.removeIf(std::not_fn(mentionsIt));
    }
    spots.removeIf([&](Spot spot) { return !matches(spot, query); });
    sort(spots, query.order);
    return spots;
}

void LevelFinder::sort(QList<Spot>& spots, LevelQuery::Order order) const {
    const auto sortBy = [&](const auto& keyOf) {
        QList<std::pair<decltype(keyOf(LevelSummary())), Spot>> keyed;
        keyed.reserve(spots.size());
        for (const Spot spot : std::as_const(spots)) {
            keyed.append({keyOf(catalogue_.at(spot)), spot});
        }
        std::ranges::sort(keyed);
        std::ranges::transform(keyed, spots.begin(),
                               [](const auto& entry) { return entry.second; });
    };
    switch (order) {
    case LevelQuery::Order::AsListed:
        break;
    case LevelQuery::Order::UnsolvedFirst:
        sortBy([&](const LevelSummary& level) { return markOf(level).has_value(); });
        break;
    case LevelQuery::Order::Size:
        sortBy([](const LevelSummary& level) { return level.size.area(); });
        break;
    case LevelQuery::Order::Crates:
        sortBy([](const LevelSummary& level) { return level.boxes; });
        break;
    case LevelQuery::Order::Author:
        sortBy([](const LevelSummary& level) { return level.author.toCaseFolded(); });
        break;
    }
}

std::optional<Catalogue::Spot> LevelFinder::firstUnsolved(const QList<Spot>& levels,
                                                          qsizetype first) const {
    for (qsizetype offset = 0; offset < levels.size(); ++offset) {
        const Spot spot = levels[(first + offset) % levels.size()];
        if (const LevelSummary& level = catalogue_.at(spot); level.isPlayable && !markOf(level)) {
            return spot;
        }
    }
    return std::nullopt;
}

} // namespace quartet::sokoban
