#include "common/core/portable_math.h"
#include "common/core/random.h"
#include "common/core/step_clock.h"

#include <QTest>

using namespace std::chrono_literals;

using namespace quartet;

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    static void generatorGivesThePublishedSplitMixSequence() {
        Random random(0);
        QCOMPARE(random.next(), 0xE220A8397B1DCDAFU);
        QCOMPARE(random.next(), 0x6E789E6AA1B965F4U);
        QCOMPARE(random.next(), 0x06C45D188009454FU);
    }

    static void rangesAreCoveredEvenly() {
        Random random(1);
        std::array<int, 7> counts{};
        for (int draw = 0; draw < 70'000; ++draw) {
            ++counts.at(static_cast<std::size_t>(random.below(7)));
            const double real = random.between(-2, 3);
            QVERIFY(real >= -2 && real < 3);
        }
        for (const int count : counts) {
            QVERIFY(std::abs(count - 10'000) < 400);
        }
    }

    static void seriesAgreeWithTheLibrary() {
        for (int step = -5000; step < 5000; ++step) {
            QVERIFY(std::abs(portable::sine(step * 0.731) - std::sin(step * 0.731)) < 1e-9);
        }
        QVERIFY(std::abs(portable::approach(20, 325) - (1 - std::exp(-20.0 / 325))) < 1e-12);
        QVERIFY(std::abs(portable::approach(1, 1) - (1 - std::exp(-1.0))) < 1e-12);
    }

    static void stepClockCarriesTheRemainder() {
        StepClock clock;
        clock.advance(15ms);
        QVERIFY(!clock.isDue(20ms));
        clock.advance(10ms);
        QVERIFY(clock.isDue(20ms));
        clock.take(20ms);
        QVERIFY(clock.sinceStep() == 5ms);
    }

    static void stepClockDropsAStall() {
        StepClock clock;
        clock.advance(10s);
        QVERIFY(clock.sinceStep() == 100ms);
    }
};

QTEST_APPLESS_MAIN(NumbersTest)
#include "numbers_test.moc"
