#pragma once

#include "common/storage/store.h"

namespace quartet::sokoban {

/// A named position on a board.
struct Bookmark {
    QString name;
    /// From the start, as LURD.
    QString moves;
};

/// The bookmarks that the store's profile has on one board.
class Bookmarks {
public:
    static GameTables tables();

    Bookmarks(Store& store, const std::string& boardKey)
        : store_(store), key_{store.profile(), sqlText(boardKey)} {}

    /// The oldest first.
    QList<Bookmark> all();
    /// Replaces one of the same name.
    void save(const Bookmark& bookmark);
    void remove(const QString& name);

private:
    Store& store_;
    QVariantList key_;
};

} // namespace quartet::sokoban
