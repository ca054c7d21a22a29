#include "app/desktop/home/game_card.h"
#include "app/desktop/play/setup_dialog.h"
#include "common/ui/play/preferences.h"
#include "games/sokoban/editor/canvas.h"
#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/ui/keys.h"
#include "games/sokoban/ui/library/level_board.h"
#include "tests/games/sokoban/sokoban_rig.h"
#include "tests/games/sokoban/stand_in_solvers.h"

#include <QAccessible>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

void playMode(WindowRig& rig, const char* mode) {
    rig.play(Setup{{rules().id, mode, Difficulty::Easy}});
}

Setup setupIn(WindowRig& rig) {
    return rig.replay().setup;
}

void win(WindowRig& rig) {
    const std::vector<Direction> moves = Series::solutionOf(setupIn(rig));
    pressAll(rig, {moves.begin() + gameIn(rig).moves(), moves.end()});
    rig.waitForResult();
}

void makeOneMove(WindowRig& rig) {
    rig.press(Series::solutionOf(setupIn(rig)).front());
}

void openPicker(WindowRig& rig) {
    rig.press(Qt::Key_N, Qt::ControlModifier);
}

/// What a screen reader calls each stop of Tab, once round from the focus.
QStringList tabStops(WindowRig& rig) {
    QStringList names;
    const QWidget* first = QApplication::focusWidget();
    do {
        names << QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                     ->text(QAccessible::Name);
        rig.press(Qt::Key_Tab);
    } while (QApplication::focusWidget() != first && names.size() < 60);
    return names;
}

} // namespace

class SokobanModesTest : public QObject {
    Q_OBJECT

private slots:
    static void starsFollowTheMovesAndTheBestStays() {
        WindowRig rig;
        const Level level = bundledLevels().first();
        rig.play(setupFor(level.board, level.difficulty));
        VERIFY_CONTAINS(rig.texts(), QString("Par\n%1\n").arg(level.par()));
        for (const auto& [detours, stars] : {std::pair(9, 1), {1, 2}, {0, 3}, {9, 1}}) {
            for (int detour = 0; detour < detours; ++detour) {
                pressAll(rig, {Direction::Right, Direction::Left});
            }
            pressAll(rig, level.solution);
            rig.waitForResult();
            QVERIFY(rig.find<QWidget>(QString("Stars: %1 of 3").arg(stars)));
            rig.click("Play again");
        }
        openPicker(rig);
        VERIFY_CONTAINS(rig.button(level.title).accessibleDescription(), "Stars: 3 of 3");
        VERIFY_CONTAINS(rig.texts(), "★ 3 of ");
    }

