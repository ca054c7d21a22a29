#include "app/desktop/home/game_card.h"
#include "common/storage/replay_format.h"
#include "common/storage/schema.h"
#include "games/catalogue.h"
#include "games/sokoban/levels/library.h"
#include "games/sokoban/levels/progress.h"
#include "tests/support/files.h"
#include "tests/support/window_rig.h"

#include <QDirIterator>

// What a release stored must open whole in every later one. The fixtures were written by playing:
// never edit or regenerate them, only add a folder for a new format or mode.

using namespace quartet;
using namespace quartet::testing;

namespace {

QString fixture(const QString& name) {
    return QUARTET_FIXTURES "/v1/" + name;
}

/// The fixtures that are whole data folders.
QStringList dataFolders() {
    QStringList folders = QDir(QUARTET_FIXTURES).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    folders.removeIf([](const QString& name) {
        return !QFile::exists(DataFolder{QUARTET_FIXTURES "/" + name}.databaseFile());
    });
    return folders;
}

/// A copy, since opening may migrate it.
class StoredFolder : public QTemporaryDir {
public:
    explicit StoredFolder(const QString& name = "v1") {
        const QDir original(QUARTET_FIXTURES "/" + name);
        for (QDirIterator files(original.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString copy = filePath(original.relativeFilePath(files.next()));
            QDir().mkpath(QFileInfo(copy).path());
            writeFile(copy, contentsOf(files.filePath()));
        }
    }
};

QString summary(const Category& category, const Result& standing) {
    return QStringList{QString::fromStdString(category.game),
                       QString::fromStdString(category.mode),
                       QString::fromUtf8(difficultyId(category.difficulty)),
                       QString::fromStdString(category.board),
                       QString::fromUtf8(outcomeId(standing.outcome)),
                       QString::number(standing.score),
                       QString::number(standing.effort)}
        .join(' ');
}

QList<Replay> replaysIn(Store& store) {
    QList<Replay> records;
    for (const Score& score : store.allScores()) {
        records << store.replayOf(score.id).value_or(Replay{});
    }
    return records;
}

/// The latest of each profile in each game.
QList<Replay> savedGamesIn(Store& store) {
    QList<Replay> records;
    for (const Player& player : store.players() + QList{Player{}}) {
        store.setProfile(player.participant.id);
        for (const GameRules& game : allRules()) {
            if (const auto saved = store.latestSavedGame(game)) {
                records << *saved;
            }
        }
    }
    return records;
}

QStringList firstColumn(Database& database, const QString& sql) {
    QStringList values;
    for (QSqlQuery row = database.run(sql); advance(row);) {
        values << row.value(0).toString();
    }
    return values;
}

void signOut(WindowRig& rig) {
    rig.click("Ann");
    rig.pick("退出登录");
}

} // namespace

class CompatibilityTest : public QObject {
    Q_OBJECT

private slots:
    static void everyModeIsInAFixtureAndStillReplays_data() {
        QTest::addColumn<bool>("isSaved");
        QTest::newRow("as a score") << false;
        QTest::newRow("as a saved game") << true;
    }

    static void everyModeIsInAFixtureAndStillReplays() {
        QFETCH(const bool, isSaved);
        QSet<QString> covered;
        for (const QString& name : dataFolders()) {
            const StoredFolder folder(name);
            Store store({folder.path()});
            for (const Replay& record : isSaved ? savedGamesIn(store) : replaysIn(store)) {
                const Category& category = record.setup.category;
                QVERIFY2(verify(record),
                         qPrintable(name + ": " + summary(category, record.standing)));
                covered << QString::fromStdString(category.game + ' ' + category.mode);
            }
            QVERIFY(!store.problem());
        }
        for (const GameRules& game : allRules()) {
            for (const std::string& mode : game.modes) {
                const QString wanted = QString::fromStdString(game.id + ' ' + mode);
                QVERIFY2(covered.contains(wanted), qPrintable("no fixture holds " + wanted));
            }
        }
    }

    static void everyTableHasRowsInAFixture() {
        QHash<QString, qsizetype> rows;
        for (const QString& name : dataFolders()) {
            const StoredFolder folder(name);
            Database database(DataFolder{folder.path()}.databaseFile());
            schema::migrate(database);
            for (const QString& table :
                 firstColumn(database, "SELECT name FROM sqlite_master WHERE type = 'table'")) {
                rows[table] += firstColumn(database, "SELECT 1 FROM " + table).size();
            }
        }
        QVERIFY(rows.contains("scores"));
        QCOMPARE(rows.keys(0), QStringList());
    }

    static void endlessDailyAndHelpAreRemembered() {
        const StoredFolder folder("modes");
        Store store({folder.path()});
        const sokoban::Progress progress(store);
        QCOMPARE(progress.tallyOf("classic").helped, 1);
        QCOMPARE(progress.tallyOf("endless").solved, 1);
        QVERIFY(progress.markOf(QDate(2030, 1, 7)));
    }

