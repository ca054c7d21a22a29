#include "games/fish/rules/offer.h"
#include "games/fish/rules/rules.h"
#include "games/fish/rules/swimming.h"
#include "tests/games/fish/scripted_play.h"

#include <set>

using namespace quartet;
using namespace quartet::fish;
using namespace quartet::testing;

namespace {

using Kind = Event::Kind;

Journey atFirstOffer(std::uint64_t seed, Temper temper = Temper::Careful) {
    Journey game({.difficulty = Difficulty::Easy, .offersGifts = true}, seed);
    playWhile(game, temper, [](const Sight& sight) { return !sight.offer; }, checkNothing);
    return game;
}

std::vector<Gift> offeredIn(const Sight& sight) {
    std::vector<Gift> gifts;
    for (const Bubble& bubble : sight.offer.value_or(Offer{}).bubbles) {
        gifts.push_back(bubble.gift);
    }
    return gifts;
}

/// Whether a parent that stays at `place` for so long takes a gift.
bool takesAt(Offer& offer, Point place, double seconds) {
    const std::array parents{Parent{place}};
    bool isTaken = false;
    for (int step = 0; step < seconds * stepsPerSecond && !isTaken; ++step) {
        isTaken = weigh(offer, parents).has_value();
    }
    return isTaken;
}

/// The sum of `measure` over the greedy player's steps in one tide, on a few seeds.
template <typename Measure>
double sumWith(std::optional<Gift> gift, TidePlace place, Measure measure) {
    double sum = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        watch({{.reef = place.reef, .firstTide = place.tide, .tides = 1, .gift = gift}, seed},
              Temper::Greedy, [&](const Sight&, const Sight& after) {
                  for (const Event& event : after.events) {
                      sum += measure(event, after);
                  }
              });
    }
    return sum;
}

int stepsToStarve(std::optional<Gift> gift) {
    Journey game({.gift = gift}, 1);
    while (game.sight().hearts == game.sight().traits.hearts) {
        game.step({});
    }
    return game.result().effort;
}

} // namespace

class FishGiftsTest : public QObject {
    Q_OBJECT

private slots:
    static void theOfferFollowsFromTheSeedAndNotFromPlay() {
        const std::vector<Gift> offered = offeredIn(atFirstOffer(1).sight());
        QCOMPARE(offered.size(), 3);
        QVERIFY(offered == offeredIn(atFirstOffer(1, Temper::Greedy).sight()));
        QVERIFY(offered != offeredIn(atFirstOffer(2).sight()));
    }

