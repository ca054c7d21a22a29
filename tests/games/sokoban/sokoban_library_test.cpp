#include "app/desktop/home/game_card.h"
#include "app/desktop/records/replay_page.h"
#include "games/sokoban/editor/editor_page.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/ui/library/level_grid.h"
#include "games/sokoban/ui/play/view.h"
#include "tests/games/sokoban/sokoban_rig.h"
#include "tests/support/files.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMimeData>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

constexpr const char* collection = R"(Title: <b>Attic</b>
Author: Ann

; Lamp
#####
#@$.#
#####

; Twins
######
#@$.@#
######

; Ladder
######
#@ $.#
######
Solution
rR

; Trunk
#######
#@  $.#
#######
)";

QString writeCollection(const QTemporaryDir& folder, const QString& name = "attic.sok") {
    writeFile(folder.filePath(name), collection);
    return folder.filePath(name);
}

void import(WindowRig& rig) {
    const QTemporaryDir elsewhere;
    rig.press(Qt::Key_O, Qt::ControlModifier);
    rig.chooseFile(writeCollection(elsewhere));
}

QStringList titles(WindowRig& rig) {
    return cellsIn(rig.get<LevelGrid>(), 0);
}

void openLibrary(WindowRig& rig) {
    rig.click("Play", rig.window().findChild<GameCard*>("sokoban"));
    rig.click("Library and editor…");
}

void solve(WindowRig& rig) {
    while (rig.phase() != Phase::Over) {
        rig.press(Qt::Key_Right);
    }
    rig.waitForResult();
}

} // namespace

class SokobanLibraryTest : public QObject {
    Q_OBJECT

private slots:
    static void anImportedCollectionIsPlayedAndOutlivesItsFile() {
        WindowRig rig;
        import(rig);
        VERIFY_CONTAINS(rig.texts(), "<b>Attic</b>\nAnn");
        QCOMPARE(titles(rig), QStringList({"1. Lamp", "2. Twins", "3. Ladder", "4. Trunk"}));
        rig.press(Qt::Key_Return);
        solve(rig);
        rig.click("Next level");
        VERIFY_CONTAINS(rig.texts(), "<b>Attic</b> · 3. Ladder");
        rig.press(Qt::Key_Right);

        rig.reopen();
        rig.click("Continue", rig.window().findChild<GameCard*>("sokoban"));
        QCOMPARE(rig.get<View>().game().moves(), 1);
        rig.click("Levels");
        VERIFY_CONTAINS(rig.texts(), "Solved: 1 of 4");
        rig.click("They are mine");
        VERIFY_CONTAINS(rig.texts(), "Solved: 2 of 4");
        QCOMPARE(rig.get<LevelGrid>().currentIndex().row(), 2);
        rig.click("Next unsolved");
        VERIFY_CONTAINS(rig.texts(), "4. Trunk");
    }

    static void aBadLevelKeepsItsNumberAndSaysWhatIsWrong() {
        WindowRig rig;
        import(rig);
        rig.press(Qt::Key_Right);
        QVERIFY(!rig.button("Play").isEnabled());
        QVERIFY2(rig.texts().contains(QRegularExpression("[Ll]ine 1[01]")),
                 qPrintable(rig.texts()));
        rig.press(Qt::Key_Return);
        QVERIFY(rig.find<LevelGrid>());
    }

    static void aBoardThatIsTooLargeShowsTheLimitAndNoSize() {
        WindowRig rig;
        paste(rig, "#####\n#@$.#\n#####\n\n300#\n#@$.295-#\n300#\n");
        rig.press(Qt::Key_Right);
        VERIFY_CONTAINS(rig.texts(), "255");
        QVERIFY(!rig.texts().contains("0 × 0"));
    }

    static void searchFindsByTitleOrNumber() {
        WindowRig rig;
        import(rig);
        rig.press(Qt::Key_F, Qt::ControlModifier);
        WindowRig::type("LA");
        QCOMPARE(titles(rig), QStringList({"1. Lamp", "3. Ladder"}));
        WindowRig::type("z");
        VERIFY_CONTAINS(rig.texts(), "No level matches");
        rig.press(Qt::Key_A, Qt::ControlModifier);
        WindowRig::type("4");
        rig.press(Qt::Key_Return);
        VERIFY_CONTAINS(rig.texts(), "4. Trunk");
    }

    static void aCollectionAndANumberFindALevelAmongAll() {
        WindowRig rig;
        import(rig);
        rig.press(Qt::Key_F, Qt::ControlModifier);
        WindowRig::type("attic  3");
        rig.click("Search all");
        QCOMPARE(titles(rig), QStringList{"3. Ladder"});
    }