    static void everyReplayFileVerifies() {
        for (const char* game : {"snake", "feast", "duel", "fish", "sokoban"}) {
            const Replay record =
                readReplay(contentsOf(fixture(QString(game) + ".quartet-replay")));
            QVERIFY(record.standing.score > 0);
            QVERIFY(verify(record));
        }
    }

    static void everyReplayOfFishJourneysVerifies() {
        for (const QString mode : {"journey", "together", "calm"}) {
            const Replay record =
                readReplayFile(QUARTET_FIXTURES "/fish-journeys/" + mode + ".quartet-replay");
            QCOMPARE(record.setup.category.mode, mode.toStdString());
            QCOMPARE(record.standing.outcome, Outcome::Won);
            QVERIFY(verify(record));
        }
    }

    static void everyScoreIsThereWithItsReplay() {
        const StoredFolder folder;
        Store store({folder.path()});
        QStringList scores;
        for (const Score& score : store.allScores()) {
            scores << summary(score.category, score.standing);
            QVERIFY(verify(store.replayOf(score.id).value_or(Replay{})));
            QCOMPARE(score.finishedAt.toUTC().date(), QDate(2026, 12, 25));
        }
        QCOMPARE(scores, QStringList({"snake walls easy 10x10 lost 7 52",
                                      "fish classic medium  lost 100 700",
                                      "sokoban classic easy cf5cb1743aee09e5 won 4 3",
                                      "sokoban classic easy 6741627c49424f22 won 8 3",
                                      "duel turns easy classic lost 8 8",
                                      "snake walls-feast easy 20x20 unfinished 396 1874",
                                      "sokoban classic medium e181545b421114a9 won 3 2"}));
        QVERIFY(!store.problem());
    }

    static void everySavedGameContinues() {
        const StoredFolder folder;
        WindowRig rig(folder.path());
        QStringList games;
        const auto resume = [&](const char* game) {
            rig.click("继续", rig.window().findChild<GameCard*>(game));
            const Replay record = rig.controller().record();
            games << summary(record.setup.category, record.standing);
            rig.press(Qt::Key_Left, Qt::AltModifier);
        };
        std::ranges::for_each(std::array{"duel", "sokoban"}, resume);
        signOut(rig);
        std::ranges::for_each(std::array{"snake", "fish", "sokoban"}, resume);
        QCOMPARE(games, QStringList({"duel turns easy classic unfinished 2 2",
                                     "sokoban classic medium 9fa7b7437bc44111 unfinished 1 0",
                                     "snake wrap easy 10x10 unfinished 4 25",
                                     "fish classic medium  unfinished 70 217",
                                     "sokoban classic easy 3760225f40f28d4d unfinished 2 2"}));
    }

    static void solvedLevelsStaySolved() {
        const StoredFolder folder;
        WindowRig rig(folder.path());
        signOut(rig);
        VERIFY_CONTAINS(rig.texts(), "已通关：2 /");
    }

    static void playersMatchesAndBookmarksAreWhole() {
        const StoredFolder folder;
        Store store({folder.path()});
        QStringList players;
        for (const Player& player : store.players()) {
            players << QString("%1 %2 %3 %4")
                           .arg(player.name())
                           .arg(player.rating)
                           .arg(player.losses)
                           .arg(player.program.command);
        }
        QCOMPARE(players,
                 QStringList({"easy 1516 0 ", "Robin 1500 0 python3 robin.py", "Ann 1484 1 "}));
        QCOMPARE(store.matches(store.matchIds()).at(0).seats[1].ratingChange, 16);
        QVERIFY(store.allScores().at(5).standing.assisted);
        store.setProfile(2);
        QCOMPARE(store.bookmarks(store.allScores().at(6).category).at(0).moves, "r");
    }

    static void theLibraryIsWhole() {
        const StoredFolder folder;
        const sokoban::Library library({folder.path()});
        QStringList levels;
        for (const sokoban::Library::Shelf& shelf : library.shelves()) {
            for (const sokoban::Entry& level : library.load(shelf.id).levels) {
                levels << shelf.title + ' ' + level.title + ' ' +
                              QString::fromStdString(level.rows).section('\n', 1, 1);
            }
        }
        levels.sort();
        QCOMPARE(levels, QStringList({"Attic Ladder #@ $ .#", "Attic Trunk #@  $.#",
                                      "我的关卡 Trunk #.$  @#"}));
    }

    static void theSettingsStillApply() {
        const StoredFolder folder;
        const Preferences preferences(DataFolder{folder.path()}.settingsFile());
        QCOMPARE(preferences.theme(), ThemeChoice::Dark);
        QCOMPARE(preferences.language(), "zh_CN");
        QVERIFY(preferences.lastChoice({"snake", "walls"}).category ==
                Category("snake", "walls-feast", Difficulty::Easy, "20x20"));
        QCOMPARE(preferences.lastChoice({"duel", "turns"}).participants.at(1).name, "easy");
        QVERIFY(!preferences.windowGeometry().isEmpty());
    }
};

QTEST_MAIN(CompatibilityTest)
#include "compatibility_test.moc"
