#include "tests/tuning/fitting.h"

#include <QTest>

#include <iterator>
#include <sstream>

using namespace quartet;
using namespace quartet::tuning;

namespace {

std::vector<Sample> samplesOf(std::uint64_t firstSeed, std::uint64_t games) {
    std::stringstream text;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + games; ++seed) {
        for (const Sample& sample : selfPlay(seed, 20)) {
            text << sample;
        }
    }
    return {std::istream_iterator<Sample>(text), {}};
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    static void aNetworkLearnsFromSelfPlayWhatHoldsOnOtherMaps() {
        const duel::Network network = fit(samplesOf(1, 30), 10);
        const std::vector<Sample> unseen = samplesOf(100, 9);
        QCOMPARE_LT(meanSquaredError(network, unseen), meanSquaredError({}, unseen) / 2);
    }

    /// The weights are of use only with the features, in the order, that they were fitted to.
    static void theTrainedNetworkFitsTheFeatures() {
        const std::vector<Sample> samples = samplesOf(100, 9);
        QCOMPARE_LT(meanSquaredError(duel::trainedNetwork(), samples),
                    meanSquaredError(fit(samplesOf(1, 9), 10), samples));
    }
};

QTEST_APPLESS_MAIN(TuningTest)
#include "tuning_test.moc"
