#include "games/fish/ui/setup/tide_progress.h"

#include "common/storage/results.h"
#include "common/storage/saves.h"
#include "games/fish/medals/feats.h"

namespace quartet::fish {

TideProgress::TideProgress(Store& store) {
    const FeatFinder finder = featFinder();
    QList<Category> categories;
    for (const Difficulty difficulty : allDifficulties) {
        for (const ReefKind reef : allReefs) {
            for (const char* mode : {journeyMode, togetherMode}) {
                categories << onReef({finder.rules.id, mode, difficulty}, reef);
            }
            for (int tide = 0; tide < tidesToRaise; ++tide) {
                categories << tideCategory({reef, tide}, difficulty);
            }
        }
    }
    for (const Score& score : Results(store).ownInAny(categories)) {
        note(score.category, score.result);
    }
    for (const char* mode : {journeyMode, togetherMode}) {
        for (const Replay& saved : Saves(store, finder.rules).inMode(mode)) {
            note(saved.setup.category, saved.result());
            add(finder.featsIn(saved));
        }
    }
}

void TideProgress::note(const Category& category, const Result& result) {
    TidePlace place{reefOf(category), Stage::after(result.effort).tide};
    if (const std::optional<TidePlace> single = findTide(category.board)) {
        place = *single;
        place.tide += result.outcome == Outcome::Won ? 1 : 0;
    }
    int& furthest = reached_.at(static_cast<std::size_t>(place.reef));
    furthest = std::max(furthest, place.tide);
}

int TideProgress::starsOf(TidePlace place) const {
    return record_.best(starsFeat(place.reef, place.tide));
}

int TideProgress::stars() const {
    int sum = 0;
    for (const ReefKind reef : allReefs) {
        for (int tide = 0; tide < tidesToRaise; ++tide) {
            sum += starsOf({reef, tide});
        }
    }
    return sum;
}

bool TideProgress::hasReached(TidePlace place) const {
    return place.tide <= reached_.at(static_cast<std::size_t>(place.reef));
}

} // namespace quartet::fish
