#include "common/storage/backup_file.h"
#include "common/storage/ghosts.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/arena/tournament_store.h"
#include "games/snake/levels/level_library.h"
#include "games/sokoban/editor/draft_file.h"
#include "games/sokoban/levels/library.h"
#include "games/sokoban/levels/optimiser_book.h"
#include "games/sokoban/levels/shortlists.h"
#include "games/sokoban/levels/solution_book.h"
#include "tests/support/stored_folder.h"
#include "tests/support/window_rig.h"

// All that release 0.2.0 stores, as the fixture `v2` holds it. The test `compatibility` replays its
// games. These values never change.

using namespace quartet;
using namespace quartet::testing;

namespace {

constexpr qint64 ann = 1;
constexpr qint64 xiaobo = 2;

struct Opened {
    Opened() { store.setProfile(ann); }

    StoredFolder folder{"v2"};
    Store store{{folder.path()}, suiteSchema()};
};

/// How many results there are, and the sums of their scores and efforts.
QList<int> totalsIn(Store& store) {
    QList<int> totals{0, 0, 0};
    for (const Score& score : Results(store).all()) {
        totals = {totals[0] + 1, totals[1] + score.result.score, totals[2] + score.result.effort};
    }
    return totals;
}

QStringList linesFor(Store& store, const sokoban::Entry& level) {
    QStringList lines;
    for (const sokoban::KeptLine& line : sokoban::SolutionBook(store, level.board()).list()) {
        lines << QStringList{line.name, line.moves, line.notes}.join('|');
    }
    lines.sort();
    return lines;
}

} // namespace

class Version2Test : public QObject {
    Q_OBJECT

private slots:
    static void resultsProfilesAndRatingsAreWhole() {
        Opened data;
        QCOMPARE(totalsIn(data.store), QList<int>({56, 169'315, 215'517}));
        const QList<Participant> people = Profiles(data.store).all();
        QCOMPARE(people.size(), 2);
        QCOMPARE(people[1].name, "小波");
        QCOMPARE(Profiles(data.store).avatars(), (QHash<qint64, int>{{ann, 3}, {xiaobo, 7}}));
        QCOMPARE(Profiles(data.store).belongingsOf(ann).saves, 43);
        QCOMPARE(qRound(ratingOf(data.store, people[0]).points), 1505);
        QVERIFY(!data.store.problem());
    }

