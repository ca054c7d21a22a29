#include "games/sokoban/levels/series.h"
#include "tests/support/full_disk.h"
#include "tests/support/stored_folder.h"
#include "tests/support/stores.h"
#include "tests/support/version1_database.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QSqlRecord>

using namespace quartet;
using namespace quartet::testing;

namespace {

QVariant valueIn(const QString& file, const QString& sql) {
    return Database(file).value(sql);
}

/// Every row of the tables of version 1.
QStringList dumpOf(const QString& file) {
    Database database(file);
    QStringList rows{database.value("PRAGMA user_version").toString()};
    for (const char* table :
         {"scores", "matches", "players", "saved_games", "saved_inputs", "bookmarks"}) {
        for (QSqlQuery row = database.run(QString("SELECT * FROM ") + table); advance(row);) {
            for (int column = 0; column < row.record().count(); ++column) {
                rows << row.value(column).toString();
            }
        }
    }
    return rows;
}

QStringList copiesIn(const StoredFolder& folder) {
    return QDir(folder.path()).entryList({"quartet-version-*.sqlite"});
}

/// The tracks of a replay of version 1 with these inputs, joined by spaces.
QString tracksOf(const QString& game, const QString& mode, const QString& inputs) {
    QJsonObject json =
        QJsonDocument::fromJson(contentsOf(QUARTET_FIXTURES "/v1/" + game + ".quartet-replay"))
            .object();
    json["mode"] = mode;
    json["inputs"] = inputs;
    QStringList texts;
    for (const Track& track : readReplay(QJsonDocument(json).toJson()).tracks) {
        texts << QString::fromStdString(track.toText());
    }
    return texts.join(' ');
}

} // namespace

class UpgradeTest : public QObject {
    Q_OBJECT

private slots:
    static void inputsBecomeReadableTracks() {
        QCOMPARE(tracksOf("snake", "walls", "1*2 1,1*5 -2,-1"), "rr5Du");
        QCOMPARE(tracksOf("duel", "turns", "0,2*2 1,2"), "uur dd[too-slow]");
        QCOMPARE(tracksOf("fish", "classic", "430,240*2 -1,3"), "2[430,240][429,243]");
        QCOMPARE(tracksOf("fish", "together", "0 12,3040,2,0 -9,2960,0,2000"),
                 "-[12,40 dash][r dash finish] -[ur][ur dash]");
        QCOMPARE(tracksOf("sokoban", "classic", "3 -2,1 3,-1 3,5,2 1,-5,-2"),
                 "lr+[undo][seek 20005][help]");
    }

    static void badInputsAreNamed() {
        VERIFY_CONTAINS(rejection([] { tracksOf("snake", "walls", "up"); }), "'up' is not a valid");
        VERIFY_CONTAINS(rejection([] { tracksOf("snake", "walls", "4"); }), "'4' is no move");
        VERIFY_CONTAINS(rejection([] { tracksOf("fish", "calm", "0*1000000000"); }), "limit of");
    }

    static void rowsAndReplaysAgreeOnWhatWasPlayed() {
        for (const char* fixture : {"v1", "modes"}) {
            const StoredFolder folder(fixture);
            Store store({folder.path()}, suiteSchema());
            const QList<Score> scores = Results(store).all();
            QVERIFY(scores.size() >= 7);
            for (const Score& score : scores) {
                const Replay replay = Results(store).replayOf(score.id).value_or(Replay{});
                QVERIFY(score.category == replay.setup.category);
                QCOMPARE(score.category.title, replay.setup.category.title);
                const Match match = Matches(store, score.category.game).find({score.id}).at(0);
                QVERIFY(
                    std::ranges::equal(match.entries, replay.results, {}, &Match::Entry::result));
                const bool isGenerated =
                    rulesOf(score.category.game).modeOf(score.category).isSeries();
                QCOMPARE(!sokoban::Series::solutionOf(replay.setup).empty(), isGenerated);
                // A new game in that category meets the old ones.
                QCOMPARE(
                    Results(store).top(rulesOf(score.category.game), score.category, 1).isEmpty(),
                    score.result.assisted);
            }
        }
    }

    static void aSavedGameLiesInTheSlotOfItsMode() {
        const StoredFolder folder("modes");
        Store store({folder.path()}, suiteSchema());
        int found = 0;
        for (const Participant& person : Profiles(store).all() + QList{Participant{}}) {
            store.setProfile(person.id);
            for (const GameRules& game : allRules()) {
                TestSaves saves(store, game);
                if (const std::optional<Replay> saved = saves.latest()) {
                    QVERIFY(saves.find(saved->setup.category) == saved);
                    saves.save(*saved);
                    QVERIFY(saves.latest() == saved);
                    ++found;
                }
            }
        }
        QVERIFY(found >= 13);
    }

    static void matchesByCommandBecomeNobodysAndUnrated() {
        const StoredFolder folder;
        Database(folder.databaseFile())
            .run(R"(UPDATE scores SET replay = REPLACE(replay, '"layout": ""', '"layout": "x"'))");
        Database(folder.databaseFile()).run("UPDATE matches SET first_kind = 'built-in'");
        Store store({folder.path()}, suiteSchema());
        QCOMPARE(Results(store).all("duel").at(0).profile, "");
        QCOMPARE(ratingOf(store, builtIn("easy")).wins, 0);
    }

