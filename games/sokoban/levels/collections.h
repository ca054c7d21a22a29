#pragma once

#include "games/sokoban/levels/campaign.h"
#include "games/sokoban/levels/catalogue.h"
#include "games/sokoban/levels/kept_line.h"

namespace quartet::sokoban {

/// All collections, the bundled one and the player's, and the set-ups that play their levels.
class Collections {
public:
    Collections(const Campaign& campaign, const DataFolder& folder)
        : campaign_(campaign), library_(folder) {}

    Library& library() { return library_; }
    const Campaign& campaign() const { return campaign_; }

    /// The latest one is kept, so that going from level to level reads nothing. Throws InvalidData.
    Collection load(const QString& shelf);
    /// The bundled collection first. It is kept too.
    const Catalogue& catalogue();
    /// To be called when the library may have changed.
    void forget() {
        latest_.reset();
        isCatalogueStale_ = true;
    }
    /// The solutions and snapshots that any collection has for the board, however it lies there.
    QList<KeptLine> linesInFiles(const Board& board);
    /// The collection with the player's solutions and positions added, and their names and
    /// deletions.
    Collection withSolutions(const QString& shelf, Store& store);
    /// The editor leaves word of where it has saved a level, for the picker to turn to.
    void noteSaved(const Place& place) {
        forget();
        saved_ = place;
    }
    std::optional<Place> takeSaved() { return std::exchange(saved_, std::nullopt); }

    /// Throws InvalidData unless a playable level is there.
    Setup setupOf(const Place& place);
    Category categoryOf(const std::string& key) const;
    /// Where it was when it was set up.
    static Place notedPlaceOf(const Setup& setup);
    /// Empty if the level is no longer in the collection that it was played from.
    std::optional<Place> placeOf(const Setup& setup);
    /// The nearest playable level after this one, or before it for a `step` of -1.
    std::optional<Place> neighbourOf(Place place, int step);

private:
    Catalogue::Volume volumeOf(const Library::Shelf& shelf);

    const Campaign& campaign_;
    Library library_;
    std::optional<std::pair<QString, Collection>> latest_;
    std::optional<Place> saved_;
    Catalogue catalogue_;
    bool isCatalogueStale_ = true;
};

} // namespace quartet::sokoban