    static void thePickerMarksHelpAndIsWorkedByArrows() {
        WindowRig rig;
        const QList<Level> levels = bundledLevels();
        rig.play(setupFor(levels.first().board, Difficulty::Easy));
        rig.press(Qt::Key_G);
        rig.press(Qt::Key_Return);
        rig.waitForResult();
        rig.click("Play again");
        openPicker(rig);
        VERIFY_CONTAINS(rig.button(levels.first().title).accessibleDescription(), "With help");
        VERIFY_CONTAINS(rig.texts(), "★ 0 · 1 with help");
        QCOMPARE(tabStops(rig).join('|'),
                 "Campaign|Easy|2. " + levels.at(1).title + "|Library and editor…|Start|Cancel");
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Return}) {
            rig.press(key);
        }
        QVERIFY(gameIn(rig).board().key() == levels.at(2).board.key());
    }

    static void endlessGoesOnAndCanSkip() {
        WindowRig rig;
        rig.play("sokoban");
        openPicker(rig);
        rig.click("Endless");
        rig.click("Easy");
        rig.click("Start");
        VERIFY_CONTAINS(rig.texts(), "Endless · Easy · No. 7");
        const std::string first = setupIn(rig).layout;
        win(rig);
        QVERIFY(rig.find<QWidget>("Stars: 3 of 3"));
        rig.click("Next level");
        VERIFY_CONTAINS(rig.texts(), "No. 8");
        QVERIFY(setupIn(rig).layout != first);
        makeOneMove(rig);
        rig.press(Qt::Key_N);
        rig.click("New game");
        VERIFY_CONTAINS(rig.texts(), "No. 9");
        QCOMPARE(gameIn(rig).moves(), 0);
        openPicker(rig);
        VERIFY_CONTAINS(rig.texts(), "Levels solved: 1");
    }

    static void goingBackToAnOlderLevelLeavesTheNextOneFresh() {
        Series series;
        for (const std::uint64_t seed : {7U, 8U, 9U, 7U}) {
            series.endless(seed, Difficulty::Easy);
        }
        QCOMPARE(series.freshSeed(), 10U);
    }

    static void anEndlessLevelIsResumedAndReplayed() {
        WindowRig rig;
        playMode(rig, endlessMode);
        rig.press(Qt::Key_N);
        makeOneMove(rig);
        const Setup left = setupIn(rig);
        rig.reopen();
        rig.click("Continue", rig.window().findChild<GameCard*>("sokoban"));
        QVERIFY(setupIn(rig).layout == left.layout);
        openPicker(rig);
        QVERIFY(rig.button("Carry on").isChecked());
        rig.click("Start");
        QCOMPARE(gameIn(rig).moves(), 1);
        win(rig);
        const auto replay =
            Results(rig.store()).replayOf(Results(rig.store()).ownBests(rules()).first().id);
        Session session(rules(), left);
        QVERIFY(replay && session.restore(*replay) && session.isOver());
        rig.click("Watch replay");
        VERIFY_CONTAINS(rig.texts(), "Endless · Easy · No. 8");
    }

    static void dailyDependsOnTheDateAlone() {
        const Setup elsewhere = Series().daily({2030, 1, 7});
        WindowRig rig;
        playMode(rig, dailyMode);
        QVERIFY(setupIn(rig).layout == elsewhere.layout);
        VERIFY_CONTAINS(rig.texts(), "Daily · 7 Jan 2030");
        makeOneMove(rig);
        rig.reopen();
        playMode(rig, dailyMode);
        QCOMPARE(gameIn(rig).moves(), 1);
        win(rig);
        rig.click("Play again");
        makeOneMove(rig);
        openPicker(rig);
        VERIFY_CONTAINS(rig.texts(), "A new level comes tomorrow");
        QVERIFY(rig.find<QWidget>("Stars: 3 of 3"));
        rig.press(Qt::Key_Escape);

        rig.setToday({2030, 1, 8});
        openPicker(rig);
        VERIFY_CONTAINS(rig.texts(), "Not solved yet");
        rig.click("Start");
        QVERIFY(setupIn(rig).layout != elsewhere.layout);
        QCOMPARE(gameIn(rig).moves(), 0);
    }

    static void aShorterSolutionInTheListLeavesTheDailyLevelItsStars() {
        WindowRig rig;
        playMode(rig, dailyMode);
        const std::vector<Direction> shortest = Series::solutionOf(setupIn(rig));
        pressAll(rig, {shortest.front(), opposite(shortest.front())});
        pressAll(rig, shortest);
        rig.waitForResult();
        rig.click("Play again");
        rig.press(Qt::Key_L);
        paste(rig, lettersOf(shortest));
        QCOMPARE(listedLines(rig).size(), 2);
        rig.click("Close");
        openPicker(rig);
        VERIFY_CONTAINS(rig.texts(), QString("Best: %1").arg(shortest.size()));
        QVERIFY(rig.find<QWidget>("Stars: 3 of 3"));
    }

    static void theLibraryLeadsToBothSeries() {
        WindowRig rig;
        rig.play("sokoban");
        for (const char* mode : {"Daily", "Endless"}) {
            openPicker(rig);
            rig.click("Library and editor…");
            rig.click(mode);
            if (QApplication::activePopupWidget() != nullptr) {
                rig.pick("Easy");
            }
            VERIFY_CONTAINS(rig.texts(), QString(mode) + " · ");
        }
    }

    static void tabVisitsEveryControlInOrder() {
        WindowRig rig;
        rig.play("sokoban");
        rig.press(Direction::Right);
        QCOMPARE(tabStops(rig).join('|'),
                 "Sokoban|Undo one push|History|Reverse|Hint|Solve|Solutions|View|Tools|Home|Undo|"
                 "Restart|Levels|Resume");
        openPicker(rig);
        rig.click("Library and editor…");
        QCOMPARE(tabStops(rig).join('|'), "Levels|Favourite|Edit|Play|Back|Open files|Open "
                                          "folder|Paste|New level|Collections|Endless|"
                                          "Daily|Search|Filter|Next unsolved|Collection");
        rig.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(tabStops(rig).join('|'),
                 "Board|Resize…|Rotate|Mirror|Flip|Copy|Paste|Zoom in|Back|Save "
                 "as…|Save|Check|Test-play|Wall|Floor|Keeper|Crate|Goal|On goal");
    }

    static void theEditorAndItsPlaytestFollowThePlayersKeys() {
        WindowRig rig;
        playBoard(rig, "#######\n#@ $ .#\n#######\n");
        rig.press(Qt::Key_E, Qt::ControlModifier);
        KeyMap& keys = rig.preferences().keys();
        keys.setKeys("sokoban/editor/erase", {Qt::Key_Q});
        keys.setKeys("sokoban/editor/test-play", {Qt::Key_F6});
        keys.setKeys("sokoban/solve", {Qt::Key_J});
        VERIFY_CONTAINS(rig.texts(), "Q erases");
        const QWidget& canvas = rig.get<editor::Canvas>();
        rig.press(Qt::Key_Delete);
        QVERIFY(!rig.button("Undo").isEnabled());
        rig.press(Qt::Key_Q);
        VERIFY_CONTAINS(canvas.accessibleDescription(), "Column 4, row 2: floor");
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        rig.press(Qt::Key_F6);
        rig.press(Qt::Key_J);
        awaitSearch(rig.get<View>());
        rig.wait(2s);
        QVERIFY(gameIn(rig).isSolved());
        QVERIFY(Results(rig.store()).all().isEmpty());
    }

    static void noStandardKeysConflict() {
        WindowRig rig;
        const KeyMap& keys = rig.preferences().keys();
        for (const KeyGroup& group : Keys::groups()) {
            for (const KeyAction& action : group.actions) {
                QVERIFY(keys.keysOf(action.id) == action.defaults);
                for (const BoundKey& key : action.defaults) {
                    QCOMPARE(keys.rivals(action.id, key), QStringList());
                }
            }
        }
    }
};

QTEST_MAIN(SokobanModesTest)
#include "sokoban_modes_test.moc"
