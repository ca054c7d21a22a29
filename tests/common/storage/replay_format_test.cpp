#include "common/storage/replay_format.h"
#include "tests/support/random_play.h"

#include <QStringEncoder>

using namespace quartet;
using namespace quartet::testing;

class ReplayFormatTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsAllSixtyFourBits() {
        const Replay record = playRandomly("snake", 0xFFFF'FFFF'FFFF'FFFFU, 50);
        QVERIFY(readReplay(writeReplay(record)) == record);
    }

    static void readsWhatAnEditorSaves() {
        const Replay record = playRandomly("sokoban", 1, 50);
        const QString text = QString::fromUtf8(writeReplay(record)).replace("\n", "\r\n") + "\r\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            QVERIFY(readReplay(encode(text)) == record);
        }
    }

    static void onlyCommasOutsideTextCountAsValues() {
        Replay record = playRandomly("snake", 1, 20);
        record.setup.category.title = "\\\"" + std::string(20'000, ',') + '\\';
        QByteArray json = writeReplay(record);
        QVERIFY(readReplay(json) == record);
        json.replace(R"("version")",
                     R"("x": [)" + QByteArray("0,").repeated(10'000) + R"(0], "version")");
        VERIFY_CONTAINS(rejection([&] { readReplay(json); }), "limit of 10000 JSON values");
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
        row(R"("version": 1)", R"("version": 2)", "newer version");
        row("medium", "tricky", "'difficulty'");
        row(R"("seed": ")", R"("seed": "-)", "'seed'");
        row(R"("score")", R"("points")", "'score'");
        row(R"("inputs": ")", R"("inputs": "up )", "'up' is not a valid input");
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
