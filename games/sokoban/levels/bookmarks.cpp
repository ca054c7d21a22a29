#include "games/sokoban/levels/bookmarks.h"

namespace quartet::sokoban {

GameTables Bookmarks::tables() {
    return {"sokoban",
            {{R"(CREATE TABLE sokoban_bookmarks (
                                profile INTEGER NOT NULL,
                                board TEXT NOT NULL,
                                name TEXT NOT NULL,
                                moves TEXT NOT NULL,
                                PRIMARY KEY (profile, board, name)))"}},
            {"levels"}};
}

QList<Bookmark> Bookmarks::all() {
    return store_.read([this](Database& database) {
        return database.select("SELECT name, moves FROM sokoban_bookmarks WHERE profile = ? AND "
                               "board = ? ORDER BY rowid",
                               key_, [](const QSqlQuery& row) {
                                   return Bookmark{row.value(0).toString(),
                                                   row.value(1).toString()};
                               });
    });
}

void Bookmarks::save(const Bookmark& bookmark) {
    const QVariantList values =
        key_ + QVariantList{bookmark.name, sqlText(bookmark.moves.toStdString())};
    store_.write({[values](Database& database) {
        database.run("REPLACE INTO sokoban_bookmarks VALUES (?, ?, ?, ?)", values);
    }});
}

void Bookmarks::remove(const QString& name) {
    store_.write({[values = key_ + QVariantList{name}](Database& database) {
        database.run("DELETE FROM sokoban_bookmarks WHERE (profile, board, name) = (?, ?, ?)",
                     values);
    }});
}

} // namespace quartet::sokoban
