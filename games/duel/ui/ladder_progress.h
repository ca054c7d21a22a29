#pragma once

#include "common/storage/store.h"

#include <vector>

namespace quartet::duel {

/// How far the profile that is signed in has climbed, read from its results.
class LadderProgress {
public:
    enum class Standing { Locked, Open, BeatenWithHelp, Beaten };

    explicit LadderProgress(Store& store);

    Standing standingOf(int rung) const { return rungs_.at(static_cast<std::size_t>(rung)); }
    /// With help or without.
    int beaten() const;
    /// The highest that is open.
    int nextRung() const;

private:
    std::vector<Standing> rungs_;
};

} // namespace quartet::duel
