#include "app/desktop/profiles/medal_case.h"

#include "common/storage/feat_search.h"
#include "common/storage/saves.h"
#include "common/ui/play/game_module.h"
#include "common/ui/play/preferences.h"
#include "games/medal_catalogue.h"

namespace quartet {
namespace {

constexpr int mostSaves = 20;

/// What a game has shown so far counts while it lies saved, since some are hardly ever ended.
void addSavedGames(FeatRecord& record, Store& store, const FeatFinder& finder,
                   const std::stop_token& stop) {
    for (const Replay& saved : Saves(store, finder.rules).recent(mostSaves)) {
        if (saved.setup.participants.empty() || saved.setup.participant(0).id == store.profile()) {
            record.add(finder.featsIn(saved, 0, stop));
        }
    }
}

} // namespace

QString MedalShelf::Entry::status() const {
    if (!progress.isEarned()) {
        return progress.needed == 1 ? tr("Not yet")
                                    : QString("%L1 / %L2").arg(progress.done).arg(progress.needed);
    }
    return progress.earnedAt.isValid()
               ? tr("Earned %1")
                     .arg(QLocale().toString(progress.earnedAt.date(), QLocale::ShortFormat))
               : tr("Earned");
}

qsizetype MedalShelf::earned() const {
    return std::ranges::count_if(entries, &MedalProgress::isEarned, &Entry::progress);
}

QString MedalShelf::heading() const {
    return QString("%1  %L2/%L3").arg(title).arg(earned()).arg(entries.size()) +
           (std::ranges::any_of(entries, &Entry::isNew) ? " •" : "");
}

void MedalCase::open(const GameModule& first) {
    if (std::exchange(profile_, services_.store.profile()) != services_.store.profile()) {
        records_.clear();
    }
    seen_ = services_.preferences.settings().value(seenKey()).toStringList();
    search(first);
    emit changed();
}

void MedalCase::hurry(const GameModule& game) {
    if (task_.isRunning()) {
        search(game);
    }
}

void MedalCase::search(const GameModule& first) {
    QList<GameMedals> games = allMedals();
    std::ranges::partition(games,
                           [&](const GameMedals& game) { return game.game == first.rules().id; });
    const auto work = [this, games, profile = profile_](const std::stop_token& stop) {
        Store& store = services_.store;
        for (const GameMedals& game : games) {
            const auto report = [&](const FeatRecord& record) {
                task_.post(stop, [this, id = game.game, record] {
                    records_[id] = record;
                    emit changed();
                });
            };
            if (stop.stop_requested()) {
                break;
            }
            const FeatFinder finder = game.makeFinder();
            FeatRecord record = searchFeats(store, finder, profile, stop, report);
            addSavedGames(record, store, finder, stop);
            if (game.otherFeats != nullptr) {
                record.add(game.otherFeats(store));
            }
            report(record);
        }
        return true;
    };
    task_.start(work, [this](bool /*isDone*/) { emit changed(); });
}

MedalShelf MedalCase::fill(MedalShelf shelf, const QList<Medal>& medals,
                           const FeatRecord& record) const {
    for (const Medal& medal : medals) {
        const MedalProgress progress = medal.goal.progressIn(record);
        shelf.entries.append({medal, progress, progress.isEarned() && !seen_.contains(medal.id)});
    }
    return shelf;
}

MedalShelf MedalCase::shelfOf(const GameModule& game) const {
    const std::string& id = game.rules().id;
    const QList<GameMedals> games = allMedals();
    const auto medals = std::ranges::find(games, id, &GameMedals::game);
    return fill({tr("%1 medals").arg(game.name()), game.accent()},
                medals != games.end() ? medals->list() : QList<Medal>(),
                records_.contains(id) ? records_.at(id) : FeatRecord());
}

MedalShelf MedalCase::suiteShelf() const {
    constexpr QRgb violet = 0x9B6BF2;
    return fill({tr("Across the games"), violet}, SuiteMedals::list(),
                SuiteMedals::recordOf(records_));
}

QString MedalCase::summary() const {
    if (task_.isRunning()) {
        return tr("Counting medals…");
    }
    MedalShelf all = suiteShelf();
    for (const auto& game : services_.games) {
        all.entries << shelfOf(*game).entries;
    }
    const QString count = tr("%L1 of %L2 medals").arg(all.earned()).arg(all.entries.size());
    const auto fresh = std::ranges::count_if(all.entries, &MedalShelf::Entry::isNew);
    return fresh == 0 ? count : tr("%1, %L2 new").arg(count).arg(fresh);
}

void MedalCase::markSeen(const MedalShelf& shelf) const {
    QSettings& settings = services_.preferences.settings();
    QStringList seen = settings.value(seenKey()).toStringList();
    for (const MedalShelf::Entry& entry : shelf.entries) {
        if (entry.isNew && !seen.contains(entry.medal.id)) {
            settings.setValue(seenKey(), seen << entry.medal.id);
        }
    }
}

/// Among the profile's last choices, so that it is passed on and forgotten with them.
QString MedalCase::seenKey() const {
    return QString("profile-%1/medals/seen").arg(profile_);
}

} // namespace quartet
