#pragma once

#include "common/storage/feat_record.h"
#include "games/fish/rules/rules.h"

namespace quartet {
class Store;
}

namespace quartet::fish {

/// Which tides the signed-in player has come to, and their stars, on any difficulty.
class TideProgress {
public:
    /// From the results and the saved games. It knows the stars only of the saved ones.
    explicit TideProgress(Store& store);

    /// What a search of the results has found.
    void add(const Feats& feats) { record_.add(feats); }

    int starsOf(TidePlace place) const;
    int stars() const;
    /// With help too.
    bool hasReached(TidePlace place) const;

private:
    void note(const Category& category, const Result& result);

    FeatRecord record_;
    /// The furthest tide of each reef.
    std::array<int, allReefs.size()> reached_{};
};

} // namespace quartet::fish
