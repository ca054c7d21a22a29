#pragma once

#include "games/sokoban/levels/catalogue.h"
#include "games/sokoban/levels/shortlists.h"

#include <QSet>

namespace quartet::sokoban {

struct LevelQuery {
    enum class Scope { Everything, Favourites, Recent, Collection };
    enum class State { Any, Unsolved, Solved };
    enum class Order { AsListed, UnsolvedFirst, Size, Crates, Author };

    struct Range {
        int least = 0;
        int most = std::numeric_limits<int>::max();

        bool contains(int value) const { return least <= value && value <= most; }
    };

    Scope scope = Scope::Everything;
    /// For Scope::Collection.
    QString shelf{};
    /// Each word is the level's number, or part of its title, author or notes. Across collections,
    /// it may be part of the collection's title.
    QString text{};
    State state = State::Any;
    /// Of the longer side.
    Range size{};
    Range crates{};
    /// Empty for any.
    QString author{};
    Order order = Order::AsListed;
};

/// The catalogue as one player sees it.
class LevelFinder {
public:
    using Spot = Catalogue::Spot;

    LevelFinder() = default;
    LevelFinder(Catalogue catalogue, Store& store);

    const Catalogue& catalogue() const { return catalogue_; }
    const Progress& progress() const { return progress_; }

    QList<Spot> find(const LevelQuery& query) const;
    std::optional<Progress::Mark> markOf(const LevelSummary& level) const;
    bool isFavourite(const LevelSummary& level) const {
        return favourites_.contains(level.keys.shape());
    }
    /// The first playable level without a solution from `first` on, going round to the start.
    std::optional<Spot> firstUnsolved(const QList<Spot>& levels, qsizetype first) const;

    void readShortlists(Store& store);

private:
    QList<Spot> levelsIn(const LevelQuery& query) const;
    QList<Spot> spotsOf(const QList<Shortlists::Item>& items) const;
    bool matches(Spot spot, const LevelQuery& query) const;
    void sort(QList<Spot>& spots, LevelQuery::Order order) const;

    Catalogue catalogue_;
    Progress progress_;
    QSet<std::uint64_t> favourites_;
    QList<Spot> favouriteSpots_;
    QList<Spot> recentSpots_;
};

} // namespace quartet::sokoban
