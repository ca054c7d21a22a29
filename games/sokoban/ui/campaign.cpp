#include "games/sokoban/ui/campaign.h"

#include <QCoreApplication>

namespace quartet::sokoban {
namespace {

QString translated(const QString& text) {
    return QCoreApplication::translate("Levels", text.toUtf8().constData());
}

} // namespace

QString Campaign::Entry::title() const {
    return translated(level.title);
}

QString Campaign::Entry::tip() const {
    return translated(level.tip);
}

std::optional<int> Campaign::Entry::bestMoves(const QList<Score>& bests) const {
    const auto best = std::ranges::find_if(
        bests, [this](const Score& score) { return score.category.board == key; });
    return best == bests.end() ? std::nullopt : std::optional(best->standing.score);
}

Campaign::Campaign() {
    for (const Level& level : bundledLevels()) {
        entries_.append({static_cast<int>(entries_.size()) + 1, level, level.board.key()});
    }
}

QList<Campaign::Entry> Campaign::entries(Difficulty difficulty) const {
    QList<Entry> matching = entries_;
    matching.removeIf([=](const Entry& entry) { return entry.level.difficulty != difficulty; });
    return matching;
}

const Campaign::Entry* Campaign::find(std::string_view key) const {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    return found == entries_.end() ? nullptr : &*found;
}

Campaign::Entry Campaign::pick(Difficulty difficulty, std::string_view wantedKey,
                               const QList<Score>& bests) const {
    if (const Entry* wanted = find(wantedKey);
        wanted != nullptr && wanted->level.difficulty == difficulty) {
        return *wanted;
    }
    const QList<Entry> candidates = entries(difficulty);
    const auto unsolved = std::ranges::find_if(
        candidates, [&](const Entry& entry) { return !entry.bestMoves(bests); });
    return unsolved == candidates.end() ? candidates.first() : *unsolved;
}

} // namespace quartet::sokoban
