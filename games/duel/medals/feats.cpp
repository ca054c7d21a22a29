#include "games/duel/medals/feats.h"

#include "games/duel/ai/opponents.h"
#include "games/duel/rules/gallery.h"
#include "games/duel/rules/rules.h"

namespace quartet::duel {
namespace {

/// Plays the match out.
int longestSqueeze(Rerun& rerun) {
    const auto isOpen = [&](Direction way) {
        return !rerun.game<Game>().obstacle(static_cast<Side>(rerun.seat()), way);
    };
    int turns = 0;
    int longest = 0;
    while (rerun.step()) {
        longest = std::max(longest, turns);
        turns = std::ranges::count_if(allDirections, isOpen) == 1 ? turns + 1 : 0;
    }
    return longest;
}

void noteWin(Rerun& rerun, const std::string& bot) {
    const Setup& setup = rerun.setup();
    rerun.note(feat::win);
    if (rerun.game<Game>().turns() <= feat::quickTurns) {
        rerun.note(feat::quickWin);
    }
    if (setup.category.mode == realTimeMode) {
        rerun.note(feat::realTimeWin);
    }
    if (setup.category.mode == ladderMode && rungOf(bot)) {
        rerun.note(feat::rungs + bot);
    }
    if (findGalleryMap(setup.source) != nullptr) {
        rerun.note(feat::maps + setup.source);
    }
    const bool isExpert = bot == levelId(BotLevel::Expert) || bot == ladder().back().id;
    if (isExpert) {
        rerun.note(feat::expertBeaten);
    }
    if (isExpert || bot == levelId(BotLevel::Hard)) {
        rerun.note(feat::hardBeaten);
    }
}

void find(Rerun& rerun) {
    const Participant rival = rerun.setup().participant(1 - rerun.seat());
    const int squeeze = longestSqueeze(rerun);
    const Outcome outcome = rerun.playOut();
    if (rival.kind == Participant::Kind::BuiltInBot && outcome == Outcome::Won) {
        noteWin(rerun, rival.name);
        rerun.note(feat::squeeze, squeeze);
    } else if (rival.kind == Participant::Kind::BuiltInBot && outcome == Outcome::Drawn) {
        rerun.note(feat::draw);
    } else if (!rival.isBot() && !rival.isSameAs(rerun.setup().participant(rerun.seat())) &&
               outcome != Outcome::Unfinished) {
        rerun.note(feat::friendlyTurns, rerun.game<Game>().turns());
    }
}

} // namespace

FeatFinder featFinder() {
    return {rules(), find};
}

} // namespace quartet::duel
