#include "common/storage/bookmarks.h"

#include "common/storage/database.h"

namespace quartet::bookmarks {
namespace {

QVariantList keyOf(qint64 profile, const Category& category) {
    return {profile, sqlText(category.game), sqlText(category.board)};
}

} // namespace

QList<Bookmark> all(Database& database, qint64 profile, const Category& category) {
    QSqlQuery row = database.run("SELECT name, moves FROM bookmarks WHERE profile = ? AND game = ? "
                                 "AND board = ? ORDER BY rowid",
                                 keyOf(profile, category));
    QList<Bookmark> found;
    while (advance(row)) {
        found.append({row.value(0).toString(), row.value(1).toString()});
    }
    return found;
}

void save(Database& database, qint64 profile, const Category& category, const Bookmark& bookmark) {
    database.run("REPLACE INTO bookmarks VALUES (?, ?, ?, ?, ?)",
                 keyOf(profile, category) +
                     QVariantList{bookmark.name, sqlText(bookmark.moves.toStdString())});
}

void remove(Database& database, qint64 profile, const Category& category, const QString& name) {
    database.run("DELETE FROM bookmarks WHERE profile = ? AND game = ? AND board = ? AND name = ?",
                 keyOf(profile, category) + QVariantList{name});
}

} // namespace quartet::bookmarks
