#include "games/sokoban/editor/draft_file.h"
#include "games/sokoban/editor/editor_page.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/ui/library/level_grid.h"
#include "tests/games/sokoban/sokoban_rig.h"
#include "tests/games/sokoban/stand_in_solvers.h"
#include "tests/support/files.h"
#include "tests/support/random_play.h"

#include <QDir>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::sokoban::editor;
using namespace quartet::testing;

namespace {

constexpr const char* corridor = "#######\n#@ $ .#\n#######\n";
constexpr const char* question = "Go on with your level?";

QDir draftsOf(WindowRig& rig) {
    return {rig.store().folder().path + "/drafts", "*.json"};
}

void editCorridor(WindowRig& rig) {
    playBoard(rig, corridor);
    rig.press(Qt::Key_E, Qt::ControlModifier);
}

QStringList rowsIn(WindowRig& rig) {
    return rig.get<EditorPage>().draft().rows();
}

/// Saves the corridor as the first level of a new collection, and stays in the editor.
QString saveCorridor(WindowRig& rig) {
    editCorridor(rig);
    rig.press(Qt::Key_S, Qt::ControlModifier);
    WindowRig::type("Hall");
    rig.press(Qt::Key_Return);
    return Library(rig.store().folder()).shelves().constFirst().id;
}

/// As another window's editor would.
void retitle(WindowRig& rig, const QString& id, const QString& title) {
    Library other(rig.store().folder());
    const Entry seen = other.load(id).levels.constFirst();
    Entry changed = seen;
    changed.title = title;
    other.saveLevel(id, changed, Library::Replaced{0, seen});
}

} // namespace

class EditorDraftsTest : public QObject {
    Q_OBJECT

private slots:
    static void whatAKillLeavesOnDiskIsOfferedAtTheNextStart() {
        const QTemporaryDir afterKill;
        QStringList drawn;
        {
            WindowRig rig;
            editCorridor(rig);
            rig.wait(2s);
            const int idleTimers = rig.runningTimers();
            QVERIFY(draftsOf(rig).isEmpty());
            rig.press(Qt::Key_Delete);
            rig.press(Qt::Key_Right, Qt::ControlModifier);
            drawn = rowsIn(rig);
            rig.wait(DraftKeeper::delay);
            QCOMPARE(rig.runningTimers(), idleTimers);
            QTRY_COMPARE(draftsOf(rig).count(), 1U);
            QVERIFY(QDir(afterKill.path()).mkdir("drafts"));
            // The lock stays behind too, and names a process id that is in use.
            const QString name = draftsOf(rig).entryList().constFirst();
            for (const QString& file : QStringList{name, name + ".lock"}) {
                QVERIFY(QFile::copy(draftsOf(rig).filePath(file),
                                    afterKill.filePath("drafts/" + file)));
            }
            QFile lock(afterKill.filePath("drafts/" + name + ".lock"));
            QVERIFY(lock.open(QIODevice::ReadWrite));
            QVERIFY(lock.setFileTime(QDateTime::currentDateTimeUtc().addSecs(-5),
                                     QFile::FileModificationTime));
        }
        WindowRig rig(afterKill.path());
        VERIFY_CONTAINS(rig.texts(), question);
        rig.press(Qt::Key_Return);
        QCOMPARE(rowsIn(rig), drawn);
        VERIFY_CONTAINS(rig.texts(), "Unsaved changes");
        QCOMPARE(draftsOf(rig).count(), 1U);
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rowsIn(rig).at(1), "#@ $ .#");
        rig.wait(DraftKeeper::delay);
        QTRY_VERIFY(draftsOf(rig).isEmpty());
    }

    static void steadyDrawingDoesNotPutTheWritingOff() {
        WindowRig rig;
        editCorridor(rig);
        rig.press(Qt::Key_Delete);
        const auto* timer = rig.get<EditorPage>().findChild<DraftKeeper*>()->findChild<QTimer*>();
        QVERIFY(timer->isActive() && timer->intervalAsDuration() <= 1s);
        const int started = timer->timerId();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_M);
        QCOMPARE(timer->timerId(), started);
    }

    static void aDraftWaitsUntilItIsSavedOrDiscarded() {
        WindowRig rig;
        editCorridor(rig);
        rig.press(Qt::Key_Delete);
        rig.window().saveEverything(); // As logging out does.
        QCOMPARE(draftsOf(rig).count(), 1U);
        rig.reopen();
        rig.press(Qt::Key_Escape);
        rig.reopen();
        rig.click("Ask next time");
        rig.reopen();
        rig.click("Open in the editor");
        rig.reopen();
        rig.click("Discard");
        rig.reopen();
        QVERIFY(!rig.texts().contains(question));

        for (const QStringList& answers : {QStringList{"Discard"}, QStringList{"Save", "Save"}}) {
            editCorridor(rig);
            rig.press(Qt::Key_Delete);
            rig.window().saveEverything();
            rig.click("Back");
            for (const QString& answer : answers) {
                rig.click(answer);
            }
            QVERIFY(QDir(draftsOf(rig).path()).isEmpty());
        }
    }

    static void aDraftKeepsItsPlaceAndWhatCheckFound() {
        WindowRig rig;
        const QString id = saveCorridor(rig);
        rig.press(Qt::Key_M);
        rig.press(Qt::Key_C);
        awaitSearch(rig.get<EditorPage>());
        rig.reopen();
        VERIFY_CONTAINS(rig.texts(), "Hall · 7 × 3");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_S, Qt::ControlModifier);
        const QList<Entry> levels = Library(rig.store().folder()).load(id).levels;
        QCOMPARE(levels.size(), 1);
        QCOMPARE(levels[0].title, "Hall");
        QCOMPARE(levels[0].rows, "#######\n#. $ @#\n#######\n");
        QCOMPARE(levels[0].solutions.size(), 1);
    }

    static void aLiveDraftIsNeitherOfferedNorDeleted() {
        const QTemporaryDir folder;
        auto live = std::make_optional<DraftFile>(DataFolder{folder.path()});
        QVERIFY(live->write({Draft::fromRows({"#$"}), {}, {}, {}}));
#ifndef Q_OS_WIN // There nobody else can change a lock.
        // However long ago the other window took its lock.
        QFile lock(QDir(folder.filePath("drafts")).entryInfoList({"*.lock"}).at(0).filePath());
        QVERIFY(lock.open(QIODevice::ReadWrite));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTimeUtc().addDays(-1),
                                 QFile::FileModificationTime));
        lock.close();
