#include "games/duel/ai/opponents.h"
#include "games/duel/medals/feats.h"
#include "games/duel/rules/gallery.h"
#include "games/duel/rules/rules.h"
#include "tests/games/medals/trials.h"

namespace quartet::testing {
namespace {

using namespace duel;

Setup against(std::string_view bot, const char* mode = turnsMode, std::string_view map = {}) {
    Setup setup = matchSetup(RuleSet::Classic, 0,
                             {Participant(), {Participant::Kind::BuiltInBot, std::string(bot)}});
    setup.category.mode = mode;
    if (const GalleryMap* named = findGalleryMap(map)) {
        setup.source = map;
        setup.layout = layoutOf(named->map());
    }
    return setup;
}

/// Blue thinks as the bot `mind` does. A small budget of nodes keeps both quick and repeatable.
auto match(const Setup& setup, const BySide<std::string>& minds) {
    return [=](std::uint64_t seed) {
        Setup seeded = setup;
        seeded.seed = seed;
        Session session(rules(), seeded);
        for (const Side side : bothSides) {
            const std::shared_ptr<Bot> bot =
                makeBuiltInBot(minds[side], seed + 7 * static_cast<std::uint64_t>(side));
            session.seat(seatOf(side), std::make_shared<Script<Game>>([=](const Game& game) {
                             return actionFor(bot->choose(game, side, {.nodes = 200}));
                         }));
        }
        session.run();
        return session.replay();
    };
}

Replay ending(Outcome outcome, const Setup& setup, const char* mind = "expert") {
    return firstThatEnds(outcome, match(setup, {mind, setup.participant(1).name}));
}

Replay win(const Setup& setup) {
    return ending(Outcome::Won, setup);
}

Replay winOverPip(const std::function<bool(const Replay&)>& isWanted) {
    return firstWhere(match(against("pip"), {"medium", "pip"}), [&](const Replay& game) {
        return game.result().outcome == Outcome::Won && isWanted(game);
    });
}

Replay winIn(int turns) {
    return winOverPip([=](const Replay& game) { return game.steps() == turns; });
}

Replay winSqueezedFor(int turns) {
    return winOverPip(
        [=](const Replay& game) { return featFinder().featsIn(game)[feat::squeeze] == turns; });
}

Replay between(const Participant& rival, bool isLong) {
    return firstWhere(
        match(matchSetup(RuleSet::Classic, 0, {Participant(), rival}), {"pip", "pip"}),
        [=](const Replay& game) { return (game.steps() >= 20) == isLong; });
}

} // namespace

QList<Trial> duelTrials() {
    Games rungs;
    for (const Opponent& opponent : ladder().first(5)) {
        Setup setup = against(opponent.id, ladderMode, opponent.map);
        setup.category.options = {{opponentOption, std::string(opponent.id)}};
        rungs << win(setup);
    }
    Games maps;
    for (const GalleryMap& map : galleryMaps()) {
        maps << win(against("easy", turnsMode, map.id));
    }
    const Participant friendly{Participant::Kind::Remote, "Ann"};
    const Replay overEasy = win(against("easy"));
    const Replay overHard = win(against("hard"));
    const Replay loss = ending(Outcome::Lost, against("hard"), "pip");
    const Replay overOneself =
        firstThatEnds(Outcome::Won, match(matchSetup(RuleSet::Classic, 0, {}), {"expert", "easy"}));
    return {
        {"first-win", {overEasy}, {loss, overOneself}},
        {"good-sport",
         {between(friendly, true)},
         {between(friendly, false), between(Participant(), true), overHard}},
        {"dead-heat", {ending(Outcome::Drawn, against("pip"), "pip")}, {overEasy, loss}},
        {"quick-wits", {win(against("easy", realTimeMode))}, {overEasy}},
        {"lightning", {winIn(20)}, {winIn(21)}},
        {"tight-squeeze", {winSqueezedFor(5)}, {winSqueezedFor(4)}},
        {"climber", rungs, rungs.first(4) << rungs.first() << overEasy},
        {"map-reader", maps, maps.mid(1) << maps.last() << overEasy},
        {"giant-killer", {overHard}, {win(against("medium")), loss}},
        {"top-rung", {win(against("sage"))}, {overHard}},
    };
}

} // namespace quartet::testing
