#include "games/sokoban/levels/shortlists.h"

namespace quartet::sokoban {

QVariantList Shortlists::keyOf(List list) const {
    return {store_.profile(), list == List::Favourites ? "favourites" : "recent"};
}

QList<Shortlists::Item> Shortlists::items(List list) {
    return store_.read([key = keyOf(list)](Database& database) {
        return database.select(
            "SELECT shape, shelf FROM sokoban_shortlists WHERE (profile, list) = (?, ?) "
            "ORDER BY rowid DESC",
            key, [](const QSqlQuery& row) {
                return Item{Board::sumOf(textOf(row, "shape")), row.value("shelf").toString()};
            });
    });
}

void Shortlists::add(List list, const Item& item) {
    store_.write({[key = keyOf(list), list, item](Database& database) {
        database.run("REPLACE INTO sokoban_shortlists VALUES (?, ?, ?, IFNULL(?, ''))",
                     key + QVariantList{sqlText(Board::keyFor(item.shape)), item.shelf});
        if (list == List::Recent) {
            database.run("DELETE FROM sokoban_shortlists WHERE rowid IN (SELECT rowid FROM "
                         "sokoban_shortlists WHERE (profile, list) = (?, ?) "
                         "ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                         key + QVariantList{mostRecent});
        }
    }});
}

void Shortlists::setFavourite(const Item& item, bool isFavourite) {
    if (isFavourite) {
        add(List::Favourites, item);
        return;
    }
    store_.write(
        {[key = keyOf(List::Favourites) << sqlText(Board::keyFor(item.shape))](Database& database) {
            database.run("DELETE FROM sokoban_shortlists WHERE (profile, list, shape) = (?, ?, ?)",
                         key);
        }});
}

} // namespace quartet::sokoban