#endif

        WindowRig rig(folder.path());
        QVERIFY(!rig.texts().contains(question));
        editCorridor(rig);
        rig.press(Qt::Key_Delete);
        rig.window().saveEverything();
        QCOMPARE(draftsOf(rig).count(), 2U);
        live.reset();
        rig.reopen();
        QVERIFY(DraftFile::claimLeftIn({folder.path()}).isEmpty());
        rig.click("Discard");
        QCOMPARE(draftsOf(rig).count(), 1U);
        rig.click("Open in the editor");
        QVERIFY(rig.get<EditorPage>().hasUnsavedWork());
    }

    static void aDamagedDraftIsLeftAloneAndAFailureToKeepOneIsShown() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("drafts"));
        writeFile(folder.filePath("drafts/a.json"), "{\"vers");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("a.json is left alone"));
        WindowRig rig(folder.path());
        QVERIFY(!rig.texts().contains(question));
        QCOMPARE(draftsOf(rig).count(), 1U);

        QVERIFY(draftsOf(rig).removeRecursively());
        writeFile(folder.filePath("drafts"), "A file where the folder should be");
        editCorridor(rig);
        rig.press(Qt::Key_Delete);
        rig.wait(DraftKeeper::delay);
        QTRY_VERIFY(rig.texts().contains("no copy can be kept"));
    }

    static void whatAnotherWindowSavedIsNotOverwritten() {
        WindowRig rig;
        const QString id = saveCorridor(rig);
        const auto stored = [&] { return Library(rig.store().folder()).load(id).levels; };
        rig.press(Qt::Key_M);
        retitle(rig, id, "Theirs");
        rig.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.texts(), "Another window has changed this level");
        rig.click("Cancel");
        rig.click("Save as…");
        rig.click("Replace the saved level instead of adding a copy");
        rig.click("Save");
        VERIFY_CONTAINS(rig.texts(), "Another window has changed this level");
        rig.click("Cancel");

        rig.reopen(); // A draft remembers what it was made from.
        rig.press(Qt::Key_Return);
        rig.click("Back");
        rig.click("Save");
        rig.press(Qt::Key_Return);
        QVERIFY(!rig.find<EditorPage>());
        QCOMPARE(stored().size(), 2);
        QCOMPARE(stored().at(0).title, "Theirs");
        QCOMPARE(stored().at(0).rows, corridor);
        QCOMPARE(stored().at(1).rows, "#######\n#. $ @#\n#######\n");
    }

    static void theLibraryShowsAnotherWindowsSaveAndKeepsARemovedCollection() {
        WindowRig rig;
        const QString id = saveCorridor(rig);
        rig.click("Back");
        rig.click("Levels");
        rig.click("Library and editor…");
        QTest::keyClick(&rig.get<QAbstractItemView>("Collections"), Qt::Key_Down);
        rig.click("Edit");
        retitle(rig, id, "Theirs");
        rig.click("Back");
        QCOMPARE(cellsIn(rig.get<LevelGrid>(), 0), QStringList{"1. Theirs"});

        rig.click("Collection");
        rig.pick("Remove");
        Library other(rig.store().folder());
        other.saveLevel(id, entryForRows("#@$.#\n"), {});
        rig.click("Remove");
        QVERIFY(other.shelves().isEmpty());
        QCOMPARE(readCollectionAt(other.removedFolder()).levels.size(), 2);
    }
};

QTEST_MAIN(EditorDraftsTest)
#include "editor_drafts_test.moc"
