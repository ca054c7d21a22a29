#pragma once

#include "common/storage/database.h"

namespace quartet::testing {

/// Repeats the scores in a database of version 1, with their matches, until it has `count`.
/// Their ids must run from 1 without a gap.
inline void growVersion1Database(const QString& file, int count) {
    Database database(file);
    const QVariant had = database.value("SELECT COUNT(*) FROM scores");
    const QString copies = "WITH RECURSIVE copies (new_id) AS (SELECT ? + 1 UNION ALL "
                           "SELECT new_id + 1 FROM copies WHERE new_id < ?) "
                           "INSERT INTO %1 SELECT new_id, %2 FROM copies "
                           "JOIN %1 ON id = (new_id - 1) % ? + 1";
    database.run(copies.arg("scores",
                            "game, mode, difficulty, board, title, result, score, effort, "
                            "assisted, profile, finished_at, replay"),
                 {had, count, had});
    database.run(copies.arg("matches", "first_kind, first_name, first_rating, first_change, "
                                       "second_kind, second_name, second_rating, second_change"),
                 {had, count, had});
}

} // namespace quartet::testing
