#pragma once

#include "common/storage/store.h"
#include "games/sokoban/rules/orientation.h"

namespace quartet::sokoban {

/// The boards that the store's profile has starred, and those that it has played lately.
class Shortlists {
public:
    enum class List { Favourites, Recent };

    struct Item {
        std::uint64_t shape = 0;
        /// The collection that it was met in, of the several that may have it.
        QString shelf;
    };

    static constexpr int mostRecent = 100;

    explicit Shortlists(Store& store) : store_(store) {}

    /// The latest first.
    QList<Item> items(List list);
    void add(List list, const Item& item);
    void setFavourite(const Item& item, bool isFavourite);

private:
    QVariantList keyOf(List list) const;

    Store& store_;
};

} // namespace quartet::sokoban
