#include "games/sokoban/levels/solution_book.h"
#include "tests/common/storage/numbered_games.h"
#include "tests/support/files.h"

#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::testing;

namespace {

sokoban::SolutionBook bookIn(Store& store) {
    return {store, sokoban::Board::fromText("#@   $.#")};
}

constexpr qsizetype page = 4096;

/// Each result's owner and replay, by its id.
using Holdings = QMap<qint64, std::pair<QString, std::optional<Replay>>>;

Holdings holdingsOf(Store& store) {
    Holdings holdings;
    for (const Score& score : Results(store).all()) {
        holdings.insert(score.id, {score.profile, Results(store).replayOf(score.id)});
    }
    return holdings;
}

/// Two profiles take turns. One result of each call is longer than two pages.
void play(Store& store, int first, int count) {
    const NumberedGames games;
    for (int number = first; number < first + count; ++number) {
        store.setProfile(1 + number / 4 % 2);
        games.store(store, number);
    }
    Replay wordy = playRandomly("snake", 1, 100'000);
    wordy.setup.source = std::string(std::size_t{2} * page, 'w');
    TestSaves(store, rulesOf("snake")).finish(wordy);
}

/// A database with rows in every table, and a backup from before its last games.
struct FullFolder {
    explicit FullFolder(int earlier = 40, int later = 8) {
        {
            Store store(folder, suiteSchema());
            addProfile(store, "Ada");
            addProfile(store, "Bo");
            addBot(store, "Rob", "rob");
            play(store, 0, earlier);
            bookIn(store).add({"Here", "rr"});
            backedUp = holdingsOf(store);
        }
        RollingBackups::make(folder, suiteSchema());
        backupPath = RollingBackups::all(folder).first().filePath();
        backup = contentsOf(backupPath);
        {
            Store store(folder, suiteSchema());
            play(store, earlier, later);
            all = holdingsOf(store);
        }
        bytes = contentsOf(folder.databaseFile());
    }

    /// Starts again from the backup and these bytes.
    void reset(const QByteArray& database, bool hasBackup = true) const {
        QDir(folder.path).removeRecursively();
        QDir().mkpath(folder.backupFolder());
        writeFile(folder.databaseFile(), database);
        if (hasBackup) {
            writeFile(backupPath, backup);
        }
    }

    QByteArray zeroed(const QList<qsizetype>& offsets) const {
        QByteArray damaged = bytes;
        for (const qsizetype offset : offsets) {
            damaged.replace(offset / page * page, page, QByteArray(page, '\0'));
        }
        return damaged;
    }

    QTemporaryDir scratch;
    DataFolder folder{scratch.filePath("data")};
    Holdings backedUp;
    Holdings all;
    QString backupPath;
    QByteArray backup;
    QByteArray bytes;
};

Salvage salvageIn(Store& store) {
    return store.problem().value_or(StoreProblem{}).salvage;
}

void checkRecovery(const FullFolder& full, const QByteArray& damaged) {
    full.reset(damaged);
    Store store(full.folder, suiteSchema());
    store.mend();
    const Holdings kept = holdingsOf(store);
    for (const auto& [id, holding] : kept.asKeyValueRange()) {
        QVERIFY2(holding == full.all.value(id), "every result keeps its owner and its replay");
    }
    QVERIFY(
        std::ranges::all_of(full.backedUp.keys(), [&](qint64 id) { return kept.contains(id); }));
    if (store.problem()) {
        QCOMPARE(contentsOf(salvageIn(store).setAsideAs), damaged);
    }
    const qint64 lost = full.all.size() - kept.size();
    QCOMPARE(store.problem() ? salvageIn(store).rowsLost.value_or(lost) : 0, lost);

    store.setProfile(2);
    QCOMPARE(bookIn(store).list().size(), 1);
    QVERIFY(verify(Saves(store, rulesOf("sokoban")).latest().value_or(Replay{})));
    QCOMPARE(duel::roster::bots(store).size(), 1);
    QCOMPARE(ratingOf(store, builtIn("easy")).wins, duelsIn(store).ids().size());
    QVERIFY(addProfile(store, "Cy").id > 2);
    addDuel(store, duelBetween({}, {}, Outcome::Won));
    QVERIFY2(duelsIn(store).ids().first() > full.all.lastKey(), "no lost row gives its id away");
    QCOMPARE(Database(full.folder.databaseFile()).value("PRAGMA integrity_check"), "ok");
}

} // namespace

class SalvageTest : public QObject {
    Q_OBJECT

private slots:
    static void anyZeroedPageLeavesTheBackupAndAllElseThatCanBeRead() {
        const FullFolder full;
        for (qsizetype offset = 0; offset < full.bytes.size(); offset += page) {
            checkRecovery(full, full.zeroed({offset}));
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("page %1").arg(offset / page + 1)));
        }
    }

    static void aFileThatIsCutOffGetsTheBackup() {
        const FullFolder full;
        checkRecovery(full, {});
        checkRecovery(full, full.bytes.first(full.bytes.size() - 3 * page));
    }

    static void twoBadPagesCostOnlyTheirOwnRows() {
        const FullFolder full(400, 8);
        const QList offsets{full.bytes.lastIndexOf(R"("title": "20")"),
                            full.bytes.lastIndexOf(R"("title": "380")")};
        qsizetype onThem = 0;
        for (const qsizetype offset : offsets) {
            onThem += full.bytes.mid(offset / page * page, page).count("quartet-replay");
        }
        full.reset(full.zeroed(offsets), false);
        Store store(full.folder, suiteSchema());
        const qsizetype lost = full.all.size() - holdingsOf(store).size();
        QVERIFY(lost > 0 && lost <= onThem);
        QCOMPARE(salvageIn(store).rowsLost, lost);
    }

    static void withoutABackupALostProfileStillOwnsItsGames() {
        const FullFolder full;
        const qint64 root = Database(full.folder.databaseFile())
                                .value("SELECT rootpage FROM sqlite_master WHERE name = 'profiles'")
                                .toLongLong();
        full.reset(full.zeroed({(root - 1) * page}), false);
        Store store(full.folder, suiteSchema());
        store.mend();
        QCOMPARE(addProfile(store, "Cy").id, 3);
        QCOMPARE(Results(store).all().first().profile, "#1");
        QCOMPARE(salvageIn(store).rowsLost, 2);
    }

    static void aDeletedMatchDoesNotComeBackFromTheBackup() {
        FullFolder full;
        qint64 deleted = 0;
        {
            Store store(full.folder, suiteSchema());
            deleted = duelsIn(store).ids().last();
            Results(store).remove({deleted});
        }
        full.bytes = contentsOf(full.folder.databaseFile());
        full.reset(full.zeroed({full.bytes.lastIndexOf(R"("title": "20")")}));
        Store store(full.folder, suiteSchema());
        full.all.remove(deleted);
        QVERIFY(holdingsOf(store) == full.all);
        QCOMPARE(salvageIn(store).rowsLost, 0);
    }
};

QTEST_GUILESS_MAIN(SalvageTest)
#include "salvage_test.moc"
