#include "tests/support/stores.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace quartet;
using namespace quartet::testing;

class ReplayFormatTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsAllSixtyFourBits() {
        const Replay replay = playRandomly("snake", 0xFFFF'FFFF'FFFF'FFFFU, 50);
        QVERIFY(readReplay(writeReplay(replay)) == replay);
    }

    static void readsWhatAnEditorSaves() {
        const Replay replay = playRandomly("sokoban", 1, 50);
        const QString text = QString::fromUtf8(writeReplay(replay)).replace("\n", "\r\n") + "\r\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            QVERIFY(readReplay(encode(text)) == replay);
        }
    }

    static void onlyCommasOutsideTextCountAsValues() {
        Replay replay = playRandomly("snake", 1, 20);
        replay.setup.category.title = "\\\"" + std::string(20'000, ',') + '\\';
        QByteArray json = writeReplay(replay);
        QVERIFY(readReplay(json) == replay);
        json.replace(R"("version")",
                     R"("x": [)" + QByteArray("0,").repeated(10'000) + R"(0], "version")");
        VERIFY_CONTAINS(rejection([&] { readReplay(json); }), "limit of 10000 JSON values");
    }

    static void aPersonCanReadEachSeat() {
        Session session(rulesOf("duel"), playRandomly("duel", 1, 0).setup);
        session.seat(0, std::make_shared<RecordedPlayer>(Track::fromText("u")));
        session.seat(1, std::make_shared<RecordedPlayer>(Track::fromText("[too-slow]")));
        session.run();
        const QJsonValue seats = QJsonDocument::fromJson(writeReplay(session.replay()))["seats"];
        QCOMPARE(seats[0]["actions"], "u");
        QCOMPARE(seats[1]["actions"], "[too-slow]");
        QCOMPARE(seats[1]["result"], "lost");
        QCOMPARE(seats[1]["player"]["kind"], "guest");
    }

    static void saysThatAnEmptyFileIsEmpty() {
        VERIFY_CONTAINS(rejection([] { readReplay("\r\n"); }), "it is empty");
    }

    static void namesTheFault_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(cause) << from << to << cause;
        };
        row("{", "", "not a Quartet replay");
        row("quartet-replay", "other", "its 'format'");
        row(R"("version": 2)", R"("version": 3)", "newer version");
        row("medium", "tricky", "'difficulty'");
        row(R"("seed": ")", R"("seed": "-)", "'seed'");
        row(R"("score")", R"("points")", "'score'");
        row(R"("actions": ")", R"("actions": "[up )", "cannot be read from '[up");
        row(R"("seats")", R"("chairs")", "'seats'");
        row(R"("on")", "true", "'feast'");
    }

    static void namesTheFault() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, cause);
        const QByteArray broken =
            QString(writeReplay(playRandomly("snake", 1, 20))).replace(from, to).toUtf8();
        VERIFY_CONTAINS(rejection([&] { readReplay(broken); }), cause);
    }
};

QTEST_APPLESS_MAIN(ReplayFormatTest)
#include "replay_format_test.moc"
