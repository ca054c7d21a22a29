#include "games/snake/medals/feats.h"

#include "games/snake/levels/level_collection.h"
#include "games/snake/rules/rules.h"

#include <set>

namespace quartet::snake {
namespace {

void findOnLawn(Rerun& rerun) {
    const Game& game = rerun.game<Game>();
    int meals = 0;
    std::set<FoodKind> kinds;
    std::set<Direction> edges;
    while (rerun.step()) {
        const Body& body = game.body();
        const int length = static_cast<int>(body.size());
        if (game.meal()) {
            kinds.insert(game.meal()->food.kind);
            rerun.note(feat::meals, ++meals);
            rerun.note(feat::length, length);
            rerun.note(feat::combo, game.feast() ? game.feast()->combo() : 0);
        } else if (game.vacated() && game.vacated()->cell == body.front().cell) {
            rerun.note(feat::tailChase, length);
        }
        if (length > 1 && body[1].cell + body.front().heading != body.front().cell) {
            edges.insert(body.front().heading);
        }
    }
    rerun.note(feat::kindsOfFood, game.feast() ? static_cast<int>(kinds.size()) : 0);
    rerun.note(feat::edgesCrossed, static_cast<int>(edges.size()));
    if (rerun.playOut() == Outcome::Won) {
        rerun.note(feat::fullLawn);
    }
}

/// A level file may give the same maze another world or other stars, so the campaign's count.
void findInLevel(Rerun& rerun, const LevelCollection& campaign) {
    const LevelEntry* entry = campaign.find(rerun.game<LevelGame>().level().key);
    if (entry != nullptr && entry->level && rerun.playOut() == Outcome::Won) {
        const Level& level = *entry->level;
        rerun.note(feat::worlds + std::string(worldId(level.world)));
        if (level.starsFor(rerun.result().effort) == 3) {
            rerun.note(feat::threeStars + level.key);
        }
    }
}

void findInParty(Rerun& rerun) {
    if (std::ranges::count(rerun.setup().participants, botOf(Difficulty::Hard)) > 0 &&
        rerun.playOut() == Outcome::Won) {
        rerun.note(feat::partyWin);
    }
}

} // namespace

FeatFinder featFinder() {
    return {rules(), [campaign = LevelCollection::campaign()](Rerun& rerun) {
                const std::string& mode = rerun.mode().id;
                if (mode == wallsMode || mode == wrapMode) {
                    findOnLawn(rerun);
                } else if (mode == campaignMode) {
                    findInLevel(rerun, campaign);
                } else if (mode == partyMode) {
                    findInParty(rerun);
                }
            }};
}

} // namespace quartet::snake