    static void theOldFileIsCopiedAsideOnceAndProgressIsReported() {
        const StoredFolder folder;
        const QStringList before = dumpOf(folder.databaseFile());
        for (const bool isUpgrade : {true, false}) {
            const Store store({folder.path()}, suiteSchema());
            store.opening().waitForFinished();
            QCOMPARE(store.opening().progressValue() > 90, isUpgrade);
        }
        QCOMPARE(copiesIn(folder), QStringList{"quartet-version-1.sqlite"});
        QCOMPARE(dumpOf(folder.filePath("quartet-version-1.sqlite")), before);
        QCOMPARE(valueIn(folder.databaseFile(), "PRAGMA user_version"), 2);
        QVERIFY(!valueIn(folder.databaseFile(), "PRAGMA foreign_key_check").isValid());
    }

    static void theIdsOfDeletedRowsStayUsed() {
        const StoredFolder folder;
        Database(folder.databaseFile()).run("UPDATE sqlite_sequence SET seq = 500");
        Store store({folder.path()}, suiteSchema());
        addDuel(store, duelBetween({}, {}, Outcome::Won));
        QCOMPARE(duelsIn(store).ids().first(), 501);
        QCOMPARE(addProfile(store, "Bo").id, 501);
        QCOMPARE(addBot(store, "Rob", "rob").id, 501);
    }

    static void anUpgradeThatFailsChangesNothingAndStillShowsTheScores() {
#ifdef Q_OS_UNIX
        const StoredFolder folder;
        growVersion1Database(folder.databaseFile(), 300);
        const QStringList before = dumpOf(folder.databaseFile());
        auto full = std::make_optional<FullDisk>(64U * 1024);
        auto store = std::make_unique<Store>(DataFolder{folder.path()}, suiteSchema());
        const qsizetype shown = Results(*store).all().size();
        const std::optional<StoreProblem> problem = store->problem();
        store.reset();
        full.reset();
        QCOMPARE(shown, 300);
        QVERIFY(problem && problem->isAboutWriting());
        QCOMPARE(dumpOf(folder.databaseFile()), before);
        QCOMPARE(copiesIn(folder), QStringList());
#else
        QSKIP("Only Unix can stage this.");
#endif
    }

    static void whatCanBeReadOfADamagedOldFileIsUpgraded() {
        const StoredFolder folder;
        growVersion1Database(folder.databaseFile(), 300);
        constexpr int page = 4096;
        QByteArray bytes = contentsOf(folder.databaseFile());
        const qsizetype late = bytes.lastIndexOf("walls-feast\",") / page * page;
        writeFile(folder.databaseFile(), bytes.replace(late, page, QByteArray(page, 'x')));

        Store store({folder.path()}, suiteSchema());
        const qsizetype kept = Results(store).all().size();
        QVERIFY2(kept >= 290 && kept < 300, qPrintable(QString::number(kept)));
        QCOMPARE(Profiles(store).all().size(), 1);
        QCOMPARE(contentsOf(store.problem().value_or(StoreProblem{}).salvage.setAsideAs), bytes);
    }

    static void aKilledUpgradeStartsAgain_data() {
        QTest::addColumn<QString>("sign");
        QTest::newRow("while it copies") << "quartet.sqlite.copy";
        QTest::newRow("while it moves the rows") << "quartet-version-1.sqlite";
    }

    static void aKilledUpgradeStartsAgain() {
        QFETCH(const QString, sign);
        constexpr int results = 20'000;
        const StoredFolder folder;
        growVersion1Database(folder.databaseFile(), results);
        QProcess command;
        command.start(CLI_PROGRAM, {"duel", "list-bots", "--data-dir", folder.path()});
        while (!QFile::exists(folder.filePath(sign)) && !command.waitForFinished(1)) {
        }
        command.kill();
        command.waitForFinished();

        Store store({folder.path()}, suiteSchema());
        QCOMPARE(Results(store).all().size(), results);
        QVERIFY(!store.problem());
        QCOMPARE(valueIn(folder.databaseFile(), "PRAGMA integrity_check"), "ok");
        QCOMPARE(
            valueIn(folder.filePath("quartet-version-1.sqlite"), "SELECT COUNT(*) FROM scores"),
            results);
    }

    static void killsAtAnyMomentOfAnUpgradeLoseNothing() {
        constexpr int results = 3000;
        const int kills = std::max(5, qEnvironmentVariableIntValue("QUARTET_KILLS"));
        QRandomGenerator random(4);
        int interrupted = 0;
        for (int kill = 0; kill < kills; ++kill) {
            const StoredFolder folder;
            growVersion1Database(folder.databaseFile(), results);
            QProcess command;
            command.start(CLI_PROGRAM, {"duel", "list-bots", "--data-dir", folder.path()});
            while (!QFile::exists(folder.databaseFile() + "-pair") && !command.waitForFinished(1)) {
            }
            QThread::usleep(random.bounded(80'000U));
            command.kill();
            command.waitForFinished();
            interrupted += valueIn(folder.databaseFile(), "PRAGMA user_version") == 1 ? 1 : 0;

            Store store({folder.path()}, suiteSchema());
            QCOMPARE(Results(store).all().size(), results);
            QVERIFY(Saves(store, rulesOf("snake")).latest() && !store.problem());
            QCOMPARE(valueIn(folder.databaseFile(), "PRAGMA integrity_check"), "ok");
        }
        qInfo() << kills << "kills," << interrupted << "before the upgrade was complete";
    }

    static void twoProgramsThatStartTogetherUpgradeOnce() {
        const StoredFolder folder;
        growVersion1Database(folder.databaseFile(), 2000);
        std::array stores{Store({folder.path()}, suiteSchema()),
                          Store({folder.path()}, suiteSchema())};
        for (Store& store : stores) {
            QCOMPARE(Results(store).all().size(), 2000);
            QVERIFY(!store.problem());
        }
        QCOMPARE(copiesIn(folder).size(), 1);
    }
};

QTEST_GUILESS_MAIN(UpgradeTest)
#include "upgrade_test.moc"
