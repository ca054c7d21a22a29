#include "app/desktop/play/ending.h"
#include "tests/support/window_rig.h"

#include <QComboBox>
#include <QTableView>

using namespace quartet;
using namespace quartet::testing;

namespace {

/// Ann and Bo have played Snake and Fish, and Ann is signed in.
void addFamily(WindowRig& rig) {
    Store& store = rig.store();
    const Participant ann = addProfile(store, "Ann");
    const Participant bo = addProfile(store, "Bo");
    const auto add = [&store](const Participant& player, const Category& category, int score) {
        store.setProfile(player.id);
        TestSaves(store, rulesOf(category.game))
            .finish({{category}, {Track()}, {{Outcome::Lost, score, 99}}});
    };
    add(ann, {"fish", "calm", Difficulty::Medium}, 300);
    add(ann, {"snake", "wrap", Difficulty::Easy, "20x20"}, 2);
    add(ann, {"snake", "walls", Difficulty::Easy, "20x20"}, 5);
    add(bo, {"snake", "walls", Difficulty::Easy, "20x20"}, 8);
    rig.preferences().setProfile(ann.id);
    rig.reopen();
}

/// With a star for each of the player's own rows.
QString column(WindowRig& rig, int index) {
    const QAbstractItemModel* model = rig.get<QTableView>().model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row) {
        const QModelIndex cell = model->index(row, index);
        cells << cell.data().toString() + (cell.data(Qt::FontRole).isValid() ? "*" : "");
    }
    cells.removeAll("–");
    return cells.join(", ");
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    static void theLeaderboardOpensOnAGameThatHasEntries() {
        WindowRig rig;
        addFamily(rig);
        rig.press(Qt::Key_Left); // To Sokoban, which nobody has played.
        rig.click("Leaderboard");
        QCOMPARE(column(rig, 2), "8, 5*");
    }

    static void theLeaderboardFiltersByGameModeAndPlayer() {
        WindowRig rig;
        addFamily(rig);
        rig.click("Leaderboard");
        rig.choose("Player", "Bo");
        QCOMPARE(column(rig, 2), "8");
        rig.choose("Player", "Ann");
        rig.choose("Mode", "Wrap · Easy · 20 × 20");
        QCOMPARE(column(rig, 2), "2*");
        rig.click("Fish");
        QCOMPARE(column(rig, 2), "300*");
    }

    static void matchesFilterByGameModeAndPlayer() {
        WindowRig rig;
        addFamily(rig);
        rig.click("Matches");
        QCOMPARE(column(rig, 3), "Score: 8, Score: 5*, Score: 2*, Score: 300*");
        rig.choose("Game", "Snake");
        QCOMPARE(column(rig, 3), "Score: 8, Score: 5*, Score: 2*");
        rig.choose("Mode", "Walls");
        QCOMPARE(column(rig, 3), "Score: 8, Score: 5*");
        rig.choose("Player", "Bo");
        QCOMPARE(column(rig, 3), "Score: 8");

        rig.choose("Mode", "Wrap");
        VERIFY_CONTAINS(rig.texts(), "No match fits these filters.");
        rig.click("Show all");
        QCOMPARE(rig.get<QTableView>().model()->rowCount(), 4);
    }

    static void matchesKeepTheirPlaceUntilThereIsANewOne() {
        WindowRig rig;
        addFamily(rig);
        const auto rowOnReturn = [&] {
            rig.click("Home");
            rig.click("Matches");
            return rig.get<QTableView>().currentIndex().row();
        };
        rig.click("Matches");
        rig.press(Qt::Key_Down);
        QCOMPARE(rowOnReturn(), 1);
        addDuel(rig.store(), playRandomly("duel", 1, 1000));
        QCOMPARE(rowOnReturn(), 0);
    }

    static void aNamelessTeamMateIsNotTheGuest() {
        WindowRig rig;
        addFamily(rig);
        const Result lost{Outcome::Lost, 40, 99};
        TestSaves(rig.store(), rulesOf("fish"))
            .finish({{{"fish", "together"}}, {Track(), Track()}, {lost, lost}});
        rig.click("Matches");
        QVERIFY(column(rig, 0).startsWith("Ann and a friend*"));
        QCOMPARE(rig.get<QComboBox>("Player").findText("Guest"), -1);
    }

    static void aResultIsComparedWithThePlayersBest_data() {
        QTest::addColumn<bool>("countsMoves");
        QTest::addColumn<int>("score");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("record") << false << 45 << "5 better than your best so far.";
        QTest::newRow("equal") << false << 40 << "As good as your best.";
        QTest::newRow("close") << false << 38 << "So close: only 2 from your best.";
        QTest::newRow("fewer moves") << true << 38 << "2 better than your best so far.";
        QTest::newRow("more moves") << true << 45 << "So close: only 5 from your best.";
    }

    static void aResultIsComparedWithThePlayersBest() {
        QFETCH(const bool, countsMoves);
        QFETCH(const int, score);
        QFETCH(const QString, sentence);
        Ending ending;
        ending.mode.ranking = countsMoves ? Ranking::FewestMoves : Ranking::MostPoints;
        ending.result = {Outcome::Won, score, 7};
        ending.formerBest = {Outcome::Won, 40, 7};
        QCOMPARE(ending.comparison(), sentence);
        QCOMPARE(ending.setsRecord(), sentence.contains("better"));
    }
};

QTEST_MAIN(RecordsTest)
#include "records_test.moc"
