#include "app/desktop/home/game_card.h"
#include "app/desktop/shell/upgrade_dialog.h"
#include "games/sokoban/levels/library.h"
#include "games/sokoban/levels/progress.h"
#include "games/sokoban/levels/solution_book.h"
#include "tests/support/stored_folder.h"
#include "tests/support/window_rig.h"

#include <QApplication>
#include <QLockFile>
#include <QProgressBar>

// What a release stored must open whole in every later one. Never edit or regenerate a
// fixture; only add a folder for a new format or mode. The values here are those of version 1.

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

QString modeNameOf(const Category& category) {
    return QString::fromStdString(rulesOf(category.game).fullModeName(category));
}

QString summary(const Category& category, const Result& result) {
    return QStringList{QString::fromStdString(category.game),
                       modeNameOf(category),
                       QString::fromUtf8(difficultyId(category.difficulty)),
                       QString::fromStdString(category.board),
                       QString::fromUtf8(outcomeId(result.outcome)),
                       QString::number(result.score),
                       QString::number(result.effort)}
        .join(' ');
}

QList<Replay> replaysIn(Store& store) {
    QList<Replay> replays;
    for (const Score& score : Results(store).all()) {
        replays << Results(store).replayOf(score.id).value_or(Replay{});
    }
    return replays;
}

/// Those of every profile.
QList<Replay> savedGamesIn(Store& store) {
    QList<Replay> replays;
    for (const Participant& person : Profiles(store).all() + QList{Participant{}}) {
        store.setProfile(person.id);
        for (const GameRules& game : allRules()) {
            replays << Saves(store, game).recent(100);
        }
    }
    return replays;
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
    rig.pick("游客");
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
            Store store({folder.path()}, suiteSchema());
            for (const Replay& replay : isSaved ? savedGamesIn(store) : replaysIn(store)) {
                const Category& category = replay.setup.category;
                QVERIFY2(verify(replay),
                         qPrintable(name + ": " + summary(category, replay.result())));
                covered << sqlText(category.game) + ' ' + modeNameOf(category);
            }
            QVERIFY(!store.problem());
        }
        for (const GameRules& game : allRules()) {
            for (const auto& [mode, category] : game.variants()) {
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
        Store store({folder.path()}, suiteSchema());
        const sokoban::Progress progress(store);
        QCOMPARE(progress.tallyOf("classic").helped, 1);
        QCOMPARE(progress.tallyOf("endless").solved, 1);
        QVERIFY(progress.markOf(QDate(2030, 1, 7)));
    }

    static void anUpgradeShowsItsProgressUntilItIsDone() {
        const StoredFolder folder;
        QLockFile otherProgram(folder.databaseFile() + ".upgrade-lock");
        QVERIFY(otherProgram.lock());
        Store store({folder.path()}, suiteSchema());
        bool wasShown = false;
        QTimer look;
        look.callOnTimeout([&] {
            for (const QWidget* window : QApplication::topLevelWidgets()) {
                if (window->isVisible() && window->findChild<QProgressBar*>() != nullptr) {
                    wasShown = true;
                    otherProgram.unlock();
                }
            }
        });
        look.start();
        UpgradeDialog::waitFor(store);
        QVERIFY(wasShown && QApplication::topLevelWidgets().isEmpty());
        QCOMPARE(Results(store).all().size(), 7);
    }

    static void everyReplayFileVerifies() {
        for (const char* game : {"snake", "feast", "duel", "fish", "sokoban"}) {
            const Replay replay =
                readReplay(contentsOf(fixture(QString(game) + ".quartet-replay")));
            QVERIFY(replay.result().score > 0);
            QVERIFY(verify(replay));
        }
    }

    static void everyReplayOfFishJourneysVerifies() {
        for (const QString mode : {"journey", "together", "calm"}) {
            const Replay replay = readReplay(
                contentsOf(QUARTET_FIXTURES "/fish-journeys/" + mode + ".quartet-replay"));
            QCOMPARE(replay.setup.category.mode, mode.toStdString());
            QCOMPARE(replay.result().outcome, Outcome::Won);
            QVERIFY(verify(replay));
        }
    }

    static void everyScoreIsThereWithItsReplay() {
        const StoredFolder folder;
        Store store({folder.path()}, suiteSchema());
        QStringList scores;
        for (const Score& score : Results(store).all()) {
            scores << summary(score.category, score.result);
            QVERIFY(verify(Results(store).replayOf(score.id).value_or(Replay{})));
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
            const Replay replay = rig.replay();
            games << summary(replay.setup.category, replay.result());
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
        Store store({folder.path()}, suiteSchema());
        QStringList players;
        for (const Rating& rating :
             Ratings(store, rulesOf("duel")).all(duel::roster::participants(store))) {
            const auto bot = duel::roster::find(store, rating.participant);
            players << QString("%1 %2 %3 %4")
                           .arg(sqlText(rating.participant.name))
                           .arg(qRound(rating.points))
                           .arg(rating.losses)
                           .arg(bot ? bot->program.command : QString());
        }
        QCOMPARE(players,
                 QStringList({"expert 2260 0 ", "hard 1610 0 ", "Robin 1500 0 python3 robin.py",
                              "Ann 1469 1 ", "medium 1380 0 ", "easy 950 0 "}));
        QCOMPARE(duelsIn(store).find(duelsIn(store).ids()).at(0).entries[1].ratingChange, 16);
        QVERIFY(Results(store).all().at(5).result.assisted);
        store.setProfile(2);
        const Replay won =
            Results(store).replayOf(Results(store).all().at(6).id).value_or(Replay());
        const sokoban::SolutionBook book(store, sokoban::Board::fromText(won.setup.layout));
        QCOMPARE(book.list().at(0).moves, "r");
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
        QVERIFY(preferences.lastChoice(rulesOf("snake")).category ==
                Category("snake", "walls", Difficulty::Easy, "20x20", {{"feast", switchedOn}}));
        QCOMPARE(preferences.lastChoice(rulesOf("duel")).participants.at(1).name, "easy");
        QVERIFY(!preferences.windowGeometry().isEmpty());
    }
};

QTEST_MAIN(CompatibilityTest)
#include "compatibility_test.moc"
