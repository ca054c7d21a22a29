#pragma once

#include "common/core/setup.h"

#include <QList>
#include <QString>

namespace quartet {

class Database;

/// A named position on a board.
struct Bookmark {
    QString name;
    /// From the start, in the game's own notation.
    QString moves;
};

/// The table of bookmarks. They belong to a profile, a game and a board.
namespace bookmarks {

/// The oldest first.
QList<Bookmark> all(Database& database, qint64 profile, const Category& category);
/// Replaces one of the same name.
void save(Database& database, qint64 profile, const Category& category, const Bookmark& bookmark);
void remove(Database& database, qint64 profile, const Category& category, const QString& name);

} // namespace bookmarks
} // namespace quartet
