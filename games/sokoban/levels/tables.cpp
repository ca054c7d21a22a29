#include "games/sokoban/levels/tables.h"

namespace quartet::sokoban {

GameTables tables() {
    const QStringList created{
        R"(
        CREATE TABLE sokoban_solutions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            profile INTEGER NOT NULL,
            board TEXT NOT NULL,
            name TEXT NOT NULL,
            moves TEXT NOT NULL,
            notes TEXT NOT NULL DEFAULT '',
            origin TEXT NOT NULL DEFAULT 'own',
            pushes INTEGER))",
        "CREATE INDEX sokoban_solutions_by_board ON sokoban_solutions (profile, board)",
        R"(
        CREATE TABLE sokoban_shortlists (
            profile INTEGER NOT NULL,
            list TEXT NOT NULL,
            shape TEXT NOT NULL,
            shelf TEXT NOT NULL,
            PRIMARY KEY (profile, list, shape)))",
        R"(
        CREATE TABLE sokoban_proofs (
            shape TEXT NOT NULL,
            objective TEXT NOT NULL,
            moves INTEGER NOT NULL,
            pushes INTEGER NOT NULL,
            PRIMARY KEY (shape, objective)))"};
    return {"sokoban", {created}, {"levels"}};
}

} // namespace quartet::sokoban
