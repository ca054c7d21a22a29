#include "games/snake/levels/level_progress.h"

#include "games/snake/rules/rules.h"

namespace quartet::snake {

LevelProgress::LevelProgress(QList<Score> bests) : wins_(std::move(bests)) {
    wins_.removeIf([](const Score& score) {
        return score.category.mode != campaignMode || score.result.outcome != Outcome::Won;
    });
}

LevelProgress::LevelProgress(Store& store) : LevelProgress(Results(store).ownBests(rules())) {}

std::optional<int> LevelProgress::fewestSteps(const LevelEntry& entry,
                                              Difficulty difficulty) const {
    for (const Score& win : wins_) {
        if (entry.level && win.category.board == entry.level->key &&
            win.category.difficulty == difficulty) {
            return win.result.effort;
        }
    }
    return std::nullopt;
}

int LevelProgress::starsOf(const LevelEntry& entry) const {
    int stars = 0;
    for (const Difficulty difficulty : allDifficulties) {
        if (const auto steps = fewestSteps(entry, difficulty); steps && entry.level) {
            stars = std::max(stars, entry.level->starsFor(*steps));
        }
    }
    return stars;
}

int LevelProgress::starsOf(const QList<LevelEntry>& entries) const {
    int stars = 0;
    for (const LevelEntry& entry : entries) {
        stars += starsOf(entry);
    }
    return stars;
}

int LevelProgress::winsToOpen(const LevelCollection& collection, const LevelEntry& entry) const {
    if (!collection.id.isEmpty() || starsOf(entry) > 0) {
        return 0;
    }
    const auto skipped = std::ranges::count_if(collection.entries, [&](const LevelEntry& other) {
        return other.number < entry.number && starsOf(other) == 0;
    });
    return std::max(0, static_cast<int>(skipped) - mostSkipped);
}

const LevelEntry& LevelProgress::suggest(const LevelCollection& collection,
                                         std::string_view key) const {
    const QList<LevelEntry>& entries = collection.entries;
    const LevelEntry* last = collection.find(key);
    const qsizetype first = last != nullptr ? last->number - 1 : 0;
    for (qsizetype ahead = 0; ahead < entries.size(); ++ahead) {
        const LevelEntry& entry = entries[(first + ahead) % entries.size()];
        if (entry.isPlayable() && starsOf(entry) == 0 && winsToOpen(collection, entry) == 0) {
            return entry;
        }
    }
    return entries[first];
}

} // namespace quartet::snake
