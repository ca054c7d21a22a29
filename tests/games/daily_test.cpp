#include "common/core/checksum.h"
#include "common/core/daily_code.h"
#include "common/core/session.h"
#include "games/duel/ai/daily.h"
#include "games/duel/rules/rules.h"
#include "games/snake/ai/daily.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/rules/rules.h"
#include "games/sokoban/levels/series.h"
#include "tests/support/rounds.h"

#include <QTest>

#include <set>

using namespace quartet;
using namespace quartet::testing;
using namespace std::chrono_literals;

namespace {

constexpr Day monday = 2030y / 1 / 7;

/// The first and the last day, and a run of days that follow one another.
std::vector<Day> manyDays(int inARow) {
    std::vector<Day> days{firstDay, lastDay};
    for (int later = 0; later < inARow; ++later) {
        days.emplace_back(std::chrono::sys_days(monday) + std::chrono::days(later));
    }
    return days;
}

bool isRefused(const std::string& code) {
    try {
        DailyCode::fromText(code);
        return false;
    } catch (const InvalidData&) {
        return true;
    }
}

/// Blue makes the moves of the solution, against a rival who is seated anew for every turn.
Outcome outcomeOfSolution(const Setup& setup, Day day) {
    duel::Game game = duel::newGame(setup);
    for (const char move : setup.solution) {
        const auto reply = duel::DailyRival(duel::dailyRung(day), setup.seed).act(game);
        game.apply(std::array{Action{move}, reply.value_or(Action())});
    }
    return game.result().outcome;
}

} // namespace

class DailyTest : public QObject {
    Q_OBJECT

private slots:
    static void onlyRealDatesInRangeAreDays() {
        QVERIFY(dayFromId("2028-02-29") == 2028y / 2 / 29);
        for (const char* id : {"2027-02-29", "2027-13-01", "2027-1-5", "2027/01/05", "1969-12-31",
                               "2300-01-01", "2027--1-05", "2027-01-05 ", ""}) {
            QVERIFY2(!dayFromId(id), id);
        }
    }

    static void everyDayOfEveryGameHasACodeOfItsOwn() {
        for (auto day = std::chrono::sys_days(firstDay); day <= lastDay;
             day += std::chrono::days(rounds(1, 97))) {
            for (const int game : {0, 3, DailyCode::mostGames - 1}) {
                const DailyCode code{game, day};
                QVERIFY(DailyCode::fromText(code.text()) == code);
            }
        }
    }

    static void everyWrongCharacterAndEverySwapIsRefused() {
        for (const Day day : manyDays(rounds(100, 3))) {
            std::string code = DailyCode{dayNumber(day) % 4, day}.text();
            std::erase(code, '-');
            for (std::size_t place = 0; place < code.size(); ++place) {
                for (const char wrong : std::string_view("0123456789ABCDEFGHJKMNPQRSTUVWXYZ?")) {
                    std::string typed = code;
                    typed[place] = wrong;
                    QCOMPARE(isRefused(typed), typed != code);
                }
                for (std::size_t other = 0; other < place; ++other) {
                    std::string typed = code;
                    std::swap(typed[place], typed[other]);
                    QCOMPARE(isRefused(typed), typed != code);
                }
                QVERIFY(isRefused(std::string(code).erase(place, 1)));
            }
        }
    }

    static void lettersThatLookLikeDigitsAreForgiven() {
        for (const Day day : manyDays(100)) {
            const DailyCode code{1, day};
            for (const char one : {'I', 'l'}) {
                std::string typed = code.text();
                std::ranges::replace(typed, '0', 'o');
                std::ranges::replace(typed, '1', one);
                std::ranges::replace(typed, '-', ' ');
                QVERIFY(DailyCode::fromText(typed) == code);
            }
        }
    }

    static void everySnakeMazeIsWonWithThreeStars() {
        std::set<std::string> layouts;
        std::string_view lastTitle;
        for (const Day day : manyDays(rounds(366, 14))) {
            const Setup setup = snake::dailySetup(day);
            const Duration step = snake::stepLength(setup.category);
            Session session(snake::rules(), setup);
            session.seat(0, std::make_shared<snake::LevelPlayer>(step, setup.seed));
            session.run();
            QVERIFY2(session.game<snake::LevelGame>().stars() == 3, dayId(day).c_str());
            QVERIFY(session.steps() * step >= 1min && session.steps() * step <= 4min);
            QVERIFY(dayOf(setup.category) == day);
            QVERIFY(layouts.insert(setup.layout).second);
            const std::string_view title = snake::dailyPlan(day).title.text;
            QVERIFY(std::exchange(lastTitle, title) != title || day <= monday || day == lastDay);
        }
    }

    static void everyDuelIsWonByItsSolution() {
        for (const Day day : manyDays(rounds(126, 14))) {
            const Setup setup = duel::dailySetup(day);
            QVERIFY2(outcomeOfSolution(setup, day) == Outcome::Won, dayId(day).c_str());
            QVERIFY(setup.solution.size() >= 30);
            QVERIFY(dayOf(setup.category) == day);
        }
    }

    /// Friends with different releases or machines must get the same games from a code.
    static void theGamesOfAKnownWeekNeverChange() {
        Checksum snakes;
        Checksum duels;
        Checksum levels;
        for (const Day day : manyDays(7)) {
            const Setup maze = snake::dailySetup(day);
            const Setup match = duel::dailySetup(day);
            snakes.add(maze.layout).add(maze.seed);
            duels.add(match.layout).add(match.seed).add(match.solution);
        }
        for (const Day day : {monday, 2030y / 1 / 9}) {
            const Setup level = sokoban::Series::makeDaily(day, {}).value_or(Setup());
            QVERIFY(!sokoban::Series::solutionOf(level).empty());
            levels.add(level.layout);
        }
        QCOMPARE((DailyCode{2, monday}.text()), "5AR-8RD");
        QCOMPARE(snakes.value(), 9245950907206797871U);
        QCOMPARE(duels.value(), 7082937835869876982U);
        QCOMPARE(levels.value(), 1311901093934386634U);
    }
};

QTEST_GUILESS_MAIN(DailyTest)
#include "daily_test.moc"
