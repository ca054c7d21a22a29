#include "games/medal_catalogue.h"
#include "tests/games/medals/trials.h"

#include "tests/support/stores.h" //TEMP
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

FeatRecord recordOf(const FeatFinder& finder, const Games& games, int seat = 0) {
    FeatRecord record;
    for (const Replay& game : games) {
        record.add(finder.featsIn(game, seat));
    }
    return record;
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

    static void fill() { if (qEnvironmentVariableIsEmpty("MEDAL_DIR")) return; Store store(DataFolder{qEnvironmentVariable("MEDAL_DIR")}, suiteSchema()); for (const auto& g : allMedals()) for (const auto& t : trialsOf(g.game)) for (const auto& r : t.earning) { const GameRules rules = rulesOf(g.game); TestSaves(store, rules).finish(r); } } //TEMP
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
