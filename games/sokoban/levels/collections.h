#pragma once

#include "games/sokoban/levels/campaign.h"
#include "games/sokoban/levels/library.h"

namespace quartet::sokoban {

/// A level's place: its collection and its index there.
struct Place {
    /// Empty for the bundled levels.
    QString shelf{};
    int index = 0;
};

/// All collections, the bundled one and the player's, and the set-ups that play their levels.
class Collections {
public:
    Collections(const Campaign& campaign, const DataFolder& folder)
        : campaign_(campaign), library_(folder) {}

    Library& library() { return library_; }
    const Campaign& campaign() const { return campaign_; }

    /// The latest one is kept, so that going from level to level reads nothing. Throws InvalidData.
    Collection load(const QString& shelf);
    /// To be called when the library may have changed.
    void forget() { latest_.reset(); }
    /// The editor leaves word of where it has saved a level, for the picker to turn to.
    void noteSaved(const Place& place) {
        forget();
        saved_ = place;
    }
    std::optional<Place> takeSaved() { return std::exchange(saved_, std::nullopt); }

    /// The level must be playable.
    Setup setupOf(const Place& place);
    Category categoryOf(const std::string& key) const;
    /// Empty if the level is no longer in the collection that it was played from.
    std::optional<Place> placeOf(const Setup& setup);

private:
    const Campaign& campaign_;
    Library library_;
    std::optional<std::pair<QString, Collection>> latest_;
    std::optional<Place> saved_;
};

} // namespace quartet::sokoban
