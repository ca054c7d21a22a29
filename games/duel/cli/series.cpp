#include "games/duel/cli/series.h"

#include "games/duel/cli/players.h"

namespace quartet::duel {

Tournament planOf(const cli::Invocation& call, Store& store, int gamesPerPair, int usualJobs) {
    const auto seed = call.flags.number<std::uint64_t>("seed");
    const int jobs = call.flags.number("jobs", 1, Tournament::mostJobs).value_or(usualJobs);
    const MapChoice maps = mapsIn(call.flags);
    const QList<Entrant> entrants = entrantsIn(call, store);
    Tournament plan{.entrants = entrants,
                    .rules = rulesIn(call.flags, needsArenaRules(entrants)),
                    .gamesPerPair = gamesPerPair,
                    .seed = seed.value_or(randomMapSeed()),
                    .jobs = jobs,
                    .maps = maps};
    prepareEntrants(plan);
    return plan;
}

Series::Series(const CommandLine& flags, Store& store, QStringList names)
    : flags_(flags), store_(store), names_(std::move(names)) {}

void Series::play(const Tournament& plan, const GameObserver& record,
                  const QSet<qint64>& finished) {
    const std::stop_callback passOn(interruption_.token(), [this] { stop(); });
    planned_ = plan.gameCount();
    played_ = finished.size();
    showProgress();
    const auto observe = [&](const Pairing& pairing, const PlayedMatch& match) {
        if (interruption_.isRequested()) {
            return; // Ctrl+C may have hit a bot too, which is no fault of the bot's.
        }
        progress_.clear();
        for (const Side side : bothSides) {
            forfeits_.explain(flags_, names_.at(pairing.players[side]), match.game,
                              match.transcript, side);
        }
        record(pairing, match);
        ++played_;
        showProgress();
    };
    playTournament(plan, observe, stop_.get_token(), finished);
    progress_.clear();
    if (const auto problem = store_.problem();
        problem && problem->isAboutWriting() && store_.flush()) {
        flags_.complain("the matches have been stored after all");
    }
}

ExitStatus Series::conclude() const {
    return interruption_.conclude(flags_, played_, planned_, "games");
}

void Series::showProgress() {
    if (const auto problem = hasWarned_ ? std::nullopt : store_.problem()) {
        const bool isStoring = problem->kind == StoreProblem::Kind::Damaged;
        flags_.complain((isStoring ? "warning: " : "warning: matches are not stored: ") +
                        problem->describe(store_.folder()));
        hasWarned_ = true;
    }
    progress_.show(QString("%1 of %2 games played").arg(played_).arg(planned_) + remark_);
}

} // namespace quartet::duel
