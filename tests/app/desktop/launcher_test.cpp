#include "app/desktop/home/game_card.h"
#include "app/desktop/home/home_page.h"
#include "app/desktop/play/score_dialog.h"
#include "app/desktop/records/replay_page.h"
#include "app/desktop/shell/help_dialog.h"
#include "app/desktop/shell/navigation_bar.h"
#include "app/desktop/shell/notice_banner.h"
#include "games/catalogue.h"
#include "tests/support/files.h"
#include "tests/support/players.h"

#include <QAccessible>
#include <QComboBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>

using namespace quartet;
using namespace quartet::testing;

namespace {

void addSnakeScore(WindowRig& rig, const std::string& board, int score) {
    TestSaves(rig.store(), rulesOf("snake"))
        .finish({{{"snake", "walls", Difficulty::Medium, board}},
                 {Track()},
                 {{Outcome::Lost, score, 625}}});
}

QString column(WindowRig& rig, int index) {
    return cellsIn(rig.get<QTableView>(), index).join(' ');
}

QRgb groundOf(WindowRig& rig) {
    return rig.window().grab().toImage().pixel(2, 300);
}

} // namespace

class LauncherTest : public QObject {
    Q_OBJECT

private slots:
    static void aPageThatAgreesTwiceToLeaveClosesOnce() {
        struct Unsaved : FullPage {
            bool hasUnsavedWork() const override { return true; }
            void askToLeave(const std::function<void()>& leave) override {
                leave();
                leave();
            }
        };
        WindowRig rig;
        rig.window().showPage(rig.module("sokoban"), std::make_unique<Unsaved>());
        emit rig.get<FullPage>().backRequested();
        rig.settle();
        QVERIFY(rig.find<FullPage>() == nullptr);
    }