    static void anOfferLeavesOutWhatIsOfNoUse() {
        const Sight sight{.gifts = {Gift::ThickSkin, Gift::BigBelly, Gift::BigBelly}};
        std::set<Gift> seen;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            for (const Bubble& bubble : makeOffer(sight, Random(seed)).bubbles) {
                seen.insert(bubble.gift);
            }
        }
        QVERIFY(seen == std::set({Gift::SwiftFins, Gift::QuickDash, Gift::WideMouth,
                                  Gift::PatientBaby, Gift::ExtraHeart, Gift::LuckyStars}));
    }

    static void noGiftIsTakenByAccident() {
        constexpr Point middle{480, 290};
        constexpr Point outside{480, 500};
        Offer offer = makeOffer({.parents = {{middle}}}, Random(1));
        QVERIFY(!takesAt(offer, middle, 10));
        QVERIFY(!takesAt(offer, outside, 0.1));
        QVERIFY(!takesAt(offer, middle, 2 * Bubble::radius / topSpeed(12)));
        QVERIFY(takesAt(offer, middle, 0.5));
    }

    static void allWaitsForTheChoiceButNotForEver() {
        Journey game = atFirstOffer(1);
        const double hunger = game.sight().baby.hunger;
        int steps = 0;
        for (; game.sight().offer; ++steps) {
            game.step({});
            const Sight sight = game.sight();
            QCOMPARE(game.result().effort, stepsPerTide);
            QVERIFY(sight.baby.hunger <= hunger && sight.hazards.empty());
            QVERIFY(!sight.offer || std::ranges::count(sight.events, Kind::Ate, &Event::kind) == 0);
        }
        QVERIFY(std::abs(steps - 30 * stepsPerSecond) <= 1);
        QCOMPARE(game.gifts().size(), 1);
        QVERIFY(!game.sight().fruits.empty());
    }

    static void eitherParentTakesTheGiftThatItSwimsInto() {
        Journey game({.difficulty = Difficulty::Easy, .parents = 2, .offersGifts = true}, 1);
        playWhile(game, Temper::Careful, [](const Sight& now) { return !now.offer; }, checkNothing);
        const Bubble wanted = game.sight().offer.value_or(Offer{}).bubbles.at(2);
        for (int step = 0; step < 5 * stepsPerSecond; ++step) {
            const Control away{.pointer = Point{480, 560}};
            game.step({away, step < stepsPerSecond ? away : Control{.pointer = wanted.position}});
        }
        QVERIFY(game.gifts() == std::vector{wanted.gift});
    }

    static void aJourneyGathersSevenAndEffortStillTellsTheTide() {
        const Journey game = watch({{.difficulty = Difficulty::Easy, .offersGifts = true}, 1},
                                   Temper::Careful, checkNothing);
        QCOMPARE(game.gifts().size(), 7);
        QCOMPARE(game.result().effort, stepsToRaise);
    }

    static void giftsOfTheBodyChangeHowAParentSwims() {
        const auto swum = [](std::vector<Gift> gifts, int load, bool dashes) {
            Parent parent{.position = {30, 300}, .load = load};
            int count = 0;
            for (int step = 0; step < 2 * stepsPerSecond; ++step) {
                count +=
                    swim(parent, {.keys = {1, 0}, .dashes = dashes}, Traits::with(gifts)) ? 1 : 0;
            }
            return dashes ? count : parent.position.x;
        };
        QVERIFY(swum({Gift::SwiftFins}, 0, false) > swum({}, 0, false));
        QVERIFY(swum({Gift::ThickSkin}, 0, false) < swum({}, 0, false));
        QVERIFY(swum({Gift::BigBelly}, 12, false) > swum({}, 12, false));
        QVERIFY(swum({Gift::QuickDash}, 0, true) > swum({}, 0, true));
    }

    static void giftsOfTheBabyChangeItsHunger() {
        QVERIFY(stepsToStarve(Gift::PatientBaby) > stepsToStarve({}));
        QVERIFY(stepsToStarve(Gift::ExtraHeart) < stepsToStarve({}));
        QCOMPARE(Journey({.gift = Gift::ExtraHeart}, 1).sight().hearts, 4);
        QCOMPARE(Journey::worth({.position = {}, .load = 4},
                                Traits::with(std::array{Gift::PatientBaby})),
                 90);
    }

    static void theOtherGiftsShowInPlay() {
        const auto gainOf = [](Gift gift, TidePlace place, auto counts) {
            const auto measure = [&](const Event& event, const Sight& sight) {
                return counts(event, sight) ? 1 : 0;
            };
            return sumWith(gift, place, measure) - sumWith({}, place, measure);
        };
        QVERIFY(gainOf(Gift::WideMouth, {}, [](const Event& event, const Sight& sight) {
                    return event.kind == Kind::Ate &&
                           !areWithin(event.where, sight.parents.front().position, 34);
                }) > 50);
        QVERIFY(gainOf(Gift::LuckyStars, {}, [](const Event& event, const Sight&) {
                    return event.kind == Kind::Ate && event.fruit == FruitKind::Blue;
                }) > 10);
        QVERIFY(
            gainOf(Gift::StrongWaves, {ReefKind::Kelp, 0}, [](const Event& event, const Sight&) {
                return event.kind == Kind::Opened;
            }) > 10);
        QVERIFY(gainOf(Gift::ThickSkin, {ReefKind::Coral, 1},
                       [](const Event& event, const Sight& sight) {
                           return event.kind == Kind::Stung && sight.parents.front().load > 0;
                       }) > 5);
    }
};

QTEST_APPLESS_MAIN(FishGiftsTest)
#include "fish_gifts_test.moc"
