#include "games/duel/workshop/bots_page.h"
#include "games/duel/workshop/standings_model.h"
#include "tests/games/duel/languages.h"
#include "tests/games/duel/workshop.h"

#include <QComboBox>
#include <QMimeData>
#include <QSpinBox>
#include <QTextDocumentFragment>
#include <QTranslator>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

void drop(WindowRig& rig, const QString& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF place(300, 300);
#else
    const QPoint place(300, 300);
#endif
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(rig.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(rig.window().windowHandle(), &release);
    rig.settle();
}

class Shouting : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* text, const char* /*disambiguation*/,
                      int /*count*/) const override {
        return QString::fromUtf8(text).toUpper();
    }
};

} // namespace

class BotsPageTest : public QObject {
    Q_OBJECT

private slots:
    static void fromAnEmptyListToATestedBot_data() {
        QTest::addColumn<Qt::Key>("languageKey");
        QTest::addColumn<QString>("file");
        QTest::newRow("Python") << Qt::Key_Left << "my_bot.py";
        QTest::newRow("C++") << Qt::Key_Right << "my_bot.cpp";
    }

    static void fromAnEmptyListToATestedBot() {
        QFETCH(const Qt::Key, languageKey);
        QFETCH(const QString, file);
        SKIP_WITHOUT_TOOLS_FOR(file.endsWith(".py") ? Source::Language::Python
                                                    : Source::Language::Cpp);
        Workshop rig;
        VERIFY_CONTAINS(rig.texts(), "Your bots will appear here");
        VERIFY_CONTAINS(rig.texts(), "without a shell and with your own rights");
        rig.press(Qt::Key_Space);
        rig.press(languageKey);
        rig.fill("Folder", rig.folder.path());
        rig.press(Qt::Key_Return);
        QVERIFY(QFile::exists(rig.folder.filePath(file)));
        QVERIFY(rig.awaitText("ready to play"));

        OutsideBot bot = roster::bots(rig.store()).value(0);
        QCOMPARE(bot.name(), "My bot");
        bot.program.moveLimit = ampleTime;
        QVERIFY(!roster::save(rig.store(), bot));
        rig.press(Qt::Key_Return);
        QVERIFY(rig.awaitText(" on turn "));
        QVERIFY(rig.cells("Turns", 0).size() > 5);
        rig.press(Qt::Key_Home, Qt::ControlModifier);
        for (const char* part : {R"("responses":[])", R"({"response":)", "scores"}) {
            VERIFY_CONTAINS(rig.details(), part);
        }
        VERIFY_CONTAINS(rig.cells("Turns", 2).first(), " ms");
        QCOMPARE(duelsIn(rig.store()).ids().size(), 1);
        QCOMPARE(rig.runningTimers(), 0);
    }

    static void aDroppedSourceIsAddedAndItsErrorsAreShownUntilItBuilds() {
        SKIP_WITHOUT_TOOLS_FOR(Source::Language::Python);
        Workshop rig;
        const QString file = rig.folder.filePath("easy.py");
        writeFile(file, "<b>bold</b>");
        drop(rig, file);
        QVERIFY(rig.awaitText("cannot play yet"));
        VERIFY_CONTAINS(rig.get<QPlainTextEdit>("Why it cannot play").toPlainText(), "<b>bold</b>");
        QVERIFY(!rig.button("Test it").isEnabled());

        writeFile(file, "print(1)");
        rig.press(Qt::Key_Space);
        QVERIFY(rig.awaitText("ready to play"));
        rig.click("Close");
        drop(rig, file);
        rig.click("Close");
        QCOMPARE(rig.cells("Your bots", 0), {"easy 2"});
        QCOMPARE(roster::bots(rig.store()).value(0).program, (BotProgram{file, 6s}));
    }

    static void aChosenSourceBringsItsProtocolAndTime() {
        SKIP_WITHOUT_TOOLS_FOR(Source::Language::Java);
        Workshop rig;
        const QString file = rig.folder.filePath("Viper.java");
        writeFile(file, "class Bot { public Integer nextMove(String input) { return 0; } }");
        rig.click("Add a program");
        rig.click("Browse…");
        rig.chooseFile(file);
        QCOMPARE(rig.get<QComboBox>("Protocol").currentText(), "King of Bots");
        QCOMPARE(rig.get<QSpinBox>("Time a turn").value(), 2000);
        rig.fill<QSpinBox>("Time a turn", "500");
        rig.choose("Protocol", "Botzone");
        rig.choose("Protocol", "King of Bots");
        rig.click("Add");
        QVERIFY(rig.awaitText("ready to play, with the King of Bots protocol"));
        const OutsideBot bot = roster::bots(rig.store()).value(0);
        QCOMPARE(bot.name(), "Viper");
        QCOMPARE(
            bot.program,
            (BotProgram{.command = file, .moveLimit = 500ms, .protocol = Protocol::KingOfBots}));
    }