    static void aPageThatClosedForSomethingCancelledLeavesAWorkingWindow() {
        struct WithEntry : FullPage {
            QList<QAction*> menuActions() override { return {&entry}; }
            QAction entry;
        };
        WindowRig rig;
        rig.window().showPage(rig.module("sokoban"), std::make_unique<WithEntry>());
        rig.triggerMenuEntry("R&estore a backup…");
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.find<HomePage>() != nullptr && rig.find<NavigationBar>() != nullptr);
        rig.click("Leaderboard");
        QVERIFY(rig.find<HomePage>() == nullptr);
    }

    static void aGameThatIsCalledOffLeavesItsPageOpen() {
        WindowRig rig;
        rig.play("snake");
        makeProgress(rig);
        rig.window().watch(rig.replay());
        rig.settle();
        rig.click("Race it");
        rig.click("Cancel");
        QVERIFY(rig.find<ReplayPage>() != nullptr);
        rig.click("Race it");
        rig.click("New game");
        QVERIFY(rig.find<ReplayPage>() == nullptr);
        QCOMPARE(rig.phase(), Phase::Ready);
    }

    static void twoKeyPressesLeadIntoAGame() {
        WindowRig rig;
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return);
        QVERIFY(rig.replay().setup.category ==
                Category("snake", "walls", Difficulty::Medium, "20x20"));
    }

    static void arrowsChooseTheGameAndItsSetup() {
        WindowRig rig;
        for (const Qt::Key key :
             {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return}) {
            rig.press(key);
        }
        VERIFY_CONTAINS(rig.texts(), "Fish\nTogether · Medium");

        rig.click("Home");
        for (const Qt::Key key :
             {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left,
              Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space, Qt::Key_Down,
              Qt::Key_Right, Qt::Key_Return}) {
            rig.press(key);
        }
        VERIFY_CONTAINS(rig.texts(), "Snake\nWrap · Easy · 30 × 30");
    }

    static void everySetupDialogIsNarrowerThanTheSmallestWindow() {
        WindowRig rig;
        rig.window().resize(rig.window().minimumSize());
        for (const char* game : {"snake", "duel", "fish"}) {
            rig.window().askForMode(rig.module(game));
            rig.settle();
            QVERIFY(rig.get<QDialog>().width() < rig.window().width());
            rig.press(Qt::Key_Escape);
        }
    }

    static void everyModeHasAPictureOfItsOwn() {
        QList<QImage> pictures;
        for (const auto& game : allModules()) {
            for (const Mode& mode : game->rules().modes) {
                const PaintPicture paint = game->describeMode(mode.id).picture;
                QVERIFY2(paint, mode.id.c_str());
                const QPixmap picture = paintSprite({150, 100}, [&](QPainter& painter) {
                    paint(painter, {150, 100}, Theme::dark());
                });
                QVERIFY(!pictures.contains(picture.toImage()));
                pictures << picture.toImage();
            }
        }
    }

    static void aCardMovesForThreeSecondsAndThenHomeRests() {
        WindowRig rig;
        for (GameCard* card : rig.window().findChildren<GameCard*>()) {
            QVERIFY(card->hasFocus());
            const QImage before = card->grab().toImage();
            rig.wait(GameCard::animationLength / 2);
            QVERIFY(card->grab().toImage() != before);
            QCOMPARE(rig.runningTimers(), 1);
            rig.wait(GameCard::animationLength / 2);
            QCOMPARE(rig.runningTimers(), 0);
            rig.press(Qt::Key_Right);
        }
    }

    static void helpExplainsTheCurrentGame() {
        WindowRig rig;
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_F1);
        VERIFY_CONTAINS(rig.texts(), "bring it to the baby");
        rig.click("Got it");
        QVERIFY(!rig.find<HelpDialog>());
    }

    static void emptyRecordsOfferAGame() {
        WindowRig rig;
        rig.click("Leaderboard");
        rig.click("Fish");
        VERIFY_CONTAINS(rig.texts(), "No records yet");
        rig.click("Play Fish");
        rig.click("Start");
        VERIFY_CONTAINS(rig.texts(), "Journey · Medium");
    }

    static void recordsShowTheTopTenOfEachCategory() {
        WindowRig rig;
        addSnakeScore(rig, "10x10", 99);
        for (int score = 1; score <= 12; ++score) {
            addSnakeScore(rig, "20x20", score * 5 % 13);
        }
        rig.press(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(column(rig, 2), "12 11 10 9 8 7 6 5 4 3");
        rig.press(Qt::Key_Down);
        QCOMPARE(rig.get<QComboBox>().currentText(), "Walls · Medium · 10 × 10");
        QCOMPARE(column(rig, 2), "99 – – – – – – – – –");
        QCOMPARE(column(rig, 3).trimmed(), "2:05");
        rig.press(Qt::Key_Escape);
        VERIFY_CONTAINS(rig.texts(), "Best score: 99");
    }

    static void aLesserScoreStandsBesideTheBestUncelebrated() {
        WindowRig rig;
        addSnakeScore(rig, "20x20", 50);
        rig.play("snake");
        makeProgress(rig);
        playToEnd(rig);
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Best\n50\n");
        VERIFY_CONTAINS(rig.texts(), "49 short of your best");
        QVERIFY(!rig.texts().contains("record"));
    }

    static void aCardSaysWhatItResumesAndReachesTheOtherSaves() {
        WindowRig rig;
        for (const char* mode : {"wrap", "walls"}) {
            rig.play("snake", [mode](Category& category) { category.mode = mode; });
            makeProgress(rig);
        }
        rig.click("Home");
        VERIFY_CONTAINS(rig.texts(), "Walls · Medium · 20 × 20\nScore: 1");
        rig.get<QPushButton>("All saved games").click();
        rig.pick("Wrap · Medium");
        QCOMPARE(rig.replay().setup.category.mode, "wrap");
        QCOMPARE(rig.replay().result().score, 1);
    }

    static void aDoubleClickAnswersADialogOnce() {
        WindowRig rig;
        rig.press(Qt::Key_Return);
        auto& dialog = rig.get<QDialog>();
        const QSignalSpy answers(&dialog, &QDialog::finished);
        const QAbstractButton& start = rig.button("Start");
        // Queued together, as they are when the program was busy.
        QTest::mouseDClick(dialog.windowHandle(), Qt::LeftButton, {},
                           start.mapTo(&dialog, start.rect().center()));
        rig.settle();
        QCOMPARE(answers.size(), 1);
        QCOMPARE(rig.phase(), Phase::Ready);
    }

    static void aKeyWorksWhileItsOwnButtonHasTheFocus() {
        WindowRig rig;
        rig.play("snake");
        rig.button("New").setFocus();
        rig.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(rig.find<QDialog>());
        rig.press(Qt::Key_Escape);
        rig.button("Home").setFocus();
        rig.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(rig.find<HomePage>());
    }

    static void theThemeAppliesAtOnceAndIsRemembered() {
        WindowRig rig;
        const QRgb desktop = groundOf(rig);
        rig.triggerMenuEntry("&Light");
        QCOMPARE(groundOf(rig), 0xFFF5F3EE);
        rig.triggerMenuEntry("&Dark");
        QCOMPARE(groundOf(rig), 0xFF12151C);
        QVERIFY(Theme::of(rig.get<GameCard>().palette()).isDark);
        rig.reopen();
        QCOMPARE(groundOf(rig), 0xFF12151C);
        rig.triggerMenuEntry("Follow the &system");
        QCOMPARE(groundOf(rig), desktop);
    }

    static void theLanguageAppliesAtOnceAndIsRemembered() {
        WindowRig rig;
        rig.play("sokoban");
        rig.triggerMenuEntry("简体中文");
        VERIFY_CONTAINS(rig.texts(), "推箱子\n简单 · 第 1 关 小试牛刀\n");
        VERIFY_CONTAINS(rig.texts(), "步数");
        QVERIFY(!rig.button("撤销").isEnabled());
        rig.reopen();
        VERIFY_CONTAINS(rig.texts(), "贪吃蛇");
        rig.triggerMenuEntry("English");
        VERIFY_CONTAINS(rig.texts(), "Snake");
    }

    static void aResultFollowsTheLanguage() {
        WindowRig rig;
        rig.play("duel");
        playToEnd(rig);
        rig.waitForResult();
        rig.triggerMenuEntry("简体中文");
        QVERIFY(rig.button("再战一局").isEnabled());
        QCOMPARE(rig.window().findChildren<ScoreDialog*>().size(), 1);
    }

    static void theSystemLocalePicksTheLanguage() {
        QCOMPARE(Appearance::languageOf(QLocale("zh_CN")), "zh_CN");
        QCOMPARE(Appearance::languageOf(QLocale("en_GB")), "en");
        QCOMPARE(Appearance::languageOf(QLocale("de_DE")), "en");
    }

    static void theWindowRemembersItsSize() {
        WindowRig rig;
        const QSize size = rig.window().minimumSize() + QSize(0, 42);
        rig.window().resize(size);
        rig.reopen();
        QCOMPARE(rig.window().size(), size);
    }

    static void homeFitsAtOnceAWindowThatShrankBehindAnotherPage() {
        WindowRig rig;
        rig.window().resize(800, 600);
        rig.settle();
        const QSize fitting = rig.get<GameCard>().size();
        rig.window().resize(800, 1200);
        rig.click("Leaderboard");
        rig.window().resize(800, 600);
        rig.settle();
        rig.button("Home").click(); // A double click repaints before any event is delivered.
        QCOMPARE(rig.get<GameCard>().size(), fitting);
    }

    static void everyCardAndBoardSurvivesBeingSquashed() {
        QTest::failOnWarning(QRegularExpression("^Q(Painter|Image|Pixmap|Font|Color|Transform)"));
        const auto squash = [](QWidget& widget) {
            widget.setMinimumSize(1, 1);
            for (const QSize size : {QSize(1, 1), {300, 1}, {1, 300}, {9, 9}, {300, 30}}) {
                widget.resize(size);
                QCOMPARE(widget.grab().deviceIndependentSize(), size);
            }
        };
        WindowRig rig;
        for (GameCard* card : rig.window().findChildren<GameCard*>()) {
            squash(*card);
        }
        for (const char* game : {"snake", "duel", "fish", "sokoban"}) {
            rig.play(game);
            squash(rig.get<GameView>());
            rig.press(Qt::Key_Space);
            rig.wait(100ms);
            squash(rig.get<GameView>());
        }
    }

    static void fullScreenTogglesWithF11() {
        WindowRig rig;
        rig.press(Qt::Key_F11);
        QVERIFY(rig.window().isFullScreen());
        rig.press(Qt::Key_F11);
        QVERIFY(!rig.window().isFullScreen());
    }

    static void nonsenseInTheSettingsReadsAsTheDefaults() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("settings.ini"), "theme=pink\nlanguage=xx\ngeometry=big\n[snake]"
                                                   "\nmode=zen\ndifficulty=9\nboard=900x1\n");
        WindowRig rig(folder.path());
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return);
        VERIFY_CONTAINS(rig.texts(), "Walls · Medium · 20 × 20");
    }

    static void anUnwritableFolderWarnsOnceAndEveryGameStillPlays() {
        const QTemporaryDir scratch;
        writeFile(scratch.filePath("&lt;b&gt;"), "not a folder");
        const QString folder = scratch.filePath("&lt;b&gt;/%2");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot write"));
        QTest::failOnWarning(QRegularExpression("quartet"));
        WindowRig rig(folder);
        VERIFY_CONTAINS(rig.get<NoticeBanner>().text(), "cannot write to " +
                                                            QDir::toNativeSeparators(folder) +
                                                            ". You can still play");
        rig.click("Dismiss");
        for (const GameRules& game : allRules()) {
            rig.play(game.id);
            makeProgress(rig);
            playToEnd(rig);
            rig.waitForResult();
            rig.click("Home");
        }
        QVERIFY(!rig.find<NoticeBanner>());
        QVERIFY(QFile::remove(scratch.filePath("&lt;b&gt;")) && rig.store().flush());
        QCOMPARE(Results(rig.store()).all().size(), 4);
    }

    static void settingsThatCannotBeWrittenAreReportedOnceAndWrittenLater() {
        const QTemporaryDir folder;
        const QString file = DataFolder{folder.path()}.settingsFile();
        WindowRig rig(folder.path());
        QVERIFY(QDir().mkdir(file)); // It is in the way.
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot write"));
        rig.preferences().setVolume(11);
        rig.settle();
        rig.click("Dismiss");
        rig.preferences().setMuted(true);
        rig.settle();
        QVERIFY(!rig.find<NoticeBanner>());
        QCOMPARE(rig.preferences().volume(), 11);
        QVERIFY(QDir().rmdir(file));
        rig.wait(10ms);
        VERIFY_CONTAINS(contentsOf(file), "muted=true");
        VERIFY_CONTAINS(contentsOf(file), "volume=11");
    }

    static void thePlayerIsToldWhereADamagedDatabaseHasGone() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("quartet.sqlite"), QByteArray(5000, 'x'));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("damaged"));
        WindowRig rig(folder.path());
        const QString name = QDir(folder.path()).entryList({"*damaged*"}).value(0);
        VERIFY_CONTAINS(rig.get<NoticeBanner>().text(),
                        "set aside as " + QDir::toNativeSeparators(folder.filePath(name)) + '.');
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
        // Without announcements, a screen reader needs a notification.
        const QAccessibleInterface* notification =
            QAccessible::queryAccessibleInterface(rig.window().findChild<QWidget*>("announcement"));
        QCOMPARE(notification->role(), QAccessible::Notification);
        VERIFY_CONTAINS(notification->child(0)->text(QAccessible::Name), "set aside as");
#endif
    }
};

QTEST_MAIN(LauncherTest)
#include "launcher_test.moc"
