#pragma once

#include "common/storage/database.h"
#include "common/storage/feat_record.h"

namespace quartet {

/// How far the search for one profile's feats in one game has come.
struct FeatBookmark {
    FeatRecord record;
    /// The id of the last result that has been looked at.
    qint64 through = 0;
};

/// The table `feat_cache`. It holds nothing that the results do not, so it is no part of the
/// schema: it is made when it is first written, and a salvage leaves it behind.
class FeatCache {
public:
    FeatCache(const FeatFinder& finder, qint64 profile)
        : game_(sqlText(finder.rules.id)), version_(finder.version), profile_(profile) {}

    /// As much as still holds. If a game that set a best has gone, it ends before that game.
    FeatBookmark read(Database& database) const;
    void write(Database& database, const FeatBookmark& bookmark) const;

private:
    QString game_;
    int version_;
    qint64 profile_;
};

} // namespace quartet
