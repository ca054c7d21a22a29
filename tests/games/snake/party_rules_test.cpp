#include "common/core/session.h"
#include "common/storage/replay_format.h"
#include "games/snake/ai/party_bot.h"
#include "games/snake/rules/rules.h"
#include "tests/support/random_play.h"
#include "tests/support/rounds.h"

#include <set>

using namespace quartet;
using namespace quartet::snake;
using namespace quartet::testing;

namespace {

using Stage = PartyGame::Stage;
using enum Difficulty;

/// With `hasPerson`, the first bot passes for one.
Session partyOf(const std::vector<Difficulty>& skills, std::uint64_t seed, bool hasPerson = false) {
    Setup setup{{"snake", partyMode, Medium, everyArena}, 1, seed};
    std::ranges::transform(skills, std::back_inserter(setup.participants), botOf);
    if (hasPerson) {
        setup.participants.front() = {};
    }
    Session session(rules(), setup);
    for (int seat = 0; const Difficulty skill : skills) {
        session.seat(seat, std::make_shared<PartyBot>(skill, seat, seed));
        ++seat;
    }
    return session;
}

PartyGame roundOf(Session session) {
    while (session.game<PartyGame>().stage() != Stage::Table) {
        session.step();
    }
    return session.game<PartyGame>();
}

} // namespace

class PartyRulesTest : public QObject {
    Q_OBJECT

private slots:
    static void everyArenaLooksTheSameUpsideDownAndHasAClearStart() {
        QCOMPARE_GE(allArenas().size(), 6U);
        for (const Arena& arena : allArenas()) {
            const Layout layout = arena.layout();
            const GridSize size = layout.maze.size();
            size.forEachCell([&](Cell cell) {
                const Cell across{size.width - 1 - cell.x, size.height - 1 - cell.y};
                QCOMPARE(layout.maze[cell].terrain, layout.maze[across].terrain);
            });
            Field field(layout, layout.snakes);
            QCOMPARE(field.snakeCount(), 4);
            for (int step = 0; step < 3; ++step) {
                field.step();
                QVERIFY2(std::ranges::all_of(field.snakes(), &Snake::hasMoved),
                         std::string(arena.id).c_str());
            }
        }
    }

    static void noSeatIsFavoured() {
        std::array<int, 4> firsts{};
        for (std::uint64_t seed = 1; seed <= rounds(1000U, 50U); ++seed) {
            const PartyGame game = roundOf(partyOf({Easy, Easy, Easy, Easy}, seed));
            for (int seat = 0; int& count : firsts) {
                count += game.seat(seat++).place == 1 ? 1 : 0;
            }
        }
        if (!isBriefRun()) {
            QCOMPARE_GE(std::ranges::min(firsts), 210);
            QCOMPARE_LE(std::ranges::max(firsts), 290);
        }
    }

    static void hardOutlastsEasy() {
        int outlasted = 0;
        for (std::uint64_t seed = 1; seed <= rounds(100U, 10U); ++seed) {
            outlasted += roundOf(partyOf({Easy, Hard}, seed)).field().snake(1).outAt ? 0 : 1;
        }
        if (!isBriefRun()) {
            QCOMPARE_GE(outlasted, 80);
        }
    }

    static void theLastSnakeInGetsThePointsForOutlasting() {
        PartyGame game({{}, {}, {}}, 50, findArena("lawn"), 1);
        while (game.stage() != Stage::Table) {
            // The first goes round in a small ring, and the others go straight on.
            const Field& field = game.field();
            game.step(std::array{clockwise(field.snake(0).body.front().heading),
                                 field.snake(1).facing, field.snake(2).facing});
        }
        QCOMPARE(game.seat(0).place, 1);
        QCOMPARE(game.seat(0).points, PartyGame::tuning.pointsForOutlasting);
        QCOMPARE(game.standingOf(0), 1);
        QVERIFY(!game.result().isOver());
    }

    static void aPersonWhoIsOutWaitsLessThanNinetySteps() {
        int waits = 0;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const PartyGame game = roundOf(partyOf({Easy, Hard, Hard, Hard}, seed, true));
            if (const std::optional<int> outAt = game.field().snake(0).outAt) {
                QCOMPARE_LT(game.field().steps() - *outAt, 90);
                ++waits;
            }
        }
        QCOMPARE_GT(waits, 20);
    }

    static void pickUpsDoWhatTheLegendSays() {
        std::set<FoodKind> tried;
        Session session = partyOf({Hard, Hard}, 3);
        for (std::uint64_t seed = 4; tried.size() < 5; ++seed) {
            const auto& game = session.game<PartyGame>();
            while (!session.isOver()) {
                const Snake before = game.field().snake(0);
                const int points = game.seat(0).points;
                session.step();
                const std::optional<FoodKind> meal = game.field().mealOf(0);
                if (!meal || game.stage() != Stage::Running) {
                    continue;
                }
                const Snake& after = game.field().snake(0);
                tried.insert(*meal);
                QCOMPARE(game.seat(0).points - points, meal == FoodKind::Golden ? 3 : 1);
                QCOMPARE(after.ghostSteps == PartyGame::tuning.ghostSteps, meal == FoodKind::Ghost);
                QCOMPARE(game.field().snake(1).frozenSteps == PartyGame::tuning.frozenSteps,
                         meal == FoodKind::Ice);
                QVERIFY(meal != FoodKind::Mushroom || after.length() <= before.length() / 2 + 3);
            }
            session = partyOf({Hard, Hard}, seed);
        }
    }

    static void aMatchToursTheArenasToOneWinnerAndReplays() {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Session session = partyOf({Easy, Medium, Hard}, seed);
            const auto& game = session.game<PartyGame>();
            std::set<std::string_view> arenas;
            session.run([&] { arenas.insert(game.arena().id); });
            QCOMPARE(std::ssize(arenas), game.round());
            const std::vector<Result> results = session.results();
            QCOMPARE(std::ranges::count(results, Outcome::Won, &Result::outcome), 1);
            for (const Result& result : results) {
                QVERIFY(result.outcome == Outcome::Lost || result.score >= usualTarget);
            }
            QVERIFY(verify(rules(), readReplay(writeReplay(session.replay()), nullptr)));
        }
    }

    static void anImpossiblePartyIsRefused() {
        const auto refusal = [](const Category& category) {
            return rejection([&] { const Session session(rules(), {category}); });
        };
        VERIFY_CONTAINS(refusal({"snake", partyMode, Easy, "moon"}), "no arena 'moon'");
        VERIFY_CONTAINS(refusal({"snake", partyMode, Easy, "lawn", {{targetOption, "0"}}}),
                        "'0' is no target");
    }
};

QTEST_APPLESS_MAIN(PartyRulesTest)
#include "party_rules_test.moc"
