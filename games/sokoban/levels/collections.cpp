#include "games/sokoban/levels/collections.h"

#include "common/core/invalid_data.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::sokoban {

Collection Collections::load(const QString& shelf) {
    if (shelf.isEmpty()) {
        Collection bundled{.title = "Quartet"};
        for (const Campaign::Entry& entry : campaign_.entries()) {
            Entry level = entryFor(entry.level.board);
            level.title = entry.title();
            level.notes = entry.tip();
            bundled.levels << level;
        }
        return bundled;
    }
    if (!latest_ || latest_->first != shelf) {
        latest_ = {shelf, library_.load(shelf)};
    }
    return latest_->second;
}

/// Progress belongs to the board, so a bundled level is the same wherever else it turns up.
Category Collections::categoryOf(const std::string& key) const {
    const Campaign::Entry* bundled = campaign_.find(key);
    return {rules().id, classicMode,
            bundled != nullptr ? bundled->level.difficulty : Difficulty::Medium, key};
}

Setup Collections::setupOf(const Place& place) {
    const Collection collection = load(place.shelf);
    const Entry& level = collection.levels.at(place.index);
    Setup setup = setupFor(level.board(), categoryOf(level.key).difficulty);
    if (!place.shelf.isEmpty()) {
        const QString number = QString::number(place.index + 1);
        const bool isNamed = !level.title.isEmpty() && level.title != number;
        setup.category.title =
            (collection.title + " · " + number + (isNamed ? ". " + level.title : QString()))
                .toStdString();
        setup.source = (place.shelf + '#' + number).toStdString();
    }
    return setup;
}

std::optional<Place> Collections::placeOf(const Setup& setup) {
    if (setup.category.mode != classicMode) {
        return std::nullopt;
    }
    const QString source = QString::fromStdString(setup.source);
    Place noted{source.section('#', 0, -2), source.section('#', -1).toInt() - 1};
    try {
        const QList<Entry> levels = load(noted.shelf).levels;
        if (const Entry level = levels.value(noted.index);
            level.isPlayable() && level.key == setup.category.board) {
            return noted;
        }
        const auto found = std::ranges::find(levels, setup.category.board, &Entry::key);
        return found == levels.end()
                   ? std::nullopt
                   : std::optional(Place{noted.shelf, static_cast<int>(found - levels.begin())});
    } catch (const InvalidData&) {
        return std::nullopt;
    }
}

} // namespace quartet::sokoban