    static void everyReplayFileVerifies() {
        const QFileInfoList files = QDir(QUARTET_FIXTURES "/v2/replays").entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 22);
        for (const QFileInfo& file : files) {
            QVERIFY2(verify(readReplay(contentsOf(file.filePath()))), qPrintable(file.fileName()));
        }
    }

    static void aSavedRaceKeepsItsGhost() {
        Opened data;
        data.store.setProfile(xiaobo);
        const GameRules& snake = rulesOf("snake");
        const Setup saved = Saves(data.store, snake).recent(1).value(0).setup;
        const Replay ghost = savedGhost(data.store, snake, saved).value_or(Replay{});
        QCOMPARE(ghost.result().score, 4);
    }

    static void aBotKeepsItsLimitsMemoryAndWords() {
        Opened data;
        const duel::Entrant robin = duel::roster::entrants(data.store).value(0);
        QCOMPARE(robin.participant.name, "Robin");
        QCOMPARE(robin.program.moveLimit.count(), 2000);
        QCOMPARE(robin.program.memoryMib, 256);
        VERIFY_CONTAINS(contentsOf(robin.memoryFile), "met you");

        const auto saidInTurn2 = [](const duel::Transcript& transcript, duel::Side side) {
            const duel::TurnNotes* notes = transcript.find(side, 2);
            return notes == nullptr ? QString() : notes->debug + ' ' + notes->errorOutput.trimmed();
        };
        const auto finished = duel::transcriptOf(data.store, 1).value_or(duel::Transcript());
        QCOMPARE(saidInTurn2(finished, duel::Side::Blue), "turn 2 thinking");
        const Setup saved = Saves(data.store, rulesOf("duel")).recent(1).value(0).setup;
        const auto unfinished = duel::savedTranscript(data.store, duel::Side::Red, saved.seed);
        QCOMPARE(saidInTurn2(unfinished, duel::Side::Red), "turn 2 thinking");
    }

    static void theTournamentIsWhole() {
        Opened data;
        const duel::KeptTournament tournament = duel::findTournament(data.store, 1);
        QCOMPARE(tournament.names, QStringList({"Robin", "hard", "medium"}));
        QList<int> turns;
        for (const duel::TournamentGame& game : tournament.games) {
            turns << game.turns;
        }
        QCOMPARE(turns, QList<int>({19, 31, 25, 40, 15, 65}));
    }

    static void sokobansLevelsSolutionsAndListsAreWhole() {
        using namespace sokoban;
        Opened data;
        const Library library(data.store.folder());
        const QList<Library::Shelf> shelves = library.shelves();
        QCOMPARE(shelves.size(), 2);
        QCOMPARE(shelves[1].title, "我的关卡");
        QCOMPARE(library.load(shelves[1].id).levels.value(0).rows, "#######\n#.$  @#\n#######\n");

        const QList<Entry> attic = library.load(shelves[0].id).levels;
        QCOMPARE(attic.size(), 2);
        QCOMPARE(linesFor(data.store, attic[0]),
                 QStringList({"Halfway|rR|Nearly there", "Solution|rRR|"}));
        QCOMPARE(linesFor(data.store, attic[1]), QStringList({"Solution|drurR|", "|rrR|"}));
        const Proofs proofs = OptimiserBook(data.store).proofsOf(attic[1].board());
        QCOMPARE(proofs.byMoves.value_or(Metrics{}).moves, 3);
        Shortlists lists(data.store);
        QCOMPARE(lists.items(Shortlists::List::Favourites).value(0).shape,
                 BoardKeys::of(attic[0].board()).shape());
        QCOMPARE(lists.items(Shortlists::List::Recent).value(0).shelf, shelves[0].id);
    }

    static void theDraftAndSnakesLevelsAreWhole() {
        const StoredFolder folder("v2");
        const auto drafts = sokoban::editor::DraftFile::claimLeftIn({folder.path()});
        QCOMPARE(drafts.size(), 1);
        QCOMPARE(drafts[0].work.opened.title, "Cellar");
        VERIFY_CONTAINS(drafts[0].work.draft.rows().join('\n'), "#####\n#@$");
        const snake::LevelLibrary library({folder.path()});
        QCOMPARE(library.load(library.ids().value(0)).entries.size(), 2);
    }

    static void theSettingsStillApply() {
        const StoredFolder folder("v2");
        Preferences preferences(DataFolder{folder.path()}.settingsFile());
        QCOMPARE(preferences.theme(), ThemeChoice::Light);
        QCOMPARE(preferences.language(), "en");
        QCOMPARE(preferences.volume(), 40);
        QVERIFY(preferences.isMuted() && preferences.reducesMotion());
        QCOMPARE(preferences.keys().label("play/pause"), "F6");
        QCOMPARE(preferences.profile(), ann);
        QCOMPARE(preferences.lastChoice(rulesOf("duel")).participants.at(1).name, "Robin");
        preferences.setProfile(xiaobo);
        QCOMPARE(preferences.lastChoice(rulesOf("snake")).category.option("rising"), switchedOn);
    }

    static void theBackupIsRestored() {
        Opened data;
        const QTemporaryDir empty;
        const DataFolder folder{empty.path()};
        const QString backup = data.folder.filePath("ann.quartet-backup");
        backupFile::check(backup, suiteSchema());
        backupFile::restore(backup, folder, suiteSchema());
        Store restored(folder, suiteSchema());
        QCOMPARE(totalsIn(restored), totalsIn(data.store));
        QCOMPARE(sokoban::Library(folder).shelves().size(), 2);
        QCOMPARE(Preferences(folder.settingsFile()).volume(), 40);
    }
};

QTEST_MAIN(Version2Test)
#include "version2_test.moc"
