#include "games/duel/rules/rules.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::testing;
using namespace quartet::duel;

namespace {

/// Plays the letters `urdl`, one a turn for each side, on open ground.
Game played(GridSize size, std::string_view blue, std::string_view red,
            RuleSet rules = RuleSet::Classic) {
    const auto way = [](char letter) {
        return static_cast<Direction>(std::string_view("urdl").find(letter));
    };
    Game game(Map{size}, rules);
    for (std::size_t turn = 0; turn < blue.size(); ++turn) {
        game.step({way(blue[turn]), way(red[turn])});
    }
    return game;
}

int turnsOfGrowth(RuleSet rules, int turns) {
    const std::string_view blue = "uuuuuuuuuurddddd";
    const Game game = played(Map::usualSize, blue.substr(0, static_cast<std::size_t>(turns)),
                             "ddddddddddluuuuu", rules);
    return static_cast<int>(game.snake(Side::Red).body.size()) - 1;
}

} // namespace

class DuelRulesTest : public QObject {
    Q_OBJECT

private slots:
    static void blueStartsBottomLeftAndRedTopRight() {
        const Game game(randomMap(30, 1), RuleSet::Classic);
        QVERIFY(game.map().size == GridSize(14 - 2, 13 - 2));
        QVERIFY((game.snake(Side::Blue).body == std::deque<Cell>{{0, 10}}));
        QVERIFY((game.snake(Side::Red).body == std::deque<Cell>{{11, 0}}));
    }

    static void bothGrowOnASchedule() {
        QList<int> classic;
        QList<int> arena;
        for (const int turns : {5, 6, 7, 9, 10, 12, 13, 16}) {
            classic << turnsOfGrowth(RuleSet::Classic, turns);
            arena << turnsOfGrowth(RuleSet::Arena, turns);
        }
        QCOMPARE(classic, QList({5, 5, 6, 6, 7, 7, 8, 9}));
        QCOMPARE(arena, QList({5, 6, 7, 9, 10, 10, 11, 12}));
    }

    static void aWallOrABodyLoses() {
        const Game wall = played({6, 5}, "l", "d");
        QCOMPARE(wall.snake(Side::Blue).fault, Fault::HitWall);
        QCOMPARE(wall.result().outcome, Outcome::Lost);
        const Game self = played({6, 5}, "uu", "du");
        QCOMPARE(self.snake(Side::Red).fault, Fault::HitSelf);
        QCOMPARE(self.winner(), Side::Blue);
        QCOMPARE(played({3, 2}, "rr", "ld").snake(Side::Red).fault, Fault::HitRival);
    }

    static void headsThatSwapCellsDraw() {
        const Game game = played({4, 1}, "rr", "ll");
        QCOMPARE(game.result().outcome, Outcome::Drawn);
        QCOMPARE(game.snake(Side::Blue).fault, Fault::HitRival);
        QCOMPARE(game.snake(Side::Red).fault, Fault::HitRival);
    }

    static void aHeadMayEnterATailsCellUnlessTheSnakesGrow() {
        // Six cells long, each chases its own tail: on turn 6 the tails leave, and on turn 7 they
        // stay.
        QVERIFY(!played({8, 5}, "uurddl", "ddluur").result().isOver());
        QCOMPARE(played({8, 5}, "uurddlu", "ddluurd").result().outcome, Outcome::Drawn);
        // And here each follows the other's, round a ring of twelve cells.
        QVERIFY(!played({2, 6}, "uuuuur", "dddddl").result().isOver());
    }

    static void aForfeitLosesAndSurvivesTheRecord() {
        Game game(Map{}, RuleSet::Arena);
        game.apply(std::array{actionFor(Direction::Up), actionFor(Fault::TooSlow)});
        QCOMPARE(game.snake(Side::Red).fault, Fault::TooSlow);
        QCOMPARE(game.result().outcome, Outcome::Won);
        QCOMPARE(game.resultOf(seatOf(Side::Red)).outcome, Outcome::Lost);
        VERIFY_CONTAINS(
            rejection(
                [] { Game(Map{}, RuleSet::Arena).apply(std::array<Action, 2>{"u", "hit-self"}); }),
            "'hit-self' is no move");
    }

    static void tenThousandMapsAreSymmetricAndConnected() {
        QSet<QString> layouts;
        for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
            const int walls = wallCount(seed % 2 == 0 ? RuleSet::Classic : RuleSet::Arena);
            const Map map = randomMap(walls, seed);
            const std::string layout = layoutOf(map);
            QCOMPARE(std::ranges::count(layout, '#'), seed % 2 == 0 ? 30 : 20);
            QVERIFY(std::equal(layout.begin(), layout.end(), layout.rbegin()));
            QVERIFY(map.startsAreConnected());
            QVERIFY(mapFromLayout(layout) == map);
            const Game game(map, RuleSet::Classic);
            QVERIFY(!game.obstacle(Side::Red, game.snake(Side::Red).heading));
            layouts << QString::fromStdString(layout);
        }
        QCOMPARE(layouts.size(), 10'000);
    }

    static void aDiagonalOfWallsDisconnectsTheStarts() {
        Map map{{3, 3}};
        map.walls.insert({0, 0});
        map.walls.insert({1, 1});
        QVERIFY(map.startsAreConnected());
        map.walls.insert({2, 2});
        QVERIFY(!map.startsAreConnected());
    }

    static void aFaultySetupIsRefusedWithItsCause() {
        Setup setup = matchSetup(RuleSet::Arena, 1, {});
        setup.layout = ".../..";
        VERIFY_CONTAINS(rejection([&] { newGame(setup); }), "2 rows of 3 cells");
        setup.layout = "............./.............";
        VERIFY_CONTAINS(rejection([&] { newGame(setup); }), "2 high and 13 wide");
        setup.layout = layoutOf({});
        setup.layout[11] = '#';
        VERIFY_CONTAINS(rejection([&] { newGame(setup); }), "starting corner");
        setup.participants.pop_back();
        VERIFY_CONTAINS(rejection([&] { rules().check(setup); }), "cannot be played by 1");
        setup.category.board = "house";
        VERIFY_CONTAINS(rejection([&] { newGame(setup); }), "'house' is no rule set");
    }
};

QTEST_APPLESS_MAIN(DuelRulesTest)
#include "duel_rules_test.moc"