    static void aTitleDoesNotGetItsNumberTwice() {
        WindowRig rig;
        paste(rig, "Level 1\n\n#####\n#@$.#\n#####\n\n2 Steps\n\n######\n#@ $.#\n######\n\n"
                   "Room 13\n\n#######\n#@  $.#\n#######\n");
        QCOMPARE(titles(rig), QStringList({"Level 1", "2 Steps", "3. Room 13"}));
        rig.press(Qt::Key_Return);
        VERIFY_CONTAINS(rig.texts(), " · Level 1");
    }

    static void collectionsOfOneNameCanBeToldApart() {
        const QTemporaryDir folder;
        WindowRig rig;
        Library library(rig.store().folder());
        for (const char* name : {"new.sok", "old.sok"}) {
            writeFile(folder.filePath(name), QByteArray(collection) + name);
            library.import(folder.filePath(name));
        }
        for (int width = 3; width < 14; ++width) {
            library.importText(QString("%1#|#@$.#|5#").arg(width + 2));
        }
        openLibrary(rig);
        const QStringList names = cellsIn(rig.get<QListWidget>(), 0).mid(4);
        QVERIFY(names.contains("<b>Attic</b> (new.sok)") &&
                names.contains("<b>Attic</b> (old.sok)"));
        QCOMPARE(names.mid(2, 2), QStringList({"Pasted levels", "Pasted levels 2"}));
        QCOMPARE(names.last(), "Pasted levels 11");
    }

    static void theHeartShowsWhetherTheChosenLevelIsAFavourite() {
        WindowRig rig;
        openLibrary(rig);
        rig.click("Favourite");
        QVERIFY(rig.button("Favourite").isChecked());
        rig.press(Qt::Key_Right);
        QVERIFY(!rig.button("Favourite").isChecked());
        rig.press(Qt::Key_Left);
        QVERIFY(rig.button("Favourite").isChecked());
    }

    static void filesAndFoldersAreDroppedAndTextIsPasted() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("two.xsb"), "######\n#@ $.#\n######\n\n#####\n#@$.#\n#####\n");
        WindowRig rig;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.path())});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
        const QPointF place(300, 300);
#else
        const QPoint place(300, 300);
