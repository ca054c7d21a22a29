#include "games/catalogue.h"
#include "games/duel/medals/feats.h"
#include "games/fish/ai/scripted_player.h"
#include "games/fish/medals/feats.h"
#include "games/fish/rules/journey.h"
#include "games/fish/rules/retry.h"
#include "games/fish/rules/rules.h"
#include "games/medal_catalogue.h"
#include "games/snake/medals/feats.h"
#include "games/sokoban/medals/feats.h"
#include "games/storage_catalogue.h"
#include "tests/games/medals/trials.h"

#include <QTest>

namespace quartet::testing {
namespace {

const QList<Trial>& trialsOf(const std::string& game) {
    static const std::map<std::string, QList<Trial>> all{{"snake", snakeTrials()},
                                                         {"duel", duelTrials()},
                                                         {"fish", fishTrials()},
                                                         {"sokoban", sokobanTrials()}};
    return all.at(game);
}

FeatRecord recordOf(const FeatFinder& finder, const Games& games) {
    FeatRecord record;
    for (const Replay& game : games) {
        record.add(finder.featsIn(game));
    }
    return record;
}

MedalProgress progressOf(const char* suiteMedal, const std::map<std::string, FeatRecord>& games) {
    const QList<Medal> medals = SuiteMedals::list();
    return std::ranges::find(medals, suiteMedal, &Medal::id)
        ->goal.progressIn(SuiteMedals::recordOf(games));
}

} // namespace

class MedalsTest : public QObject {
    Q_OBJECT

private slots:
    static void eachIsEarnedByARealGameAndNotByANearMiss_data() {
        QTest::addColumn<int>("game");
        QTest::addColumn<int>("index");
        for (int game = 0; const GameMedals& medals : allMedals()) {
            for (int index = 0; const Medal& medal : medals.list()) {
                QTest::newRow(qPrintable(medal.id)) << game << index++;
            }
            ++game;
        }
    }

    static void eachIsEarnedByARealGameAndNotByANearMiss() {
        QFETCH(const int, game);
        QFETCH(const int, index);
        const GameMedals medals = allMedals().at(game);
        const Medal medal = medals.list().at(index);
        const QList<Trial>& trials = trialsOf(medals.game);
        const auto trial =
            std::ranges::find_if(trials, [&](const Trial& one) { return medal.id == one.medal; });
        QVERIFY(trial != trials.end());
        const FeatFinder finder = medals.makeFinder();
        QCOMPARE(medal.goal.progressIn(recordOf(finder, trial->earning)).done, medal.goal.needed);
        QVERIFY(!medal.goal.progressIn(recordOf(finder, trial->failing)).isEarned());
    }

    static void aRetriedJourneyKeepsOnlyTheStarsFromBeforeIt() {
        const Replay lost = firstWhere(
            [](std::uint64_t seed) {
                Session session(fish::rules(),
                                {.category = {"fish", fish::journeyMode, Difficulty::Hard},
                                 .rulesVersion = fish::rules().version,
                                 .seed = seed});
                fish::seatScriptedPlayers(session, fish::Temper::Greedy, fish::Device::Pointer);
                while (session.steps() < fish::stepsToRaise && session.step()) {
                }
                return session.replay();
            },
            [](const Replay& game) {
                return fish::canRetry(game) && game.result().effort > fish::stepsPerTide;
            });
        const int tide = fish::Stage::after(lost.result().effort).tide;
        Session session(fish::rules(), lost.setup);
        session.restore(fish::retried(lost));
        fish::seatScriptedPlayers(session, fish::Temper::Careful, fish::Device::Pointer);
        while (session.game<fish::Journey>().stage().tide == tide && session.step()) {
        }
        QCOMPARE(session.game<fish::Journey>().stage().tide, tide + 1);
        const FeatRecord record = recordOf(fish::featFinder(), {session.replay()});
        QVERIFY(record.best(fish::starsFeat(fish::ReefKind::Coral, tide - 1)) > 0);
        QCOMPARE(record.best(fish::starsFeat(fish::ReefKind::Coral, tide)), 0);
    }

