#include "common/core/input_log.h"
#include "common/core/random.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::testing;

class InputLogTest : public QObject {
    Q_OBJECT

private slots:
    static void textHoldsChangesAndRunLengths() {
        InputLog log;
        log.append({{400, 300}}, 3);
        log.append({{402, 300}});
        log.append({{402, 295}}, 40);
        QCOMPARE(log.toText(), "400,300*3 2 0,-5*40 ");
        QCOMPARE(log.steps(), 44);
    }

    static void textAppendedPieceByPieceReadsBackWhole() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            Random random(seed);
            InputLog log;
            Input input;
            std::string text;
            for (int piece = 0; piece < 20; ++piece) {
                const int written = log.steps();
                const std::uint64_t digest = log.digest(written);
                for (int step = random.below(8); step > 0; --step) {
                    if (random.chance(0.4)) {
                        input.channels.at(static_cast<std::size_t>(random.below(4))) =
                            static_cast<std::int16_t>(random.below(65536) - 32768);
                    }
                    log.append(input);
                }
                text += log.toText(written);
                QCOMPARE(log.digest(written), digest);
            }
            QVERIFY(InputLog::fromText(text) == log);
        }
    }

    static void digestTellsLogsApart() {
        const InputLog log = InputLog::fromText("1*3 1*2");
        QVERIFY(log.digest(5) != InputLog::fromText("1*2 1*3").digest(5));
        QVERIFY(log.digest(5) != InputLog::fromText("1*3 1").digest(5));
    }

    static void malformedWordsAreNamed() {
        for (const char* word :
             {"x", "1*0", "1*-2", "1*", "*3", "1,,2", "1,2,3,4,5", "40000", "1.5"}) {
            QCOMPARE(rejection([&] { InputLog::fromText(std::string("0*2 ") + word); }),
                     QString("'%1' is not a valid input").arg(word));
        }
    }

    static void anAbsurdLengthIsRefused() {
        VERIFY_CONTAINS(rejection([] { InputLog::fromText("1*9000000 1*9000000"); }),
                        "limit of 10000000 steps");
    }
};

QTEST_APPLESS_MAIN(InputLogTest)
#include "input_log_test.moc"
