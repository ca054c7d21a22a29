#include "tests/games/duel/simulated_comparisons.h"
#include "tests/support/rounds.h"

#include <QTest>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    static void eitherErrorIsMadeOneTimeInTwenty_data() {
        QTest::addColumn<double>("lopsidedMaps");
        QTest::addColumn<double>("draws");
        QTest::newRow("independent games") << 0.0 << 0.0;
        QTest::newRow("maps that favour a corner") << 0.6 << 0.1;
        QTest::newRow("mostly draws") << 0.0 << 0.8;
    }

    static void eitherErrorIsMadeOneTimeInTwenty() {
        QFETCH(const double, lopsidedMaps);
        QFETCH(const double, draws);
        const Hypotheses hypotheses{0, 50};
        const auto shareOfBetter = [&](double elo) {
            return simulateComparisons({elo, lopsidedMaps, draws}, hypotheses, rounds(1000, 20))
                .better;
        };
        const double falseAlarms = shareOfBetter(hypotheses.elo0);
        const double misses = 1 - shareOfBetter(hypotheses.elo1);
        for (const double rate : {falseAlarms, misses}) {
            QVERIFY2(isBriefRun() ? rate < 0.5 : rate > 0.02 && rate < 0.07,
                     QByteArray::number(rate));
        }
    }

    static void pairsThatAllEndAlikeGiveAVerdictButNotAtOnce_data() {
        QTest::addColumn<int>("halfPoints");
        QTest::addColumn<Verdict>("verdict");
        QTest::addColumn<int>("pairs");
        // A lead of 20 Elo is a score of 0.52875. The ratio of one pair is then 0.52875 / 0.5 if
        // it is won, and 0.47125 / 0.5 if it is shared or lost.
        QTest::newRow("always wins") << 4 << Verdict::Better << 53;
        QTest::newRow("its own twin") << 2 << Verdict::NotBetter << 50;
        QTest::newRow("always loses") << 0 << Verdict::NotBetter << 50;
    }

    static void pairsThatAllEndAlikeGiveAVerdictButNotAtOnce() {
        QFETCH(const int, halfPoints);
        Sprt test;
        while (test.verdict() == Verdict::Undecided && test.pairs() < 1000) {
            test.addPair(halfPoints);
        }
        QTEST(test.verdict(), "verdict");
        QTEST(static_cast<int>(test.pairs()), "pairs");
        QVERIFY(std::abs(test.estimate().elo) < 1000);
        QVERIFY(test.estimate().margin > 0 && test.estimate().margin < 1000);
    }

    static void threePointsInFourAre191Elo() {
        Sprt test;
        for (int pair = 0; pair < 1000; ++pair) {
            test.addPair(2);
            test.addPair(4);
        }
        QCOMPARE(qRound(test.estimate().elo), 191);
        // 1.96 * 0.25 / sqrt(2000) * 400 / ln 10 / (0.75 * 0.25).
        QCOMPARE(qRound(test.estimate().margin), 10);
    }

    static void gamesThatEndEarlyWaitTheirTurn() {
        // The new bot loses its first 100 games slowly, and wins the next 200 at once.
        Comparison comparison;
        for (int game = 299; game >= 0; --game) {
            QCOMPARE(comparison.tally().games(), 0);
            const bool blueWins = (game % 2 == 0) == (game >= 100);
            comparison.addGame(game, blueWins ? Outcome::Won : Outcome::Lost);
        }
        QCOMPARE(comparison.test().verdict(), Verdict::NotBetter);
        QCOMPARE(comparison.tally(), (Tally{0, 0, 100}));
        QCOMPARE(comparison.ratios().size(), 50);
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
