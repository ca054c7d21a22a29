#include "app/desktop/play/score_dialog.h"
#include "app/desktop/profiles/profile_page.h"
#include "common/core/daily.h"
#include "common/storage/results.h"
#include "games/fish/ai/scripted_player.h"
#include "games/fish/rules/journey.h"
#include "games/fish/ui/names.h"
#include "games/fish/ui/setup/tide_map.h"
#include "games/fish/ui/setup/tide_tile.h"
#include "games/fish/ui/view.h"
#include "tests/support/players.h"
#include "tests/support/random_play.h"

#include <QComboBox>
#include <QLabel>

using namespace quartet;
using namespace quartet::fish;
using namespace quartet::testing;

namespace {

void openDialog(WindowRig& rig, const QString& mode) {
    rig.window().askForMode(rig.module("fish"));
    rig.settle();
    rig.click(mode);
}

void openMap(WindowRig& rig) {
    openDialog(rig, "One tide");
    rig.press(Qt::Key_Return);
    QTRY_VERIFY(!rig.get<TideMap>().findChild<Task*>()->isRunning());
}

QStringList openTides(WindowRig& rig) {
    QStringList open;
    for (const TideTile* tile : rig.get<TideMap>().findChildren<TideTile*>()) {
        if (tile->isEnabled()) {
            open << QString::fromStdString(tideCategory(tile->place(), {}).board);
        }
    }
    return open;
}

/// Played with care up to that tide, and then, if asked, left to itself until it is lost.
Session playedInto(int tide, const Category& category, bool isLost) {
    Session session(rules(), {category, rules().version, WindowRig::seed});
    seatScriptedPlayers(session, Temper::Careful, Device::Pointer);
    while (session.simulation().result().effort < tide * stepsPerTide + 50 && session.step()) {
    }
    if (isLost) {
        seatScriptedPlayers(session, Temper::Idle, Device::Pointer);
        session.run();
    }
    return session;
}

Category easyJourney() {
    return {"fish", journeyMode, Difficulty::Easy};
}

int starsIn(const Session& session) {
    int stars = 0;
    for (const TideStars& tide : session.game<Journey>().logbook().finished()) {
        stars += tide.count();
    }
    return stars;
}

} // namespace

class TideMapTest : public QObject {
    Q_OBJECT

private slots:
    static void theReefIsChosenRememberedAndHasItsOwnSave() {
        WindowRig rig;
        openDialog(rig, "Journey");
        rig.press(Qt::Key_Return);
        makeProgress(rig);
        openDialog(rig, "Journey");
        rig.click("Kelp Deep");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.get<View>().sight().reef, ReefKind::Kelp);
        VERIFY_CONTAINS(rig.texts(), "Kelp Deep · Journey · Medium");

