#include "games/duel/ai/opponents.h"
#include "games/duel/ai/review.h"
#include "games/duel/rules/gallery.h"
#include "tests/games/duel/bot_matches.h"

#include <QTest>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

BotMaker makerOf(std::size_t rung) {
    return [rung](std::uint64_t seed) { return ladder()[rung].makeBot(seed); };
}

/// By trying everything: whether the side has a move that wins whatever the other does.
bool canForceWin(const Game& game, Side side) {
    if (game.result().isOver()) {
        return game.winner() == side;
    }
    return std::ranges::any_of(allDirections, [&](Direction move) {
        return !game.obstacle(side, move) &&
               std::ranges::all_of(allDirections, [&](Direction reply) {
                   BySide<Move> moves{reply, reply};
                   moves[side] = move;
                   Game next = game;
                   next.step(moves);
                   return canForceWin(next, side);
               });
    });
}

Game matchOf(BySide<std::string_view> ways) {
    Game game({}, RuleSet::Arena);
    for (std::size_t turn = 0; turn < ways.blue.size(); ++turn) {
        game.apply(std::array{Action{ways.blue[turn]}, Action{ways.red[turn]}});
    }
    return game;
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

private slots:
    static void everyMapOfTheGalleryIsFairAndTheFirstOpponentsAreOpen() {
        for (const GalleryMap& entry : galleryMaps()) {
            const Map map = entry.map();
            QVERIFY(mapFromLayout(layoutOf(map)).startsAreConnected());
            map.size.forEachCell(
                [&](Cell cell) { QCOMPARE(map.isOpen(cell), map.isOpen(map.mirrored(cell))); });
        }
        for (const Opponent& opponent : ladder()) {
            QVERIFY(findGalleryMap(opponent.map) != nullptr);
        }
        QVERIFY(findGalleryMap(ladder()[1].map)->map() == Map());
    }

    static void eachOpponentBeatsTheOneBelow() {
        for (std::size_t rung = 1; rung < ladder().size(); ++rung) {
            // The strong ones take longer, and are further apart.
            const int fewMaps = rung < 8 ? 15 : 4;
            const int maps = rung < 6 ? 100 : fewMaps;
            const MatchResult result = playMatch(makerOf(rung), makerOf(rung - 1),
                                                 {.maps = maps, .budget = {.nodes = 25'000}});
            QVERIFY2(result.shareOfPoints() > 0.55,
                     qPrintable(QString("%1: %2").arg(rung).arg(result.shareOfPoints())));
        }
    }

    static void anOpponentsStyleShowsInItsMoves() {
        for (const Opponent& opponent : ladder().first(8).subspan(1)) {
            const auto likingOf = [&](const Opponent& player) {
                double sum = 0;
                for (std::uint64_t seed = 0; seed < 10; ++seed) {
                    Game game({}, RuleSet::Classic);
                    const BySide<std::unique_ptr<Bot>> bots{player.makeBot(seed),
                                                            makeBot(BotLevel::Easy, seed)};
                    while (game.turns() < 20 && !game.result().isOver()) {
                        const Direction move = bots.blue->choose(game, Side::Blue, {});
                        sum += likingFor(opponent.style, game, Side::Blue, move);
                        game.step({move, bots.red->choose(game, Side::Red, {})});
                    }
                }
                return sum;
            };
            Opponent plain = opponent;
            plain.stubbornness = 0;
            QVERIFY2(likingOf(opponent) > likingOf(plain), std::string(opponent.id).c_str());
        }
    }

    static void aReviewClaimsOnlyWinsThatAreForced() {
        Reviewer reviewer({.nodes = 500});
        int claims = 0;
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Game match(Map{{5, 5}}, RuleSet::Arena);
            playOut(match, *makeBot(BotLevel::Easy, seed), *makeBot(BotLevel::Medium, seed), {});
            const std::vector<TurnReview> reviews = reviewer.review(match);
            QCOMPARE(std::ssize(reviews), match.turns() + 1);
            for (int turns = 6; turns < match.turns(); ++turns) {
                if (const auto winner =
                        reviews.at(static_cast<std::size_t>(turns)).judgement.forcedWinner) {
                    QVERIFY(canForceWin(positionAfter(match, turns), *winner));
                    ++claims;
                }
            }
        }
        QCOMPARE_GT(claims, 20);
    }

    static void aReviewFindsTheStepIntoADeadEnd() {
        // Blue turns into the corner that its own body has closed off.
        const Game curl = matchOf({"urrrdllu", "dddddddd"});
        const std::vector<TurnReview> reviews = Reviewer({.nodes = 2000}).review(curl);
        QCOMPARE(curl.winner(), Side::Red);
        QCOMPARE(turningPoint(reviews), 5);
        QCOMPARE(reviews.at(5).better.value_or(BetterMove{}).move, Direction::Right);
        QCOMPARE(forcedFrom(reviews), 6);
    }

    static void aCrashWithSafeWaysLeftIsNoForcedLoss() {
        const std::vector<TurnReview> reviews =
            Reviewer({.nodes = 2000}).review(matchOf({"uul", "ddd"}));
        QCOMPARE(turningPoint(reviews), 2);
        QCOMPARE(forcedFrom(reviews), std::nullopt);
    }
};

QTEST_APPLESS_MAIN(LadderTest)
#include "ladder_test.moc"
