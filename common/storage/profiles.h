#pragma once

#include "common/core/participant.h"
#include "common/storage/store.h"

namespace quartet {

/// The people who have a name on this computer.
class Profiles {
public:
    explicit Profiles(Store& store) : store_(store) {}

    /// In the order of their names.
    QList<Participant> all();
    std::optional<Participant> find(qint64 id);

    /// Adds the profile if its id is 0, and otherwise renames it.
    /// Returns it as it is stored, or nothing if another has the name or saving failed.
    std::optional<Participant> save(Participant profile);

    /// Gives all that the guest has stored, in any game's tables, to a profile that has nothing
    /// yet.
    void adoptGuestGames(qint64 profile);

private:
    Store& store_;
};

/// Gives a profile whose own row was lost to damage a new one, so that its games stay its own.
void reviveProfiles(Database& database);

} // namespace quartet
