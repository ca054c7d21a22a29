#include "games/duel/arena/launch.h"
#include "tests/games/duel/bot_answers.h"
#include "tests/games/duel/scripted_bot.h"
#include "tests/support/random_play.h"

#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

/// The present folder, for as long as it exists. It holds `Kit 2/bot` and, beside that, `Kit`.
class Desk {
public:
    Desk() {
        QDir::setCurrent(folder_.path());
        QDir().mkpath("Kit 2/venv");
        writeScript("Kit", "exit 9");
        writeScript("Kit 2/bot", "exec " + scriptedCommand({"where"}));
        QFile::link("/bin/sh", "Kit 2/venv/sh");
    }
    ~Desk() { QDir::setCurrent(former_); }
    Q_DISABLE_COPY_MOVE(Desk)

    QString path(const QString& name) const {
        return QFileInfo(folder_.filePath(name)).canonicalFilePath();
    }

private:
    static void writeScript(const QString& name, const QString& line) {
        writeFile(name, "#!/bin/sh\n" + line.toUtf8() + '\n');
        QFile::setPermissions(name, QFile::ReadOwner | QFile::ExeOwner);
    }

    QTemporaryDir folder_;
    QString former_ = QDir::currentPath();
};

/// Where the bot says that it runs, when Quartet is somewhere else.
QString folderSeenBy(BotProgram program) {
    const QString here = QDir::currentPath();
    QDir::setCurrent("/");
    program.moveLimit = ampleTime;
    const Answer answer = firstAnswer({{Participant::Kind::OutsideBot}, program});
    QDir::setCurrent(here);
    return answer.complaint + answer.errorOutput;
}

} // namespace

class BotLaunchTest : public QObject {
    Q_OBJECT

private slots:
    static void aBotRunsInItsOwnFolder() {
        const Desk desk;
        for (const char* command : {"Kit 2/bot", R"("./Kit 2/bot" Kit)", R"(sh "Kit 2/bot")",
                                    R"(/bin/sh "Kit 2/bot" .)", R"("Kit 2/venv/sh" "Kit 2/bot")"}) {
            QCOMPARE(folderSeenBy(roster::anchored({command})), desk.path("Kit 2"));
        }
    }

    static void soDoesOneThatTheReleaseStored() {
        const Desk desk;
        const QString bot = desk.path("Kit 2/bot");
        QCOMPARE(folderSeenBy({bot}), desk.path("Kit 2"));
        QCOMPARE(folderSeenBy({roster::joinCommand({"sh", bot})}), desk.path("Kit 2"));
        QCOMPARE(folderNamedBy(roster::joinCommand({"java", "-cp", desk.path("Kit 2"), "Main"})),
                 desk.path("Kit 2"));
    }

    static void aCommandThatNamesNoFileRunsWhereItWasGiven() {
        const Desk desk;
        for (const char* command :
             {R"(python3 -m bot "Kit 2/bot")", R"(java -cp a.jar:. Main "Kit 2/bot")"}) {
            QCOMPARE(launchOf(roster::anchored({command})).folder, desk.path("."));
        }
        BotProgram program = roster::anchored({R"(sh -c "exec Kit*2/bot")"});
        QCOMPARE(folderSeenBy(program), desk.path("."));
        program.folder += "/moved";
        VERIFY_CONTAINS(folderSeenBy(program), "moved” was not found");
    }

    static void pathsInArgumentsKeepTheirMeaning() {
        const Desk desk;
        QCOMPARE(wordsOf(roster::anchored({R"(sh Kit --net=Kit "Kit 2" --depth=3)"}).command),
                 QStringList(
                     {"sh", desk.path("Kit"), "--net=" + desk.path("Kit"), "Kit 2", "--depth=3"}));
        QCOMPARE(wordsOf(roster::anchored({"Kit"}).command), QStringList{desk.path("Kit")});
    }
};

QTEST_GUILESS_MAIN(BotLaunchTest)
#include "bot_launch_test.moc"
