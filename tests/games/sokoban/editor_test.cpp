#include "common/core/random.h"
#include "common/ui/theme/style.h"
#include "games/sokoban/editor/board_text.h"
#include "games/sokoban/editor/canvas.h"
#include "games/sokoban/editor/editor_page.h"
#include "games/sokoban/formats/reader.h"
#include "tests/games/sokoban/editor_rig.h"
#include "tests/support/random_play.h"

#include <QClipboard>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTranslator>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::sokoban::editor;
using namespace quartet::testing;

namespace {

QStringList blank(int width, int height) {
    return Draft({width, height}).rows();
}

void editAtRandom(Document& document, Random& random) {
    const Draft draft = document.draft();
    // Some fall off the board, as a mouse does.
    const auto anyCell = [&] { return Cell{random.below(14) - 1, random.below(14) - 1}; };
    switch (random.below(10)) {
    case 0:
        document.replace(draft.rotated());
        break;
    case 1:
        document.replace(draft.mirrored(random.chance(0.5) ? Qt::Horizontal : Qt::Vertical));
        break;
    case 2:
        document.replace(draft.resized({1 + random.below(12), 1 + random.below(12)}));
        break;
    case 3:
        document.replace(draft.shifted(static_cast<Direction>(random.below(4))));
        break;
    default:
        const auto tool = static_cast<Tool>(random.below(allTools.size()));
        for (int lines = random.below(3); lines >= 0; --lines) {
            const Cell from = anyCell();
            document.paint(from, random.chance(0.5) ? from : anyCell(), tool);
        }
        document.endStroke();
    }
}

class Shouter : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        return QString(source).toUpper();
    }
};

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() {
        QApplication::setStyle(new Style);
        QApplication::setPalette(Theme::dark().palette());
    }

    static void aFastDragLeavesNoGapAndIsOneUndo() {
        EditorRig rig(blank(5, 3));
        rig.drag({{0, 0}, {4, 0}, {2, 2}});
        QCOMPARE(rig.rows(), QStringList({"#####", "   ##", "  ## "}));
        rig.drag({{1, 0}, {3, 0}}, Qt::RightButton);
        QCOMPARE(rig.rows().first(), "#   #");
        rig.click("Undo");
        QCOMPARE(rig.rows().first(), "#####");
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.rows(), blank(5, 3));
        QVERIFY(!rig.page().hasUnsavedWork());
        rig.click("Redo");
        QCOMPARE(rig.rows().first(), "#####");
    }

    static void aDraggedKeeperLeavesNoTrace() {
        EditorRig rig(corridorRows());
        rig.click("Keeper");
        rig.drag({{1, 1}, {2, 1}, {2, 0}, {4, 1}});
        QCOMPARE(rig.rows(), QStringList({"######", "# $ +#", "######"}));
    }

    static void theKeyboardAloneDrawsALevel() {
        EditorRig rig(blank(6, 3));
        rig.press(Qt::Key_Home);
        rig.press(Qt::Key_PageUp);
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_PageUp}) {
            rig.press(key, Qt::ShiftModifier);
        }
        rig.press(Qt::Key_Down);
        for (const Qt::Key tool : {Qt::Key_3, Qt::Key_Dollar, Qt::Key_6, Qt::Key_Period}) {
            rig.press(Qt::Key_Right);
            rig.press(tool);
            rig.press(Qt::Key_Space);
        }
        QCOMPARE(rig.rows().at(1), "#@$*.#");
        rig.press(Qt::Key_Left);
        rig.press(Qt::Key_Delete);
        QCOMPARE(rig.rows(), corridorRows());
        VERIFY_CONTAINS(rig.texts(), "Ready to play");
    }

    static void theBoardTurnsMirrorsMovesAndTrims() {
        EditorRig rig({"#$.", "@  "});
        rig.click("Rotate");
        QCOMPARE(rig.rows(), QStringList({"@#", " $", " ."}));
        rig.click("Mirror");
        QCOMPARE(rig.rows(), QStringList({"#@", "$ ", ". "}));
        rig.press(Qt::Key_F);
        QCOMPARE(rig.rows(), QStringList({". ", "$ ", "#@"}));
        rig.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(rig.rows(), QStringList({" . ", " $ ", " #@"}));
        rig.click("Trim");
        QCOMPARE(rig.rows(), QStringList({". ", "$ ", "#@"}));
    }

    static void resizingGivesUpMarginsFirstAndWarnsOfCuts() {
        EditorRig rig({"    #$"});
        rig.click("Resize…");
        rig.get<QSpinBox>("Width").setValue(1);
        VERIFY_CONTAINS(rig.texts(), "cuts off");
        rig.get<QSpinBox>("Width").setValue(3);
        rig.get<QSpinBox>("Height").setValue(3);
        rig.click("Resize");
        QCOMPARE(rig.rows(), QStringList({"   ", " #$", "   "}));
    }

    static void theLargestBoardZoomsAndFollowsTheCursor() {
        EditorRig rig(blank(255, 255));
        auto& canvas = rig.get<Canvas>("Board");
        const auto shows = [&](Cell cell) {
            return QRectF(canvas.viewport()->rect()).contains(canvas.rectOf(cell));
        };
        QVERIFY(shows({0, 0}) && shows({254, 254}));
        for (int notch = 0; notch < 6; ++notch) {
            rig.click("Zoom in");
        }
        QVERIFY(shows({127, 127}) && !shows({254, 127}));
        rig.press(Qt::Key_End);
        QVERIFY(shows({254, 127}));
        rig.drag({{253, 128}});
        QCOMPARE(rig.page().draft().bounds(), QRect(253, 128, 1, 1));
        rig.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(shows({0, 0}) && shows({254, 254}));
    }

    static void problemsAreNamedAndMarked_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QPoint>("marked");
        const QPoint nowhere(-1, -1);
        QTest::newRow("no keeper") << "#####|# $.#|#####" << "no keeper" << nowhere;
        QTest::newRow("two keepers") << "######|#@$.@#|######" << "2 keepers" << QPoint(1, 1);
        QTest::newRow("no crates") << "###|#@#|###" << "needs a crate" << nowhere;
        QTest::newRow("unequal") << "######|#@$..#|######" << "more goals" << nowhere;
        QTest::newRow("open") << "######|#@$ .#|### ##" << "not enclose" << QPoint(3, 2);
        QTest::newRow("walled off") << "#######|#@$.#$#|#######" << "reach, and" << QPoint(5, 1);
        QTest::newRow("corner") << "#####|#$@.#|#####" << "never reach" << QPoint(1, 1);
        QTest::newRow("dead side") << "#####|#@$ #|# . #|#####" << "never reach" << QPoint(2, 1);
        QTest::newRow("solved") << "####|#@*#|####" << "already" << nowhere;
    }

    static void problemsAreNamedAndMarked() {
        QFETCH(QString, rows);
        QFETCH(QString, words);
        QFETCH(QPoint, marked);
        EditorRig rig(rows.split('|'));
        VERIFY_CONTAINS(rig.texts(), words);
        const Draft& draft = rig.page().draft();
        const Survey survey = Survey::of(draft);
        QCOMPARE(survey.problems.size(), 1U);
        if (const Cell cell{marked.x(), marked.y()}; draft.size().contains(cell)) {
            QVERIFY(tilesOf(draft, survey).at(draft.size().indexOf(cell)).mark != Mark::None);
        }
    }

    static void problemsFollowTheStrokeAndLeadToTheirSquares() {
        EditorRig rig(corridorRows());
        auto& canvas = rig.get<Canvas>("Board");
        QTest::mousePress(canvas.viewport(), Qt::RightButton, {}, rig.pointOf({3, 0}));
        VERIFY_CONTAINS(rig.texts(), "not enclose");
        QTest::mouseRelease(canvas.viewport(), Qt::RightButton, {}, rig.pointOf({3, 0}));
        rig.press(Qt::Key_End);
        rig.click("The walls do not enclose the keeper. Dots show the way out.");
        rig.press(Qt::Key_Space);
        QCOMPARE(rig.rows(), corridorRows());
    }

    static void aPlaytestKeepsTheDraftAndItsHistory() {
        EditorRig rig(corridorRows());
        const QSignalSpy left(&rig.page(), &FullPage::backRequested);
        rig.click("Mirror");
        for (const Qt::Key wayBack : {Qt::Key_F5, Qt::Key_Escape}) {
            rig.click("Test-play");
            QVERIFY(rig.get<QLabel>("Trial").hasFocus());
            VERIFY_CONTAINS(rig.texts(), "#. $@#");
            rig.press(Qt::Key_Z, Qt::ControlModifier);
            rig.press(Qt::Key_R);
            rig.press(wayBack);
            QCOMPARE(rig.rows().at(1), "#. $@#");
            QVERIFY(rig.get<Canvas>("Board").hasFocus());
        }
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.rows(), corridorRows());
        QCOMPARE(left.count(), 0);
        rig.press(Qt::Key_Escape);
        QCOMPARE(left.count(), 1);
    }

    static void anUnplayableDraftSaysWhyThereIsNoPlaytest() {
        EditorRig rig({});
        rig.press(Qt::Key_F5);
        VERIFY_CONTAINS(rig.texts(), "There is no keeper.\nThe room needs");
        rig.click("Got it");
    }

    static void boardsAreCopiedAndPastedAsText() {
        QClipboard& clipboard = *QGuiApplication::clipboard();
        EditorRig rig({"     ", "  $ .", "     ", " #   "});
        rig.click("Copy");
        QCOMPARE(clipboard.text(), " $ .\n-\n#\n");
        rig.click("Paste");
        QCOMPARE(rig.rows(), QStringList({" $ .", "    ", "#   "}));
        clipboard.setText("A title\r\n\r\n6#|#@$-.#|6#\r\n");
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.rows(), corridorRows());
        clipboard.setText("Milk, eggs");
        rig.click("Paste");
        VERIFY_CONTAINS(rig.texts(), "Cannot paste");
        QCOMPARE(rig.rows(), corridorRows());
    }

    static void aBoardThatIsTooLargeIsRefusedRatherThanCut() {
        const QString room = "#####\n#@$.#\n#####\n";
        const QString wide(256, u'.');
        for (const QString& text : QStringList{room + wide, QString(256, u'#'),
                                               QString("$\n").repeated(256), "#@$.#|256#"}) {
            VERIFY_CONTAINS(rejection([&] { pastedDraft(text); }), "limit of 255x255");
        }
        QCOMPARE(pastedDraft("   " + wide.chopped(1) + "--\r\n").rows(),
                 QStringList{wide.chopped(1)});
        const Entry listed = readCollection((room + "\n#@$.#|256#").toUtf8()).levels.constLast();
        VERIFY_CONTAINS(rejection([&] { draftOf(listed); }), "limit of 255x255");
    }

    static void growingPastTheLimitIsRefusedWithTheReason() {
        const QStringList widest{QString(255, u'#')};
        EditorRig rig(widest);
        rig.press(Qt::Key_Right, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.texts(), "limit of 255x255");
        rig.click("Got it");
        rig.press(Qt::Key_S);
        QTest::keyClicks(QApplication::focusWidget(), "300");
        rig.press(Qt::Key_Return);
        VERIFY_CONTAINS(rig.texts(), "limit of 255x255");
        rig.click("Cancel");
        QCOMPARE(rig.rows(), widest);
        rig.press(Qt::Key_R);
        QCOMPARE(rig.rows(), QStringList(255, "#"));
        VERIFY_CONTAINS(rejection([] { Draft::fromRows(QStringList(256, "#")); }), "255x255");
    }

    static void itFollowsTheLanguage() {
        EditorRig rig({});
        Shouter shouter;
        QCoreApplication::installTranslator(&shouter);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        VERIFY_CONTAINS(rig.texts(), "THERE IS NO KEEPER.");
        QCOMPARE(rig.texts().replace("Del", "DEL"), rig.texts().toUpper()); // As its key prints it.
    }

    static void undoThenRedoRetracesEveryState() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Document document(Draft::emptyRoom());
            std::vector states{document.draft()};
            for (int edit = 0; edit < 40; ++edit) {
                editAtRandom(document, random);
                if (document.draft() != states.back()) {
                    states.push_back(document.draft());
                }
                QCOMPARE(document.survey().isPlayable(), entryOf(document.draft()).isPlayable());
            }
            for (std::size_t state = states.size() - 1; state > 0; --state) {
                document.undo();
                QCOMPARE(document.draft().rows(), states[state - 1].rows());
            }
            QVERIFY(!document.canUndo());
            for (std::size_t state = 1; state < states.size(); ++state) {
                document.redo();
                QCOMPARE(document.draft().rows(), states[state].rows());
            }
            QVERIFY(!document.canRedo());
        }
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
