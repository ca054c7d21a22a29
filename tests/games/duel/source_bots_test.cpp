#include "games/duel/arena/java_outline.h"
#include "games/duel/arena/king_of_bots.h"
#include "games/duel/arena/limits.h"
#include "games/duel/arena/prepare.h"
#include "tests/games/duel/bot_answers.h"
#include "tests/games/duel/scripted_bot.h"
#include "tests/games/duel/written_bots.h"
#include "tests/support/stores.h"

#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <future>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;
using namespace std::chrono_literals;

namespace {

/// A folder of sources, and a data folder.
struct Desk {
    QString write(const QString& name, const QByteArray& text) const {
        QString path = sources.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, text);
        return path;
    }

    Entrant bot(const QString& name, const QByteArray& text,
                std::optional<Protocol> protocol = std::nullopt) const {
        BotProgram program = usualProgram(roster::joinCommand({write(name, text)}), protocol);
        program.moveLimit = ampleTime;
        return outsideEntrant(roster::newBot(name, program), {data.path()});
    }

    QStringList files() const {
        return QDir(sources.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }
    qsizetype builds() const {
        return QDir(data.filePath("builds")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
    }

    QTemporaryDir sources{QDir::temp().filePath("我的 bots-XXXXXX")};
    QTemporaryDir data;
};

QString problemOf(Entrant& bot) {
    return prepare(bot).value_or(QString());
}

auto withPath(const QString& folder) {
    const QByteArray former = qgetenv("PATH");
    qputenv("PATH", QFile::encodeName(folder));
    return qScopeGuard([former] { qputenv("PATH", former); });
}

/// 乗 in GBK. Its second byte is a backslash, which would swallow the line after a comment.
constexpr const char* gbkTrap = "\x81\x5c";

} // namespace

class SourceBotsTest : public QObject {
    Q_OBJECT

private slots:
    static void aCppBotIsBuiltAsOnBotzone() {
        const Desk desk;
        desk.write("data/way.txt", "1");
        desk.write("jsoncpp/json.h", "#error the site has its own");
        Entrant bot =
            desk.bot("bot.cpp", QByteArray("// ") + gbkTrap +
                                    QByteArray(written::cppWithJsoncpp).replace("\n", "\r\n"));
        QCOMPARE(problemOf(bot), "");
        const Answer third = answersOf(bot, 3).last();
        QCOMPARE(third.move, Move(Direction::Right));
        VERIFY_CONTAINS(third.request,
                        R"("responses":[{"direction":1,"turn":1},{"direction":1,"turn":2}])");
        QCOMPARE(desk.files(), (QStringList{"bot.cpp", "data", "jsoncpp"}));
    }

    static void aChangeIsBuiltAndAFailureNeverPlaysTheOldBuild() {
        const Desk desk;
        desk.write("shared/way.h", "#define WAY 1");
        desk.write("mine/all.h", R"(#include "../shared/way.h")");
        Entrant first =
            desk.bot("mine/bot.cpp", QByteArray("\xef\xbb\xbf") + written::cppWithHeader);
        Entrant second = first;
        auto rival = std::async(std::launch::async, [&] { return problemOf(second); });
        QCOMPARE(problemOf(first), "");
        QCOMPARE(rival.get(), "");
        QCOMPARE(problemOf(second), "");
        QCOMPARE(desk.builds(), 1);

        desk.write("shared/way.h", "#define WAY 2");
        QCOMPARE(problemOf(second), "");
        QCOMPARE(firstAnswer(second).move, Move(Direction::Up));
        QCOMPARE(firstAnswer(first).move, Move(Direction::Right));

        const QString header =
            desk.write("shared/way.h", QByteArray("#error again\n").repeated(400));
        const QString problem = problemOf(second);
        VERIFY_CONTAINS(problem, header + ":1:");
        VERIFY_CONTAINS(problem, header + ":400:");
        QCOMPARE(firstAnswer(second).move, Move(Fault::DidNotStart));
        QCOMPARE(desk.builds(), 2);
    }

    static void whatIsMissingIsNamedWithItsPackage() {
        const Desk desk;
        const QByteArray compiler = QFile::encodeName(QStandardPaths::findExecutable("g++"));
        const auto guard = withPath(desk.sources.path());
        for (const auto& [file, package] :
             {std::pair{"a.cpp", "package g++."}, std::pair{"a.py", "package python3."},
              std::pair{"a.java", "package default-jdk-headless."}}) {
            Entrant bot = desk.bot(file, "");
            VERIFY_CONTAINS(problemOf(bot), package);
        }
        // A compiler that has no library at all.
        QFile::setPermissions(
            desk.write("g++", "#!/bin/sh\nexec " + compiler + " -E -nostdinc -Iinclude source" +
                                  QFile::encodeName(desk.sources.path()).replace(" ", "\\ ") +
                                  "/a.cpp"),
            QFile::ReadOwner | QFile::ExeOwner);
        for (const auto& [header, package] :
             {std::pair{"jsoncpp/json.h", "libjsoncpp-dev"},
              std::pair{"nlohmann/json.hpp", "nlohmann-json3-dev"}}) {
            Entrant bot = desk.bot("a.cpp", QByteArray("#include \"") + header + '"');
            const QString problem = problemOf(bot);
            VERIFY_CONTAINS(problem, package);
            QCOMPARE(problem.count("On Debian"), 1);
        }
    }

