#include "games/fish/rules/classic_game.h"

#include <QSet>
#include <QTest>

using namespace quartet;
using namespace quartet::fish;

namespace {

/// No fruit ever comes down here.
constexpr Point seaBed{400, 590};

Tuning withoutHunger() {
    Tuning tuning = classic;
    tuning.secondsBeforeHunger = 1'000'000;
    return tuning;
}

Tuning barren() {
    Tuning tuning = classic;
    tuning.reef.fruits = 0;
    return tuning;
}

bool isWithin(double value, double low, double high) {
    return value >= low && value <= high;
}

/// Sweeps to and fro over the anemones, with pauses in which the baby catches up.
Point sweep(int step) {
    return {step / 150 % 2 == 0 ? 60.0 : 740.0, 330};
}

} // namespace

class FishRulesTest : public QObject {
    Q_OBJECT

private slots:
    static void anemonesHaveTheirSizesAndDoNotSwayInUnison() {
        const Reef reef(classic.reef, 1);
        QCOMPARE(reef.anemones().size(), 50U);
        int leaningRight = 0;
        for (const Anemone& anemone : reef.anemones()) {
            QVERIFY(isWithin(anemone.height, 160, 240) && isWithin(anemone.sway, 20, 50));
            QVERIFY(isWithin(anemone.rootX, 0, 800));
            QCOMPARE(anemone.tip(3).y, 600 - anemone.height);
            QVERIFY(std::abs(anemone.tip(1).x - anemone.tip(1 + 2 * std::numbers::pi).x) < 1e-6);
            leaningRight += anemone.tip(0).x > anemone.rootX ? 1 : 0;
        }
        QVERIFY(isWithin(leaningRight, 15, 35));
    }

    static void opensWithFifteenRipeFruits() {
        const Reef reef(classic.reef, 1);
        QCOMPARE(std::ranges::count_if(reef.fruits(), &Fruit::ripe), 15);
    }

    static void fruitGrowsOnATipThenRisesAndLeavesAtTheTop() {
        Reef reef(classic.reef, 2);
        int born = 0;
        int blue = 0;
        for (int step = 1; step <= 60'000; ++step) {
            const std::vector<Fruit> before = reef.fruits();
            reef.step(step * stepSeconds);
            QCOMPARE(reef.fruits().size(), 15U);
            for (std::size_t index = 0; index < before.size(); ++index) {
                const Fruit& old = before[index];
                const Fruit& fruit = reef.fruits()[index];
                QCOMPARE(fruit.ripe, fruit.diameter == 17);
                QVERIFY(isWithin(fruit.position.x, 0, 800));
                if (old.ripe && fruit.ripe) {
                    QVERIFY(isWithin((old.position.y - fruit.position.y) / stepSeconds, 20, 100));
                    continue;
                }
                QVERIFY(fruit.position == reef.anemones()[fruit.anemone].tip(step * stepSeconds));
                if (old.ripe) {
                    QVERIFY(old.position.y < 0);
                    ++born;
                    blue += fruit.kind == FruitKind::Blue ? 1 : 0;
                }
            }
        }
        QVERIFY(isWithin(static_cast<double>(blue) / born, 0.17, 0.23));
    }

    static void theMotherClosesHerGapWithATimeConstantOf325Ms() {
        ClassicGame game(Difficulty::Easy, 1, barren());
        const Point target{30, 500};
        const double gap = game.mother().x - target.x;
        for (int step = 0; step < 65; ++step) {
            game.step(target);
        }
        QVERIFY(std::abs((game.mother().x - target.x) / gap - std::exp(-1300.0 / 325)) < 1e-9);
    }

    static void theBabyFollowsWithATimeConstantOf825Ms() {
        ClassicGame game(Difficulty::Easy, 1, barren());
        const double gap = game.mother().x - game.baby().x;
        for (int step = 0; step < 165; ++step) {
            game.step(game.mother());
        }
        QVERIFY(std::abs((game.mother().x - game.baby().x) / gap - std::exp(-3300.0 / 825)) < 1e-9);
    }

