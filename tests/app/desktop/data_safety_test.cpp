#include "app/desktop/shell/notice_banner.h"
#include "app/desktop/shell/unsaved_dialog.h"
#include "tests/support/files.h"
#include "tests/support/players.h"

#include <QSignalSpy>

using namespace quartet;
using namespace quartet::testing;

namespace {

void finishAGame(WindowRig& rig) {
    rig.play("snake");
    makeProgress(rig);
    playToEnd(rig);
    rig.waitForResult();
    rig.click("Home");
}

} // namespace

class DataSafetyTest : public QObject {
    Q_OBJECT

private slots:
    static void quittingSaysWhatWouldBeLostAndCanWait() {
        const QTemporaryDir scratch;
        writeFile(scratch.filePath("file"), "not a folder");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot write"));
        WindowRig rig(scratch.filePath("file/data"));
        finishAGame(rig);
        rig.play("sokoban");
        makeProgress(rig);

        rig.press(Qt::Key_Q, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.texts(), "cannot write to");
        VERIFY_CONTAINS(rig.texts(), "Finished games: 1\n• Games in progress: 1\n");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.window().isVisible() && !rig.find<UnsavedDialog>());

        rig.press(Qt::Key_Q, Qt::ControlModifier);
        rig.wait(3s);
        QVERIFY(rig.find<UnsavedDialog>());
        QVERIFY(QFile::remove(scratch.filePath("file")));
        rig.wait(10ms);
        QVERIFY(!rig.window().isVisible());
        QCOMPARE(Results(rig.store()).all().size(), 1);
    }

    static void thePlayerMayQuitAndLoseIt() {
        WindowRig rig;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("failed"));
        rig.store().write(
            {[](Database&) { throw DatabaseError(DatabaseError::Fault::Busy, "locked"); }});
        rig.press(Qt::Key_Q, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.texts(), "failed (locked)");
        rig.click("Quit and lose it");
        QVERIFY(!rig.window().isVisible());
    }

    static void backingUpAndRestoringGoThroughTheMenu() {
        const QTemporaryDir elsewhere;
        WindowRig rig;
        finishAGame(rig);
        rig.triggerMenuEntry("&Back up…");
        rig.chooseFile(elsewhere.filePath("mine"));
        const QString path = elsewhere.filePath("mine.quartet-backup");
        VERIFY_CONTAINS(rig.texts(), "are in " + QDir::toNativeSeparators(path));
        rig.click("Got it");
        finishAGame(rig);

        const QSignalSpy due(&rig.window(), &MainWindow::restoreDue);
        for (const bool agrees : {false, true}) {
            rig.triggerMenuEntry("R&estore a backup…");
            rig.chooseFile(path);
            VERIFY_CONTAINS(rig.texts(), "Restore this backup?");
            agrees ? rig.click("Restore") : rig.press(Qt::Key_Return);
            QCOMPARE(due.size(), agrees ? 1 : 0);
        }
        const DataFolder folder = rig.store().folder();
        const QFileInfo before =
            QDir(folder.backupFolder()).entryInfoList({"before-restore-*"}).at(0);
        QCOMPARE(Database(before.filePath()).value("SELECT COUNT(*) FROM results"), 2);

        const auto report = BackupActions::restoreClosed(path, folder, suiteSchema());
        rig.reopen();
        report(rig.window());
        VERIFY_CONTAINS(rig.texts(), "Restored");
        QCOMPARE(Results(rig.store()).all().size(), 1);
    }

    static void aFileThatIsNoBackupRestoresNothing() {
        WindowRig rig;
        const QString path = rig.store().folder().path + "/letter.quartet-backup";
        writeFile(path, "Dear all");
        rig.triggerMenuEntry("R&estore a backup…");
        rig.chooseFile(path);
        VERIFY_CONTAINS(rig.texts(), "not a backup of Quartet");
    }

    static void afterDamageThePlayerIsToldWhatTheyHave() {
        const QTemporaryDir scratch;
        {
            WindowRig rig(scratch.path());
            finishAGame(rig);
        }
        writeFile(DataFolder{scratch.path()}.databaseFile(), "");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("was damaged"));
        WindowRig rig(scratch.path());
        VERIFY_CONTAINS(rig.get<NoticeBanner>().text(), "You have the backup of");
        VERIFY_CONTAINS(rig.texts(), "Best score: 1");
    }

    static void enterCancelsAQuestionAboutDeleting() {
        WindowRig rig;
        addDuel(rig.store(), duelBetween({}, {}, Outcome::Won));
        rig.click("Matches");
        rig.press(Qt::Key_Delete);
        VERIFY_CONTAINS(rig.texts(), "Delete this match?");
        rig.press(Qt::Key_Return);
        QCOMPARE(duelsIn(rig.store()).ids().size(), 1);
    }
};

QTEST_MAIN(DataSafetyTest)
#include "data_safety_test.moc"