    static void aGameWaitsForABotThatDoesNotBuild() {
        SKIP_WITHOUT_TOOLS_FOR(Source::Language::Python);
        const QTemporaryDir folder;
        const QString file = folder.filePath("bot.py");
        writeFile(file, "print(");
        Workshop rig("Viper", file);
        rig.play(Setup{.category = {"duel", "turns", Difficulty::Medium, "arena"},
                       .participants = {{}, roster::participants(rig.store()).first()}});
        rig.press(Qt::Key_W);
        QVERIFY(rig.awaitText("cannot play yet"));
        VERIFY_CONTAINS(rig.get<QPlainTextEdit>("Why it cannot play").toPlainText(), "SyntaxError");
        QCOMPARE(rig.steps(), 0);

        writeFile(file, R"(print('{"response":{"direction":-1}}'))");
        rig.click("Try again");
        QVERIFY(rig.awaitText("ready to play"));
        rig.click("Play");
        if (rig.phase() == Phase::Paused) {
            rig.press(Qt::Key_P);
        }
        QVERIFY(QTest::qWaitFor(
            [&] {
                rig.wait(100ms);
                rig.press(Qt::Key_W);
                return rig.steps() == 1;
            },
            patienceMs));
        QCOMPARE(rig.controller().session().game<Game>().snake(Side::Red).fault, Fault::HitWall);
    }

    static void aProgramIsAddedEditedAndRemoved() {
        Workshop rig;
        rig.click("Add a program");
        WindowRig::type("小蛇");
        rig.fill("File or command", scriptedCommand({"linger"}));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.cells("Your bots", 0), {"小蛇"});

        rig.press(Qt::Key_Return);
        rig.fill("Name", "Viper");
        rig.fill<QSpinBox>("Time a turn", "250");
        rig.fill<QSpinBox>("Memory", "512");
        rig.press(Qt::Key_Tab);
        rig.press(Qt::Key_Tab);
        rig.press(Qt::Key_Tab);
        rig.press(Qt::Key_Tab);
        rig.press(Qt::Key_Space);
        rig.click("Save");
        QCOMPARE(rig.cells("Your bots", 0), {"Viper"});
        QCOMPARE(roster::bots(rig.store()).value(0).program,
                 (BotProgram{scriptedCommand({"linger"}), 250ms, true, 512}));