    static void theMotherStaysInTheWorld() {
        ClassicGame game(Difficulty::Easy, 1);
        game.apply(std::array{game.actionOf({.pointer = Point{-3000, 3000}})});
        QVERIFY(game.target() == Point(0, 600));
    }

    static void ripeFruitIsEatenAlongTheWholePath() {
        ClassicGame game(Difficulty::Easy, 3, withoutHunger());
        int passedOver = 0;
        for (int step = 0; step < 30'000; ++step) {
            Reef expected = game.reef();
            expected.step((step + 1) * stepSeconds);
            const Point from = game.mother();
            game.step(sweep(step * 3));
            for (const Fruit& fruit : expected.fruits()) {
                const bool eaten = std::ranges::any_of(game.events(), [&](const Event& event) {
                    return event.kind == Event::Kind::Ate && event.where == fruit.position;
                });
                QCOMPARE(eaten, fruit.ripe && squaredDistanceToPath(fruit.position, from,
                                                                    game.mother()) < 500);
                passedOver +=
                    eaten && squaredDistance(fruit.position, game.mother()) >= 500 ? 1 : 0;
            }
        }
        QVERIFY(passedOver > 0);
    }

    static void feedingBanksTenAFruitAndABlueDoublesIt() {
        ClassicGame game(Difficulty::Easy, 4, withoutHunger());
        int load = 0;
        int multiplier = 1;
        int score = 0;
        QSet<int> multipliersBanked;
        for (int step = 0; step < 20'000; ++step) {
            const std::vector<Fruit> before = game.reef().fruits();
            game.step(sweep(step));
            for (const Event& event : game.events()) {
                if (event.kind == Event::Kind::Ate) {
                    const Fruit eaten = std::ranges::min(before, {}, [&](const Fruit& fruit) {
                        return squaredDistance(fruit.position, event.where);
                    });
                    ++load;
                    multiplier = eaten.kind == FruitKind::Blue ? 2 : multiplier;
                }
            }
            if (load > 0 && squaredDistance(game.mother(), game.baby()) < 900) {
                QCOMPARE(game.events().back().points, 10 * load * multiplier);
                QVERIFY(game.events().back().where == game.baby());
                score += 10 * std::exchange(load, 0) * multiplier;
                multipliersBanked << std::exchange(multiplier, 1);
            }
            QCOMPARE(game.load(), load);
            QCOMPARE(game.multiplier(), multiplier);
            QCOMPARE(game.result().score, score);
        }
        QCOMPARE(multipliersBanked, QSet({1, 2}));
    }

    static void anUnfedBabyStarves() {
        for (const Difficulty difficulty : allDifficulties) {
            ClassicGame game(difficulty, 1, barren());
            while (!game.result().isOver()) {
                game.step(seaBed);
                QCOMPARE(game.hunger() > 0, game.result().effort > 3 * stepsPerSecond);
            }
            QCOMPARE(game.seconds(), 3 + byDifficulty<double>(difficulty, {10, 6, 4}));
            QCOMPARE(game.result().outcome, Outcome::Lost);
        }
    }

    static void feedingRestoresTheBabyFully() {
        ClassicGame game(Difficulty::Easy, 4);
        double hungerCured = 0;
        for (int step = 0; step < 2000 && !game.result().isOver(); ++step) {
            const double hunger = game.hunger();
            const int score = game.result().score;
            game.step(sweep(step));
            if (game.result().score > score) {
                QCOMPARE(game.hunger(), 0);
                hungerCured = std::max(hungerCured, hunger);
            }
        }
        QVERIFY(hungerCured > 0.2);
    }
};

QTEST_APPLESS_MAIN(FishRulesTest)
#include "fish_rules_test.moc"