    static void helpOrABotInTheSeatEarnsNothing() {
        const Replay duelWin = trialsOf("duel").first().earning.first();
        const Replay solution = trialsOf("sokoban").first().earning.first();
        const Replay meals = trialsOf("snake").first().earning.first();
        const auto withTrack = [](const Replay& game, const QString& text) {
            Session session(rulesOf(game.setup.category.game), game.setup);
            std::vector<Track> tracks = game.tracks;
            tracks.front() = Track::fromText(text.toStdString());
            session.rewrite(tracks);
            return session.replay();
        };
        const auto textOf = [](const Replay& game) {
            return QString::fromStdString(game.tracks.front().toText());
        };
        const QString turns = textOf(duelWin);
        for (const auto& [finder, own, helped] :
             {std::tuple(snake::featFinder(), meals, withTrack(meals, textOf(meals).toUpper())),
              {duel::featFinder(), duelWin,
               withTrack(duelWin, turns.chopped(1) + turns.back().toUpper())},
              {sokoban::featFinder(), solution,
               withTrack(solution, "[help]" + textOf(solution))}}) {
            QVERIFY(!finder.featsIn(own).empty());
            QCOMPARE(helped.result().score, own.result().score);
            QVERIFY(finder.featsIn(helped).empty());
        }
        Replay byBot = duelWin;
        byBot.setup.participants.front() = {Participant::Kind::OutsideBot, "Rob"};
        QVERIFY(duel::featFinder().featsIn(byBot).empty());
    }

    static void aReleasedJourneyHasStars() {
        const Replay journey = readReplayFile(
            QUARTET_FIXTURES "/fish-journeys/journey.quartet-replay", suiteSchema().upgradeReplay);
        QCOMPARE(journey.setup.rulesVersion, 1);
        QVERIFY(verify(fish::rules(), journey));
        QVERIFY(recordOf(fish::featFinder(), {journey})
                    .best(fish::starsFeat(fish::ReefKind::Coral, 0)) > 0);
    }

    static void theSuitesCountAcrossGamesAndDateFromTheLastOne() {
        std::map<std::string, FeatRecord> records;
        QDateTime time(QDate(2030, 1, 7), QTime(12, 0));
        for (int done = 0; const GameMedals& game : allMedals()) {
            QCOMPARE(progressOf("quartet", records).done, done++);
            time = time.addDays(1);
            records[game.game].add(
                game.makeFinder().featsIn(trialsOf(game.game).first().earning.first()), time);
        }
        QCOMPARE(progressOf("quartet", records).earnedAt, time);
        QVERIFY(!progressOf("daybreak", records).isEarned());
    }

    static void aPerfectDayTakesFourWinsOfOneDate() {
        using namespace std::chrono_literals;
        const Games monday = winGamesOf(2030y / 1 / 7);
        const Games tuesday = winGamesOf(2030y / 1 / 8);
        const QList<GameMedals> games = allMedals();
        std::map<std::string, FeatRecord> records;
        const auto add = [&](const Replay& game) {
            const std::string& id = game.setup.category.game;
            records[id].add(
                std::ranges::find(games, id, &GameMedals::game)->makeFinder().featsIn(game));
        };
        add(playTrack(rulesOf("snake"), monday.first().setup, "3u"));
        QVERIFY(!progressOf("daybreak", records).isEarned());
        std::ranges::for_each(monday.first(3) << monday.first() << tuesday.last(), add);
        QVERIFY(progressOf("daybreak", records).isEarned());
        QCOMPARE(progressOf("perfect-day", records).done, 3);
        add(monday.last());
        QVERIFY(progressOf("perfect-day", records).isEarned());
    }

    static void noTwoShareAnIdOrAName() {
        QList<Medal> all = SuiteMedals::list();
        for (const GameMedals& game : allMedals()) {
            all << game.list();
        }
        QSet<QString> words;
        for (const Medal& medal : std::as_const(all)) {
            words << medal.id << medal.name;
        }
        QCOMPARE(words.size(), 2 * all.size());
    }
};

} // namespace quartet::testing

QTEST_MAIN(quartet::testing::MedalsTest)
#include "medals_test.moc"
