#include "games/duel/ui/ladder_progress.h"

#include "common/storage/results.h"
#include "games/duel/ai/opponents.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {

LadderProgress::LadderProgress(Store& store) : rungs_(ladder().size(), Standing::Locked) {
    const auto raise = [this](int rung, Standing standing) {
        Standing& held = rungs_.at(static_cast<std::size_t>(rung));
        held = std::max(held, standing);
    };
    raise(0, Standing::Open);
    for (const Score& win : Results(store).ownWins(rules(), ladderMode)) {
        if (const std::optional<int> rung = rungOf(win.category.option(opponentOption))) {
            raise(*rung, win.result.assisted ? Standing::BeatenWithHelp : Standing::Beaten);
            for (int open = 0; open <= *rung + 1 && open < std::ssize(rungs_); ++open) {
                raise(open, Standing::Open);
            }
        }
    }
}

int LadderProgress::beaten() const {
    return static_cast<int>(
        std::ranges::count_if(rungs_, [](Standing rung) { return rung > Standing::Open; }));
}

int LadderProgress::nextRung() const {
    return static_cast<int>(std::ranges::find(rungs_, Standing::Locked) - rungs_.begin()) - 1;
}

} // namespace quartet::duel
