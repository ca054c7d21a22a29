#include "games/sokoban/levels/collections.h"

#include "common/core/invalid_data.h"
#include "common/storage/cause.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/levels/numbered_title.h"
#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::sokoban {

Collection Collections::load(const QString& shelf) {
    if (shelf.isEmpty()) {
        Collection bundled{.title = "Quartet"};
        for (const Campaign::Entry& entry : campaign_.entries()) {
            Entry level = entryFor(entry.level.board);
            level.title = entry.title();
            level.notes = entry.notes();
            bundled.levels << level;
        }
        return bundled;
    }
    if (!latest_ || latest_->first != shelf) {
        latest_ = {shelf, library_.load(shelf)};
    }
    return latest_->second;
}

Catalogue::Volume Collections::volumeOf(const Library::Shelf& shelf) {
    // An imported collection's id names its content.
    if (const auto known = shelf.isOwn ? std::nullopt : catalogue_.volumeOf(shelf.id)) {
        if (const Catalogue::Volume& volume = catalogue_.volumes()[*known];
            volume.shelf == shelf && volume.failure.isEmpty()) {
            return volume;
        }
    }
    try {
        return {shelf, library_.summarise(shelf.id)};
    } catch (const InvalidData& error) {
        return {shelf, {}, causeOf(error)};
    }
}

const Catalogue& Collections::catalogue() {
    if (std::exchange(isCatalogueStale_, false)) {
        const Collection bundled = load({});
        QList<Catalogue::Volume> volumes{{{.title = bundled.title}, summariesOf(bundled)}};
        for (const Library::Shelf& shelf : library_.shelves()) {
            volumes << volumeOf(shelf);
        }
        catalogue_ = Catalogue(std::move(volumes));
    }
    return catalogue_;
}

QList<KeptLine> Collections::linesInFiles(const Board& board) {
    QList<KeptLine> lines;
    for (const Catalogue::Spot spot : catalogue().spotsOf(BoardKeys::of(board).shape())) {
        if (!catalogue_.at(spot).hasMoves) {
            continue;
        }
        try {
            const Place place = catalogue_.placeOf(spot);
            lines << KeptLine::allIn(load(place.shelf).levels.value(place.index), board);
        } catch (const InvalidData&) {
            continue; // Another window has removed it.
        }
    }
    return lines;
}

Collection Collections::withSolutions(const QString& shelf, Store& store) {
    Collection collection = load(shelf);
    for (Entry& level : collection.levels) {
        if (level.isPlayable()) {
            const Board board = level.board();
            level =
                withLines(level, SolutionBook(store, board).list(KeptLine::allIn(level, board)));
        }
    }
    return collection;
}

std::optional<Place> Collections::neighbourOf(Place place, int step) {
    const QList<Entry> levels = load(place.shelf).levels;
    for (place.index += step; place.index >= 0 && place.index < levels.size();
         place.index += step) {
        if (levels.at(place.index).isPlayable()) {
            return place;
        }
    }
    return std::nullopt;
}

/// Progress belongs to the board, so a bundled level is the same wherever else it turns up.
Category Collections::categoryOf(const std::string& key) const {
    const Campaign::Entry* bundled = campaign_.find(key);
    return {rules().id, classicMode,
            bundled != nullptr ? bundled->level.difficulty : Difficulty::Medium, key};
}

Setup Collections::setupOf(const Place& place) {
    const Collection collection = load(place.shelf);
    const Entry level = collection.levels.value(place.index);
    if (!level.isPlayable()) {
        refuse(FileMessages::tr("The collection is no longer in the library."));
    }
    Setup setup = setupFor(level.board(), categoryOf(level.key).difficulty);
    if (!place.shelf.isEmpty()) {
        setup.category.title =
            (collection.title + " · " + numberedTitle(level.title, place.index)).toStdString();
        setup.source = (place.shelf + '#' + QString::number(place.index + 1)).toStdString();
    }
    return setup;
}

Place Collections::notedPlaceOf(const Setup& setup) {
    const QString source = QString::fromStdString(setup.source);
    return {source.section('#', 0, -2), source.section('#', -1).toInt() - 1};
}

std::optional<Place> Collections::placeOf(const Setup& setup) {
    if (setup.category.mode != classicMode) {
        return std::nullopt;
    }
    Place noted = notedPlaceOf(setup);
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