        rig.press(Qt::Key_Delete);
        rig.press(Qt::Key_Escape);
        QCOMPARE(roster::bots(rig.store()).size(), 1);
        rig.click("Remove");
        rig.click("Remove");
        QVERIFY(roster::bots(rig.store()).isEmpty());
        VERIFY_CONTAINS(rig.texts(), "Your bots will appear here");
    }

    static void aFaultyEntryIsRefusedWithTheReason() {
        const QString command = scriptedCommand({"hang"});
        Workshop rig("Viper", command);
        rig.click("Add a program");
        for (const auto& [name, entered, reason] : QList<std::array<QString, 3>>{
                 {" ", command, "needs a name"},
                 {"viper", command, "already a bot"},
                 {"Hard", command, "built-in"},
                 {"botzone:x", command, "cannot begin"},
                 {"Adder", " ", "command is empty"},
                 {"Adder", rig.folder.filePath("missing"), "not found"}}) {
            rig.fill("Name", name);
            rig.fill("File or command", entered);
            rig.press(Qt::Key_Return);
            QVERIFY(rig.hasDialog());
            VERIFY_CONTAINS(rig.texts(), reason);
        }
        QCOMPARE(roster::bots(rig.store()).size(), 1);
    }

    static void aFolderThatCannotBeMadeRegistersNothing() {
        Workshop rig;
        writeFile(rig.folder.filePath("file"), "in the way");
        rig.click("New bot");
        rig.fill("Folder", rig.folder.filePath("file/bots"));
        rig.click("Create");
        VERIFY_CONTAINS(rig.texts(), "cannot be made");
        QVERIFY(roster::bots(rig.store()).isEmpty());
    }

    static void aTestShowsWhyABotFailedAsPlainText() {
        Workshop rig("<b>A&B</b>", scriptedCommand({"say", "<h1>hello"}));
        const QString tip =
            rig.get<QTableView>().model()->index(0, 0).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tip).toPlainText(), "<b>A&B</b>");
        rig.click("Test");
        QVERIFY(rig.awaitText("Easy bot won on turn 1. <b>A&B</b> gave no valid move."));
        VERIFY_CONTAINS(rig.details(), "not a JSON object");
        VERIFY_CONTAINS(rig.details(), "<h1>hello");
    }

    static void stoppingATestOrClosingTheWindowEndsTheBot() {
        const QTemporaryDir folder;
        const QString list = folder.filePath("pids");
        Workshop rig("Sloth", scriptedCommand({"breed-and-hang", list}));
        rig.click("Test");
        QTRY_COMPARE_WITH_TIMEOUT(survivors(list), 3, patienceMs);
        rig.click("Stop");
        QTRY_COMPARE_WITH_TIMEOUT(survivors(list), 0, patienceMs);
        VERIFY_CONTAINS(rig.texts(), "stopped");

        QFile::remove(list);
        rig.click("Play");
        QTRY_COMPARE_WITH_TIMEOUT(survivors(list), 3, patienceMs);
        rig.reopen();
        QCOMPARE(survivors(list), 0);
    }

    static void aTournamentFillsItsTableAndTheStore() {
        Workshop rig("Dud", scriptedCommand({"fail"}));
        rig.click("Tournament");
        for (const char* level : {"Medium bot", "Hard bot", "Expert bot", "Easy bot"}) {
            rig.click(level);
        }
        VERIFY_CONTAINS(rig.texts(), "at least two");
        QVERIFY(!rig.button("Start").isEnabled());
        rig.click("Easy bot");
        rig.click("Start");
        QVERIFY(rig.awaitText("4 of 4 played"));
        QVERIFY(rig.awaitButton("Start"));
        QCOMPARE(rig.cells("Standings", StandingsModel::NameColumn),
                 (QStringList{"1  Easy bot", "2  Dud"}));
        QCOMPARE(rig.cells("Standings", StandingsModel::TallyColumn).first(), "4–0–0");
        QCOMPARE(rig.cells("Standings", StandingsModel::FirstRivalColumn + 1).first(), "4");
        VERIFY_CONTAINS(rig.cells("Standings", StandingsModel::EloColumn).first(), " ± ");
        VERIFY_CONTAINS(rig.texts(), "Dud's program crashed.");
        QCOMPARE(duelsIn(rig.store()).ids().size(), 4);
        rig.click("Bots");
        QCOMPARE(rig.cells("Your bots", 4), {"0–0–0"});
        QCOMPARE(rig.runningTimers(), 0);
    }

    static void aTournamentIsCancelledByKeyboard() {
        const QTemporaryDir folder;
        const QString list = folder.filePath("pids");
        Workshop rig("Sloth", scriptedCommand({"breed-and-hang", list}));
        rig.click("Tournament");
        for (const char* level : {"Medium bot", "Hard bot", "Expert bot"}) {
            rig.click(level);
        }
        rig.fill<QSpinBox>("Games for each pair", "1");
        for (int stop = 0; stop < 20 && !rig.button("Start").hasFocus(); ++stop) {
            rig.press(Qt::Key_Tab);
        }
        rig.press(Qt::Key_Space);
        QVERIFY(rig.awaitText("Tournament 1: 0 of 1 played"));
        QTRY_COMPARE_WITH_TIMEOUT(survivors(list), 3, patienceMs);
        QVERIFY(rig.button("Stop").hasFocus());
        rig.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(survivors(list), 0, patienceMs);
        QVERIFY(rig.awaitButton("Resume"));
        QCOMPARE(duelsIn(rig.store()).ids().size(), 0);
    }

    static void aTournamentWithAMissingProgramDoesNotStart() {
        Workshop rig("Gone", "/no/such/program");
        rig.click("Tournament");
        rig.click("Start");
        QVERIFY(rig.awaitText("was not found"));
        QCOMPARE(duelsIn(rig.store()).ids().size(), 0);
    }

    static void everyTabFollowsTheLanguage() {
        Workshop rig("DUD", scriptedCommand({"fail"}));
        rig.click("Test");
        QVERIFY(rig.awaitText("DUD's program crashed."));
        Shouting shouting;
        QCoreApplication::installTranslator(&shouting);
        rig.settle();
        VERIFY_CONTAINS(rig.details(), "ERROR OUTPUT");
        for (const char* tab : {"TEST MATCH", "COMPARE", "TOURNAMENT", "BOTS"}) {
            rig.click(tab);
            for (const auto* widget : rig.get<BotsPage>().findChildren<QWidget*>()) {
                const QString text = widget->isVisible() ? widget->property("text").toString() : "";
                QCOMPARE(text, text.toUpper());
            }
        }
    }

    static void everyTabFitsASmallWindow() {
        Workshop rig(QString(Participant::longestName, 'W'), scriptedCommand({"fail"}));
        rig.window().resize(800, 600);
        for (const char* tab : {"Test match", "Compare", "Tournament", "Bots"}) {
            rig.click(tab);
            const BotsPage& page = rig.get<BotsPage>();
            QCOMPARE(rig.window().size(), QSize(800, 600));
            const QSize needed = page.layout()->totalMinimumSize();
            QVERIFY(needed.width() <= page.width() && needed.height() <= page.height());
        }
    }
};

QTEST_MAIN(BotsPageTest)
#include "bots_page_test.moc"