        openDialog(rig, "Together");
        rig.press(Qt::Key_Return);
        QCOMPARE(rules().fullModeName(rig.replay().setup.category), "together-kelp");
        openDialog(rig, "Classic");
        rig.press(Qt::Key_Return);
        QCOMPARE(rules().fullModeName(rig.replay().setup.category), "classic");
    }

    static void calmIsPlayedByOneOrTwo() {
        WindowRig rig;
        for (const auto& [tile, parents] :
             {std::pair("Two", 2U), {"Calm", 2U}, {"One", 1U}, {"Calm", 1U}}) {
            openDialog(rig, "Calm");
            rig.click(tile);
            rig.press(Qt::Key_Return);
            QCOMPARE(rig.get<View>().sight().parents.size(), parents);
        }
    }

    static void aNewcomerHasTheFirstTideOfEachReef() {
        WindowRig rig;
        openMap(rig);
        QCOMPARE(openTides(rig), QStringList({"1-1", "2-1"}));
        VERIFY_CONTAINS(rig.texts(), "0 of 48 stars");
        rig.press(Qt::Key_Down);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.replay().setup.category,
                 tideCategory({ReefKind::Kelp, 0}, Difficulty::Medium));
        rig.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(rig.get<TideMap>().focusWidget(),
                 &rig.get<TideTile>(Names::ofTide(ReefKind::Kelp, 0)));
    }

    static void savedAndFinishedJourneysOpenTidesAndGiveStars() {
        WindowRig rig;
        const Session saved = playedInto(2, easyJourney(), false);
        const Session lost = playedInto(1, onReef(easyJourney(), ReefKind::Kelp), true);
        TestSaves(rig.store(), rules()).save(saved.replay());
        Results(rig.store()).add(rules(), lost.replay());
        openMap(rig);
        QCOMPARE(openTides(rig).mid(0, 5), QStringList({"1-1", "1-2", "1-3", "2-1", "2-2"}));
        QVERIFY(starsIn(saved) >= 2 && starsIn(lost) >= 1);
        VERIFY_CONTAINS(rig.texts(), QString("%1 of 48 stars").arg(starsIn(saved) + starsIn(lost)));
    }

    static void aTideThatIsWonLeadsToTheNext() {
        WindowRig rig;
        const Session won = playedInto(1, tideCategory({}, Difficulty::Easy), false);
        rig.window().playOn(rig.module("fish"), won.setup(), won.replay().tracks);
        rig.settle();
        rig.waitForResult();
        rig.wait(1s);
        rig.click("Next level");
        QCOMPARE(rig.replay().setup.category.board, "1-2");
        openMap(rig);
        QCOMPARE(openTides(rig), QStringList({"1-1", "1-2", "2-1"}));
    }

    static void onlyWholeGamesGiveTheBestScore() {
        WindowRig rig;
        const auto progressAfter = [&rig](const Category& category, int score) {
            Replay replay = playedInto(0, category, false).replay();
            replay.results = {{Outcome::Won, score, 50}};
            Results(rig.store()).add(rules(), replay);
            rig.reopen();
            return rig.texts();
        };
        VERIFY_CONTAINS(progressAfter(tideCategory({}, Difficulty::Easy), 700), "One tide: 700");
        VERIFY_CONTAINS(progressAfter({"fish", calmMode}, 900), "Calm: 900");
        VERIFY_CONTAINS(progressAfter(easyJourney(), 80), "Best score: 80");
    }

    static void theProfilePlotsNoSingleDay() {
        WindowRig rig;
        for (const Category& category : {dailyChoice(rules(), 2030y / 1 / 7), easyJourney()}) {
            Replay replay = playedInto(0, category, false).replay();
            replay.results = {{Outcome::Lost, 80, 50}};
            Results(rig.store()).add(rules(), replay);
        }
        rig.reopen();
        rig.press(Qt::Key_6, Qt::ControlModifier);
        rig.click("Fish");
        const auto* plots = rig.get<ProfilePage>().findChild<QComboBox*>();
        QCOMPARE(plots->count(), 1);
        QCOMPARE(plots->currentText(), "Journey · Easy");
    }

    static void aLossInTheFirstTideShowsItsFiguresAndLeadsToAGameThatCounts() {
        WindowRig rig;
        const Session lost = playedInto(0, {"fish", journeyMode, Difficulty::Hard}, true);
        rig.window().playOn(rig.module("fish"), lost.setup(), lost.replay().tracks);
        rig.settle();
        rig.waitForResult();
        rig.wait(1s);
        VERIFY_CONTAINS(rig.texts(), "You reached tide 1 of 8");
        VERIFY_CONTAINS(rig.texts(),
                        rig.module("fish").effortText({}, lost.replay().result().effort));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.phase(), Phase::Ready);
        QVERIFY(!rig.replay().result().assisted);
    }

    static void aScoreOfManyDigitsFitsBesideTheOldBest() {
        WindowRig rig;
        Results(rig.store()).add(rules(), playedInto(3, easyJourney(), true).replay());
        const Session lost = playedInto(5, easyJourney(), true);
        rig.window().playOn(rig.module("fish"), lost.setup(), lost.replay().tracks);
        rig.settle();
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Old best");
        for (const QLabel* label : rig.get<ScoreDialog>().findChildren<QLabel*>()) {
            QVERIFY2(label->width() >= label->minimumSizeHint().width(), qPrintable(label->text()));
        }
    }

    static void aLostRaceLeadsToTheRaceAgain() {
        WindowRig rig;
        rig.window().race(playedInto(4, easyJourney(), false).replay());
        rig.settle();
        rig.controller().rewrite(playedInto(1, easyJourney(), true).replay().tracks);
        rig.waitForResult();
        rig.wait(1s);
        QVERIFY(rig.button("Retry this tide").isVisible());
        rig.press(Qt::Key_Return);
        VERIFY_CONTAINS(rig.texts(), "Even");
    }

    static void aLostJourneyIsTakenUpAgainAndSetsNoRecord() {
        WindowRig rig;
        const Session lost = playedInto(2, easyJourney(), true);
        const int tide = lost.game<Journey>().stage().tide;
        rig.window().playOn(rig.module("fish"), lost.setup(), lost.replay().tracks);
        rig.settle();
        rig.waitForResult();
        rig.wait(1s);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.phase(), Phase::Paused);
        QCOMPARE(rig.get<View>().sight().stage.value_or(Stage{}).tide, tide);
        QCOMPARE(rig.get<View>().sight().hearts, 3);
        QVERIFY(rig.replay().result().assisted);

        rig.reopen();
        rig.click("Continue");
        QVERIFY(rig.replay().result().assisted);
        rig.controller().abandon();
        const QList<Score> records = Results(rig.store()).own(rules(), easyJourney());
        QCOMPARE(records.size(), 1);
        QCOMPARE(records.first().result, lost.simulation().result());
    }
};

QTEST_MAIN(TideMapTest)
#include "tide_map_test.moc"
