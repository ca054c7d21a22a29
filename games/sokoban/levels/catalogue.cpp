#include "games/sokoban/levels/catalogue.h"

namespace quartet::sokoban {

Catalogue::Catalogue(QList<Volume> volumes) : volumes_(std::move(volumes)) {
    for (Spot spot; const Volume& volume : std::as_const(volumes_)) {
        for (const LevelSummary& level : volume.levels) {
            if (level.isPlayable) {
                shapes_.append({level.keys.shape(), spot});
            }
            if (level.solutionMoves > 0) {
                auto& [hasSolution, best] = inFiles_[level.keys.shape()];
                hasSolution = true;
                const Progress::Mark mark{level.solutionMoves, level.isSolutionHelped};
                if (volume.shelf.doSolutionsCount) {
                    best = Progress::better(best, mark);
                }
            }
            ++spot.index;
        }
        spot = {spot.volume + 1};
    }
    std::ranges::sort(shapes_);
}

std::optional<int> Catalogue::volumeOf(const QString& shelf) const {
    const auto found = std::ranges::find_if(
        volumes_, [&](const Volume& volume) { return volume.shelf.id == shelf; });
    return found == volumes_.end() ? std::nullopt
                                   : std::optional(static_cast<int>(found - volumes_.begin()));
}

QList<Catalogue::Spot> Catalogue::spotsOf(std::uint64_t shape) const {
    QList<Spot> spots;
    for (auto entry = std::ranges::lower_bound(shapes_, std::pair(shape, Spot()));
         entry != shapes_.end() && entry->first == shape; ++entry) {
        spots << entry->second;
    }
    return spots;
}

} // namespace quartet::sokoban
