#include "games/medal_catalogue.h"

#include "common/ui/graphics/painting.h"
#include "games/duel/art/opponent_art.h"
#include "games/duel/medals/feats.h"
#include "games/duel/medals/medals.h"
#include "games/fish/medals/feats.h"
#include "games/fish/medals/medals.h"
#include "games/snake/art/garden_art.h"
#include "games/snake/medals/feats.h"
#include "games/snake/medals/medals.h"
#include "games/sokoban/art/warehouse_art.h"
#include "games/sokoban/medals/feats.h"
#include "games/sokoban/medals/medals.h"

namespace quartet {
namespace {

constexpr const char* gamesWithMedals = "medal-in/";
/// The most games of the day that were won of any one date.
constexpr const char* gamesOfOneDay = "games-of-one-day";

/// One piece from each game.
Emblem quartetOf(double radius, double size) {
    return emblems::ring(
        {snake::paintApple,
         [](QPainter& painter) { duel::OpponentArt::paintFace(painter, {-0.5, -0.5, 1, 1}, 0); },
         fish::Medals::paintMother,
         [](QPainter& painter) {
             painter.scale(0.85, 0.85);
             sokoban::paintCrate(painter, sokoban::CrateState::Loose);
         }},
        radius, size);
}

} // namespace

QList<GameMedals> allMedals() {
    return {{"snake", snake::Medals::list, snake::featFinder},
            {"duel", duel::Medals::list, duel::featFinder},
            {"fish", fish::Medals::list, fish::featFinder},
            {"sokoban", sokoban::Medals::list, sokoban::featFinder, sokoban::featsInSolutions}};
}

QList<Medal> SuiteMedals::list() {
    using enum Medal::Metal;
    using namespace emblems;
    return {
        {"daybreak",
         Bronze,
         {gamesOfOneDay},
         tr("Daybreak"),
         tr("Win a game of the day."),
         {{calendar, 0.66}, {star, 0.36, {0, 0.1}}}},
        {"quartet",
         Silver,
         {gamesWithMedals, 4},
         tr("Quartet"),
         tr("Earn a medal in each of the four games."),
         quartetOf(0.26, 0.42)},
        {"perfect-day",
         Gold,
         {gamesOfOneDay, 4},
         tr("Perfect Day"),
         tr("Win all four games of one date. A past day will do."),
         Emblem{{rays, 1.1}, {calendar, 0.32}} + quartetOf(0.33, 0.3)},
    };
}

FeatRecord SuiteMedals::recordOf(const std::map<std::string, FeatRecord>& games) {
    QList<FeatRecord::Advance> events;
    for (const GameMedals& game : allMedals()) {
        const auto record = games.find(game.game);
        if (record == games.end()) {
            continue;
        }
        for (const Medal& medal : game.list()) {
            if (const MedalProgress progress = medal.goal.progressIn(record->second);
                progress.isEarned()) {
                events.append({gamesWithMedals + game.game, 1, progress.earnedAt});
            }
        }
        std::ranges::copy_if(
            record->second.advances(), std::back_inserter(events),
            [](const FeatRecord::Advance& advance) { return advance.feat.starts_with(daysWon); });
    }
    std::ranges::sort(events, {}, [](const FeatRecord::Advance& event) {
        return std::pair(!event.time.isValid(), event.time);
    });
    FeatRecord across;
    Feats gamesOfDay;
    for (const FeatRecord::Advance& event : std::as_const(events)) {
        across.add(event.feat.starts_with(daysWon)
                       ? FeatRecord::Advance{gamesOfOneDay, ++gamesOfDay[event.feat], event.time}
                       : event);
    }
    return across;
}

} // namespace quartet
