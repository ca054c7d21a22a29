#include "games/sokoban/levels/campaign.h"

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

QString Campaign::Entry::notes() const {
    if (!level.isExpert) {
        return tip();
    }
    const QString shortest =
        level.isProved ? tr("Fewest moves possible: %L1") : tr("Fewest moves known: %L1");
    return tip() + u'\n' + shortest.arg(level.solution.size());
}

QString Campaign::Entry::numberedTitle() const {
    return tr("%1. %2").arg(number).arg(title());
}

Campaign::Campaign() {
    for (const Level& level : bundledLevels() + expertLevels()) {
        entries_.append({static_cast<int>(entries_.size()) + 1, level, level.board.key()});
    }
}

QList<Campaign::Entry> Campaign::entries(Difficulty difficulty) const {
    QList<Entry> matching = entries_;
    matching.removeIf([=](const Entry& entry) {
        return entry.level.isExpert || entry.level.difficulty != difficulty;
    });
    return matching;
}

QList<Campaign::Entry> Campaign::expertEntries() const {
    QList<Entry> matching = entries_;
    matching.removeIf([](const Entry& entry) { return !entry.level.isExpert; });
    return matching;
}

const Campaign::Entry* Campaign::find(std::string_view key) const {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    return found == entries_.end() ? nullptr : &*found;
}

Campaign::Entry Campaign::pick(const QList<Entry>& levels, std::string_view wantedKey,
                               const Progress& progress) {
    if (const auto wanted = std::ranges::find(levels, wantedKey, &Entry::key);
        wanted != levels.end()) {
        return *wanted;
    }
    const auto unsolved = std::ranges::find_if(
        levels, [&](const Entry& entry) { return !progress.markOf(entry.level.board); });
    return unsolved == levels.end() ? levels.first() : *unsolved;
}

Campaign::Entry Campaign::pick(Difficulty difficulty, std::string_view wantedKey,
                               const Progress& progress) const {
    return pick(difficulty == Difficulty::Hard ? entries(difficulty) + expertEntries()
                                               : entries(difficulty),
                wantedKey, progress);
}

QStringList Campaign::summary(const QList<Entry>& levels, const Progress& progress) {
    Progress::Tally tally;
    int stars = 0;
    for (const Entry& entry : levels) {
        const auto mark = progress.markOf(entry.level.board);
        tally.add(mark);
        stars += mark ? mark->stars(entry.level.par()) : 0;
    }
    return {tr("Solved: %1 of %2").arg(tally.solved).arg(levels.size()),
            tally.helped > 0 ? QString("★ %1 · %2").arg(stars).arg(tally.helpText())
                             : tr("★ %1 of %2").arg(stars).arg(mostStars * levels.size())};
}

} // namespace quartet::sokoban
