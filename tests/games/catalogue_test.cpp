#include "common/storage/replay_format.h"
#include "games/catalogue.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::testing;

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() { addRowForEachGame(); }

    static void aRecordedGameReplaysToTheSameState() {
        QFETCH_GLOBAL(const std::string, game);
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Replay record = playRandomly(game, seed, 3000);
            const Replay read = readReplay(writeReplay(record));
            QVERIFY(read == record);
            QVERIFY(verify(read));
        }
    }

    static void differentGamesEndInDifferentStates() {
        QFETCH_GLOBAL(const std::string, game);
        QVERIFY(playRandomly(game, 1, 200).checksum != playRandomly(game, 2, 200).checksum);
    }

    static void aTamperedRecordDoesNotVerify() {
        QFETCH_GLOBAL(const std::string, game);
        const Replay honest = playRandomly(game, 3, 3000);
        Replay record = honest;
        ++record.standing.score;
        QVERIFY(!verify(record));
        record = honest;
        ++record.checksum;
        QVERIFY(!verify(record));
        record = honest;
        record.inputs = {};
        QVERIFY(!verify(record));
    }

    static void aBillionStepsAreRefusedUnplayed() {
        QFETCH_GLOBAL(const std::string, game);
        const QByteArray json = writeReplay(playRandomly(game, 1, 5))
                                    .replace(R"("inputs": ")", R"("inputs": "0*1000000000 )");
        VERIFY_CONTAINS(rejection([&] { readReplay(json); }), "limit of 10000000 steps");
    }

    static void aRefusalQuotesOnlyTheStartOfALongValue() {
        QFETCH_GLOBAL(const std::string, game);
        Replay record = playRandomly(game, 1, 5);
        record.setup.category.mode = QString(1000, u'鱼').toStdString();
        VERIFY_CONTAINS(rejection([&] { verify(record); }), "'" + QString(66, u'鱼') + "...'");
    }

    static void unknownModesAndVersionsAreRefused() {
        QFETCH_GLOBAL(const std::string, game);
        Replay record = playRandomly(game, 1, 5);
        record.setup.category.mode = "zen";
        VERIFY_CONTAINS(rejection([&] { verify(record); }), "no mode 'zen'");
        record.setup.rulesVersion = 99;
        VERIFY_CONTAINS(rejection([&] { verify(record); }), "version 99");
    }
};

QTEST_APPLESS_MAIN(CatalogueTest)
#include "catalogue_test.moc"
