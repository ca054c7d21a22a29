#pragma once

#include "games/sokoban/levels/library.h"
#include "games/sokoban/levels/progress.h"

namespace quartet::sokoban {

/// A level's place: its collection and its index there.
struct Place {
    /// Empty for the bundled levels.
    QString shelf{};
    int index = 0;

    bool operator==(const Place&) const = default;
};

/// The summaries of all levels in all collections, and which of them are the same board.
class Catalogue {
public:
    struct Volume {
        Library::Shelf shelf;
        QList<LevelSummary> levels{};
        /// Translated: why the collection could not be read.
        QString failure{};
    };

    /// A place by numbers, good for this catalogue only.
    struct Spot {
        int volume = 0;
        int index = 0;

        auto operator<=>(const Spot&) const = default;
    };

    /// What the files hold for a board, however they lay it down.
    struct InFiles {
        bool hasSolution = false;
        /// The best of those that count without having been claimed.
        std::optional<Progress::Mark> mark{};
    };

    explicit Catalogue(QList<Volume> volumes = {});

    const QList<Volume>& volumes() const { return volumes_; }
    const LevelSummary& at(Spot spot) const { return volumes_[spot.volume].levels[spot.index]; }
    Place placeOf(Spot spot) const { return {volumes_[spot.volume].shelf.id, spot.index}; }
    std::optional<int> volumeOf(const QString& shelf) const;

    /// Everywhere that the board appears, also turned or mirrored, in the order of the volumes.
    QList<Spot> spotsOf(std::uint64_t shape) const;
    InFiles inFiles(const BoardKeys& keys) const { return inFiles_.value(keys.shape()); }

private:
    QList<Volume> volumes_;
    /// Sorted.
    QList<std::pair<std::uint64_t, Spot>> shapes_;
    QHash<std::uint64_t, InFiles> inFiles_;
};

} // namespace quartet::sokoban
