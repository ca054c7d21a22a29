#pragma once

#include "common/core/participant.h"
#include "common/storage/store.h"

namespace quartet {

/// The people who have a name on this computer.
class Profiles {
public:
    /// What would go with a profile.
    struct Belongings {
        int results = 0;
        int saves = 0;
        /// Matches in which another profile took part. They stay, for that one.
        int sharedResults = 0;
    };

    explicit Profiles(Store& store) : store_(store) {}

    /// In the order of their names.
    QList<Participant> all();
    std::optional<Participant> find(qint64 id);
    /// The number of each one's picture, by its id.
    QHash<qint64, int> avatars();

    /// Adds the profile if its id is 0, and otherwise renames it.
    /// Returns it as it is stored, or nothing if another has the name or saving failed.
    std::optional<Participant> save(Participant profile, std::optional<int> avatar = {});

    /// Gives all that the guest has stored, in any game's tables, to a profile that has nothing
    /// yet.
    void adoptGuestGames(qint64 profile);

    Belongings belongingsOf(qint64 profile);
    /// With all that it has stored. Returns whether that could be done.
    bool remove(qint64 profile);
    /// Puts a newcomer with the same name and picture in its place, and returns that one.
    std::optional<Participant> reset(Participant profile);

private:
    Store& store_;
};

/// Gives a profile whose own row was lost to damage a new one, so that its games stay its own.
void reviveProfiles(Database& database);

} // namespace quartet
