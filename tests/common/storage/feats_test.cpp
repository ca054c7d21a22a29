#include "common/storage/feat_search.h"
#include "games/duel/rules/rules.h"
#include "tests/support/stores.h"

#include <QTemporaryDir>

namespace quartet::testing {
namespace {

/// A store, and a finder that counts the games it is given. Its feats are of a duel's turns.
struct Rig {
    QTemporaryDir folder;
    Store store{DataFolder{folder.path()}, suiteSchema()};
    int looks = 0;
    FeatFinder finder{rulesOf("duel"), [this](Rerun& rerun) {
                          ++looks;
                          if (rerun.playOut() == Outcome::Won) {
                              rerun.note("turns", rerun.result().score);
                          }
                      }};

    /// Blue wins on that turn.
    void add(int turns, const Participant& blue = {}, const Participant& red = builtIn("easy")) {
        Setup setup = duel::matchSetup(duel::RuleSet::Classic, 0, {blue, red});
        setup.layout = duel::layoutOf(duel::Map());
        Session session(duel::rules(), setup);
        const std::string intoTheWall = std::string(static_cast<std::size_t>(turns - 1), 'd') + 'r';
        session.rewrite({Track::fromText("9u"), Track::fromText(intoTheWall)});
        addDuel(store, session.replay());
    }

    int best(qint64 profile = 0) {
        looks = 0;
        return searchFeats(store, finder, profile).best("turns");
    }

    void change(const QString& sql) {
        store.write({[sql](Database& database) { database.run(sql); }});
    }
};

} // namespace

class FeatsTest : public QObject {
    Q_OBJECT

private slots:
    static void aGameIsLookedAtOnceUntilTheFinderChanges() {
        Rig rig;
        rig.add(2);
        rig.add(1);
        QCOMPARE(rig.best(), 2);
        QCOMPARE(rig.looks, 2);
        rig.add(3);
        QCOMPARE(rig.best(), 3);
        QCOMPARE(rig.looks, 1);
        QCOMPARE(rig.best(), 3);
        QCOMPARE(rig.looks, 0);
        ++rig.finder.version;
        QCOMPARE(rig.best(), 3);
        QCOMPARE(rig.looks, 3);
    }

    static void aStoppedSearchGoesOnWhereItWas() {
        Rig rig;
        for (const int turns : {1, 2, 3}) {
            rig.add(turns);
        }
        std::stop_source stop;
        FeatFinder impatient = rig.finder;
        impatient.find = [&](Rerun& rerun) {
            if (rig.looks == 1) {
                stop.request_stop();
            }
            rig.finder.find(rerun);
        };
        QCOMPARE(searchFeats(rig.store, impatient, 0, stop.get_token()).best("turns"), 1);
        QCOMPARE(rig.best(), 3);
        QCOMPARE(rig.looks, 2);
    }

    static void aFeatGoesWithTheGameThatItWasDoneIn() {
        Rig rig;
        for (const int turns : {1, 3, 2, 1}) {
            rig.add(turns);
        }
        QCOMPARE(rig.best(), 3);
        Results(rig.store).remove({4});
        QCOMPARE(rig.best(), 3);
        QCOMPARE(rig.looks, 0);
        Results(rig.store).remove({2});
        QCOMPARE(rig.best(), 2);
        QCOMPARE(rig.looks, 1);
    }

    static void eachSeatCountsForItsOwnProfileAndABotsForNobody() {
        Rig rig;
        const Participant ann = addProfile(rig.store, "Ann");
        const Participant bob = addProfile(rig.store, "Bob");
        rig.add(2, ann, bob);
        rig.add(3, builtIn("hard"), bob);
        rig.add(3, builtIn("hard"));
        QCOMPARE(rig.best(ann.id), 2);
        QCOMPARE(rig.best(bob.id), 0);
        QCOMPARE(rig.best(), 0);
        QVERIFY(rig.finder.featsIn(Results(rig.store).replayOf(3).value_or(Replay{})).empty());
    }

    static void aFirstProfileTakesThemOverAndAResetOneLosesThem() {
        Rig rig;
        rig.add(2);
        QCOMPARE(rig.best(), 2);
        const Participant ann = addProfile(rig.store, "Ann");
        Profiles(rig.store).adoptGuestGames(ann.id);
        QCOMPARE(rig.best(ann.id), 2);
        QCOMPARE(rig.looks, 0);
        QCOMPARE(rig.best(), 0);
        QCOMPARE(rig.best(Profiles(rig.store).reset(ann).value_or(ann).id), 0);
        QVERIFY(!rig.store.problem());
    }

    static void damagedReplaysAreSkippedAndADamagedCacheIsMadeAgain() {
        Rig rig;
        for (const int turns : {3, 3, 2}) {
            rig.add(turns);
        }
        rig.change("UPDATE results SET replay = '{\"cut' WHERE id = 1");
        rig.change("UPDATE results SET replay = replace(replay, 'checksum\":', "
                   "'checksum\":\"0\",\"was\":') WHERE id = 2");
        QCOMPARE(rig.best(), 2);
        rig.change("UPDATE feat_cache SET advances = '[[3,'");
        QCOMPARE(rig.best(), 2);
        QVERIFY(!rig.store.problem());
    }

    static void aSalvagedDatabaseHasThemAllAgain() {
        Rig rig;
        rig.add(2);
        QCOMPARE(rig.best(), 2);
        rig.change("CREATE TABLE spoilt AS SELECT 'a' || char(0) AS moves");
        rig.store.mend();
        QCOMPARE(rig.store.problem().value_or(StoreProblem{}).kind, StoreProblem::Kind::Damaged);
        QCOMPARE(rig.best(), 2);
        QCOMPARE(rig.looks, 1);
    }
};

} // namespace quartet::testing

QTEST_GUILESS_MAIN(quartet::testing::FeatsTest)
#include "feats_test.moc"