    static void aPythonBotRunsAsIfFromItsOwnFile() {
        const Desk desk;
        desk.write("ways.py", "RIGHT = 1");
        Entrant bot = desk.bot("bot.py", QByteArray("# coding: gbk\r\nWORD = '") + gbkTrap + "'" +
                                             written::pythonWithModule);
        QCOMPARE(problemOf(bot), "");
        const Answer answer = firstAnswer(bot);
        QCOMPARE(answer.move, Move(Direction::Right));
        QCOMPARE(answer.debug, "乗");
        QCOMPARE(desk.files(), (QStringList{"bot.py", "data", "ways.py"}));

        desk.write("bot.py", "\nif True print(1)");
        VERIFY_CONTAINS(problemOf(bot), "bot.py\", line 2");
        desk.write("bot.py", "import no_such_module");
        VERIFY_CONTAINS(problemOf(bot), "No module named 'no_such_module'");
    }

    static void aPythonBotsTracebackHasOnlyItsOwnFrames() {
        const Desk desk;
        const Answer answer = firstAnswer(desk.bot("bot.py", "\n{}['way']"));
        VERIFY_CONTAINS(answer.complaint, "status 1");
        VERIFY_CONTAINS(answer.errorOutput, "bot.py\", line 2");
        QCOMPARE(answer.errorOutput.count("File \""), 1);
    }

    static void aBotThatKeepsRunningIsStartedOnlyOnce() {
        const Desk desk;
        const QByteArray reply = written::pythonAskingToStay;
        const Entrant staying = desk.bot("a.py", "import sys\nfor line in sys.stdin:" + reply);
        QCOMPARE(answersOf(staying, 2).last().request, R"({"direction":3})");
        const Entrant waiting = desk.bot("b.py", "import sys\nif sys.stdin.read():" + reply);
        QCOMPARE(firstAnswer(waiting).move, Move(Direction::Right));
    }

    static void aJavaBotHasItsLibraryAndFitsBotzonesMemory() {
        const Desk desk;
        const QByteArray source = written::javaMain;
        Entrant bot = withLimits(desk.bot("snake-v2.java", source), Limits::Botzone);
        bot.program.moveLimit = ampleTime;
        QCOMPARE(problemOf(bot), "");
        const Answer answer = firstAnswer(bot);
        QCOMPARE(answer.complaint + answer.errorOutput, "");
        QCOMPARE(answer.debug, "256");

        const QString file = desk.write("snake-v2.java", source + "\n}");
        VERIFY_CONTAINS(problemOf(bot), file + ":12: error");
    }

    static void aKingOfBotsBotPlaysInEachForm_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("BotInterface") << QByteArray(written::kobInterfaceStart);
        QTest::newRow("Supplier") << QByteArray(written::kobSupplierStart);
        QTest::newRow("main") << QByteArray(written::kobMainStart);
    }

    static void aKingOfBotsBotPlaysInEachForm() {
        QFETCH(const QByteArray, start);
        const Desk desk;
        Entrant bot = desk.bot("mine.java", start + written::kobEnd);
        QCOMPARE(bot.program.protocol, Protocol::KingOfBots);
        QCOMPARE(problemOf(bot), "");
        const Answer second = answersOf(bot, 2).last();
        QCOMPARE(second.move, Move(Direction::Right));
        QCOMPARE(second.reply, "1");
        QVERIFY(second.request.endsWith("#11#1#(1)#1#12#(3)"));
        QCOMPARE(desk.files(), {"mine.java"});
    }

    static void eachKingOfBotsSeatHasItsOwnInputFile() {
        const Desk desk;
        desk.write("data/way", "1");
        const Entrant bot = desk.bot("bot.py", written::kobInPython, Protocol::KingOfBots);
        const Answer one = firstAnswer(bot);
        QCOMPARE(one.move, Move(Direction::Right));
        QVERIFY(one.errorOutput != firstAnswer(bot).errorOutput);
        QVERIFY(!QFileInfo::exists(one.errorOutput));
        QCOMPARE(contentsOf(desk.sources.filePath("data/way")), "1");
    }

    static void theKingOfBotsRequestCountsFromTheTopWithTheBorder() {
        Map map;
        map.walls.insert({2, 0});
        Game game(map, RuleSet::Arena);
        const QByteArray cells = QByteArray(14, '1') + "10010000000001" +
                                 QByteArray("10000000000001").repeated(10) + QByteArray(14, '1');
        QCOMPARE(kingOfBots::request(game, Side::Blue), cells + "#11#1#()#1#12#()");
        game.step({Direction::Up, Direction::Down});
        game.step({Direction::Right, Direction::Left});
        QCOMPARE(kingOfBots::request(game, Side::Red), cells + "#1#12#(23)#11#1#(01)");
    }

