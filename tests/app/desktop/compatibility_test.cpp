#include "app/desktop/game_card.h"
#include "common/store/replay_format.h"
#include "games/catalogue.h"
#include "tests/support/files.h"
#include "tests/support/window_rig.h"

#include <QDir>

// What a release stored must open whole in every later one. The fixtures were written by playing
// that release: never edit or regenerate them, only add a folder for a new format.

using namespace quartet;
using namespace quartet::testing;

namespace {

QString fixture(const QString& name) {
    return QUARTET_FIXTURES "/v1/" + name;
}

/// A copy, since opening may migrate it.
class StoredFolder : public QTemporaryDir {
public:
    StoredFolder() {
        for (const char* name : {"quartet.sqlite", "settings.ini"}) {
            writeFile(filePath(name), contentsOf(fixture(name)));
        }
    }
};

QString summary(const Category& category, const Standing& standing) {
    return QStringList{QString::fromStdString(category.game),
                       QString::fromStdString(category.mode),
                       QString::fromUtf8(difficultyId(category.difficulty)),
                       QString::fromStdString(category.board),
                       QString::fromUtf8(outcomeId(standing.outcome)),
                       QString::number(standing.score),
                       QString::number(standing.effort)}
        .join(' ');
}

} // namespace

class CompatibilityTest : public QObject {
    Q_OBJECT

private slots:
    static void everyReplayFileVerifies() {
        for (const char* game : {"snake", "fish", "sokoban"}) {
            const Record record =
                readReplay(contentsOf(fixture(QString(game) + ".quartet-replay")));
            QCOMPARE(record.setup.category.game, game);
            QVERIFY(record.standing.isOver() && record.standing.score > 0);
            QVERIFY(verify(record));
        }
    }

    static void everyScoreIsThereWithItsReplay() {
        const StoredFolder folder;
        Store store({folder.path()});
        QStringList scores;
        for (const Score& score : store.allScores()) {
            scores << summary(score.category, score.standing);
            QVERIFY(verify(store.replayOf(score.id).value_or(Record{})));
            QCOMPARE(score.finishedAt.toUTC().date(), QDate(2026, 12, 25));
        }
        QCOMPARE(scores, QStringList({"snake walls easy 10x10 lost 7 52",
                                      "fish classic medium  lost 100 700",
                                      "sokoban classic easy cf5cb1743aee09e5 won 4 3",
                                      "sokoban classic easy 6741627c49424f22 won 8 3"}));
        QVERIFY(!store.problem());
    }

    static void everySavedGameContinues() {
        const StoredFolder folder;
        WindowRig rig(folder.path());
        QStringList games;
        for (const char* game : {"snake", "fish", "sokoban"}) {
            rig.click("继续", rig.window().findChild<GameCard*>(game));
            const Record record = rig.controller().record();
            games << summary(record.setup.category, record.standing);
            rig.press(Qt::Key_Left, Qt::AltModifier);
        }
        QCOMPARE(games, QStringList({"snake wrap easy 10x10 unfinished 4 25",
                                     "fish classic medium  unfinished 70 217",
                                     "sokoban classic easy 3760225f40f28d4d unfinished 2 2"}));
    }

    static void solvedLevelsStaySolved() {
        const StoredFolder folder;
        WindowRig rig(folder.path());
        VERIFY_CONTAINS(rig.texts(), "已通关：2 /");
    }

    static void theSettingsStillApply() {
        const StoredFolder folder;
        const Preferences preferences(DataFolder{folder.path()}.settingsFile());
        QCOMPARE(preferences.theme(), ThemeChoice::Dark);
        QCOMPARE(preferences.language(), Language::Chinese);
        QVERIFY(preferences.lastChoice({"snake", "walls"}).category ==
                Category("snake", "wrap", Difficulty::Easy, "10x10"));
        QVERIFY(!preferences.windowGeometry().isEmpty());
    }
};

QTEST_MAIN(CompatibilityTest)
#include "compatibility_test.moc"