#endif
        QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                              Qt::ShiftModifier);
        QDropEvent drop(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                        Qt::ShiftModifier);
        QCoreApplication::sendEvent(rig.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(rig.window().windowHandle(), &drop);
        rig.settle();
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QCOMPARE(titles(rig).size(), 2);

        rig.click("Back");
        QApplication::clipboard()->setText(collection);
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(titles(rig).size(), 4);
        QCOMPARE(rig.get<QListWidget>().count(), 6);
    }

    static void theExpertWorldFollowsTheHardLevels() {
        WindowRig rig;
        rig.click("Play", rig.window().findChild<GameCard*>("sokoban"));
        rig.click("Hard");
        rig.click("Expert world");
        rig.click("Start");
        VERIFY_CONTAINS(rig.texts(), "Expert · 109. " + expertLevels().first().title);
        rig.press(Qt::Key_N, Qt::ShiftModifier);
        VERIFY_CONTAINS(rig.texts(), "Hard · 108. ");
    }

    static void homeFollowsAChangeOfLanguageMadeOverIt() {
        WindowRig rig;
        openLibrary(rig);
        rig.triggerMenuEntry("简体中文");
        rig.press(Qt::Key_Escape);
        VERIFY_CONTAINS(rig.texts(), "已通关：0 / 142");
    }

    static void aFileWithNoLevelSaysSo() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("shopping.txt"), "milk\neggs\n");
        WindowRig rig;
        rig.window().open(folder.filePath("shopping.txt"));
        rig.settle();
        VERIFY_CONTAINS(rig.texts(), "shopping.txt");
        VERIFY_CONTAINS(rig.texts(), "There is no Sokoban level");
    }

    static void progressBelongsToTheBoard() {
        WindowRig rig;
        QApplication::clipboard()->setText(
            "    ####\n    #  #####\n    #@ $  .#\n    #  #####\n    ####\n");
        rig.press(Qt::Key_V, Qt::ControlModifier);
        solve(rig);
        rig.click("Home");
        VERIFY_CONTAINS(rig.texts(), "Solved: 1 of 142");
    }

    static void aSolutionThatCameWithTheLevelCanBeWatched() {
        WindowRig rig;
        import(rig);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            rig.press(key);
        }
        rig.click("Solutions");
        rig.click("Watch");
        QCOMPARE(rig.get<ReplayPage>().controller().length(), 2);
    }

    static void anExportCarriesThePlayersSolutions() {
        WindowRig rig;
        import(rig);
        rig.press(Qt::Key_Return);
        solve(rig);
        rig.click("Next level");
        rig.click("Levels");
        for (const char* name : {"/out.sok", "/out.slc"}) {
            rig.click("Collection");
            rig.pick("Export");
            rig.chooseFile(rig.store().folder().path + name);
            const Collection written = readCollectionAt(rig.store().folder().path + name);
            QCOMPARE(written.levels.size(), 4);
            QCOMPARE(written.levels[0].solutions.size(), 1);
            QVERIFY(written.levels[0].solutions[0].moves == std::vector{Direction::Right});
            QCOMPARE(written.levels[2].solutions.size(), 1);
        }
    }

    static void aWrongGuessAtTheEncodingCanBeChangedAndACollectionRemoved() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("gbk.txt"), QByteArray(collection).replace("Lamp", "\xb5\xc6"));
        WindowRig rig;
        rig.window().open(folder.filePath("gbk.txt"));
        rig.settle();
        VERIFY_CONTAINS(rig.texts(), "it was guessed");
        rig.click("Collection");
        rig.pick("Text encoding");
        rig.pick("GB");
        QVERIFY(!rig.texts().contains("it was guessed"));
        QCOMPARE(titles(rig).first(), "1. 灯");
        rig.click("Collection");
        rig.pick("Remove");
        rig.click("Remove");
        QCOMPARE(cellsIn(rig.get<QListWidget>(), 0).mid(3), QStringList{"Quartet"});
        QVERIFY(QFile::exists(folder.filePath("gbk.txt")));
    }

    static void aLevelIsEditedTriedSavedAndThenPlayed() {
        WindowRig rig;
        openLibrary(rig);
        rig.click("Edit");
        rig.click("Mirror");
        rig.click("Test-play");
        for (int step = 0; step < 4; ++step) {
            rig.press(Qt::Key_Left);
        }
        QCOMPARE(rig.get<View>().caption(), "Level solved!");
        rig.press(Qt::Key_R);
        QCOMPARE(rig.get<View>().game().moves(), 0);
        QVERIFY(Results(rig.store()).all().isEmpty());
        rig.press(Qt::Key_Escape);

        rig.press(Qt::Key_S, Qt::ControlModifier);
        rig.press(Qt::Key_Return);
        rig.click("Back");
        QCOMPARE(titles(rig), QStringList{"1. First Push"});
        rig.click("Play");
        QVERIFY(rig.get<View>().game().keeper() == Cell(6, 2));
    }

    static void theShortestWinOfATestPlayIsSavedWithTheLevel() {
        WindowRig rig;
        playBoard(rig, "######\n#@ $.#\n######\n");
        rig.press(Qt::Key_E, Qt::ControlModifier);
        rig.click("Test-play");
        for (const char* win : {"rlrr", "rr", "rlrlrr"}) {
            pressAll(rig, readLurd(QString(win)).directions);
            rig.press(Qt::Key_R);
        }
        rig.press(Qt::Key_Escape);
        rig.press(Qt::Key_S, Qt::ControlModifier);
        rig.press(Qt::Key_Return);
        const Library library(rig.store().folder());
        QCOMPARE(library.load(library.shelves().at(0).id).levels.at(0).blocksToWrite(),
                 QList{Snapshot("Solution", "rR")});
    }

    static void noWayOutOfTheEditorDropsUnsavedWorkWithoutAsking() {
        WindowRig rig;
        rig.play("sokoban");
        rig.press(Qt::Key_E, Qt::ControlModifier);
        rig.click("Mirror");
        const QList<std::function<void()>> ways{
            [&] { rig.click("Back"); }, [&] { rig.press(Qt::Key_H, Qt::ControlModifier); },
            [&] { rig.press(Qt::Key_Q, Qt::ControlModifier); }, [&] { rig.play("snake"); },
            [&] {
                import(rig);
                rig.click("Play");
            }};
        for (const auto& leave : ways) {
            leave();
            rig.click("Cancel");
            QVERIFY(rig.get<EditorPage>().hasUnsavedWork());
        }
        rig.press(Qt::Key_Q, Qt::ControlModifier);
        rig.click("Discard");
        QVERIFY(!rig.window().isVisible());
    }
};

QTEST_MAIN(SokobanLibraryTest)
#include "sokoban_library_test.moc"