    static void aKingOfBotsReplyIsOneNumber() {
        for (const auto& [reply, move] :
             {std::pair{"0", Move(Direction::Up)}, std::pair{"-1", Move(Fault::HitWall)},
              std::pair{"4", Move(Fault::HitWall)}, std::pair{"null", Move(Fault::BadReply)}}) {
            Entrant bot = scriptedBot({"say", reply});
            bot.program.protocol = Protocol::KingOfBots;
            const Answer answer = firstAnswer(bot);
            QCOMPARE(answer.move, move);
            QCOMPARE(answer.complaint.isEmpty(), std::holds_alternative<Direction>(move));
        }
    }

    static void aJavaOutlineIgnoresCommentsStringsAndInnerClasses() {
        const JavaOutline outline = outlineOf(written::javaWithDecoys);
        QCOMPARE(outline.package, "a.b");
        QCOMPARE(outline.types, (QStringList{"Cell", "Mine"}));
        QCOMPARE(outline.publicType, "Mine");
        QCOMPARE(outline.botInterfacePackages, (QStringList{"c.d", "a.b"}));
        QCOMPARE(
            outlineOf(R"(class Main { String a = "input.txt", b = "requests"; })").likelyProtocol,
            Protocol::Botzone);
    }

    static void timeFollowsTheLanguageAndTheSite() {
        for (const auto& [command, own, onBotzone] :
             {std::tuple{"a.cpp", 1s, 1s}, std::tuple{"a.java", 3s, 3s}, std::tuple{"a.py", 6s, 6s},
              std::tuple{"/usr/bin/python3.11 -m a", 1s, 6s}, std::tuple{"node a", 1s, 2s},
              std::tuple{"mono a.exe", 1s, 6s}, std::tuple{"/java/bot", 1s, 1s}}) {
            const Entrant bot = outsideEntrant(roster::newBot("a", usualProgram(command)), {});
            QCOMPARE(bot.program.moveLimit, own);
            QCOMPARE(withLimits(bot, Limits::Botzone).program.moveLimit, onBotzone);
        }
        QCOMPARE(usualProgram("a.py", Protocol::KingOfBots).moveLimit, 2s);
    }

    static void underBotzonesLimitsABotStandsStillAndMustAskEachTurn() {
        const Desk desk;
        Entrant entrant =
            withLimits(desk.bot("bot.py", written::pythonAskingOnce), Limits::Botzone);
        entrant.program.moveLimit = 30s;
        const auto bot = makeBotPlayer(entrant, Side::Blue, 1);
        Game game = openField();
        const auto next = [&] {
            bot->act(game);
            game.step({bot->lastAnswer().move, Direction::Left});
            return bot->lastAnswer();
        };
        const Answer first = next();
        VERIFY_CONTAINS(first.request, R"("time_limit":60)");
        QCOMPARE(first.debug, "");
        QTRY_VERIFY_WITH_TIMEOUT(
            contentsOf("/proc/" + first.errorOutput + "/stat").contains(") T "), ampleTime.count());
        const Answer second = next();
        QCOMPARE(second.request, R"({"direction":3})");
        QCOMPARE(second.debug, "note");
        const Answer third = next();
        VERIFY_CONTAINS(third.request, R"({"data":1,"memory_limit":256,"requests":)");
        VERIFY_CONTAINS(third.request, R"("time_limit":30)");
    }

    static void aScriptThatNamesItsInterpreterStillRunsByItself() {
        const Desk desk;
        Entrant bot = desk.bot("bot.py", "#!/bin/sh\necho '{\"response\":{\"direction\":1}}'");
        QFile::setPermissions(desk.sources.filePath("bot.py"), QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(problemOf(bot), "");
        QCOMPARE(firstAnswer(bot).move, Move(Direction::Right));
    }

    static void aScriptsFailureIsExplained() {
        for (const auto& [text, complaint] : QList<std::pair<QByteArray, QString>>{
                 {"#!/bin/sh\r\n", "Unix line ends"},
                 {"#!/usr/bin/env sh\r\n", "Unix line ends"},
                 {"\xef\xbb\xbf#!/bin/sh\n", "byte order mark"},
                 {"#! /no/such/python -u\n", "“/no/such/python”, which was not found"},
                 {"#!/bin/sh\nexit 127", "could not be started"},
                 {"#!/bin/sh\nulimit -c 0; kill -SEGV $$", "signal 11 (SIGSEGV)"}}) {
            const Desk desk;
            const Entrant bot = desk.bot("bot", text);
            QFile::setPermissions(desk.sources.filePath("bot"), QFile::ReadOwner | QFile::ExeOwner);
            VERIFY_CONTAINS(firstAnswer(bot).complaint, complaint);
        }
    }
};

QTEST_GUILESS_MAIN(SourceBotsTest)
#include "source_bots_test.moc"
