#include "tests/support/contract.h"

using namespace quartet;
using namespace quartet::testing;

/// What the core asks of every game's rules.
class RulesContractTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() { addRowForEachGame(); }

    static void aRecordedGameReplaysToTheSameState() {
        const GameRules game = currentRules();
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Replay replay = playRandomly(game, seed, 3000);
            const Replay read = readReplay(writeReplay(replay));
            QVERIFY(read == replay);
            QVERIFY(verify(game, read));
        }
    }

    static void differentGamesEndInDifferentStates() {
        const GameRules game = currentRules();
        QVERIFY(playRandomly(game, 1, 200).checksum != playRandomly(game, 2, 200).checksum);
    }

    static void aTamperedReplayDoesNotVerify() {
        const GameRules game = currentRules();
        const Replay honest = playRandomly(game, 3, 3000);
        Replay replay = honest;
        ++replay.results.back().score;
        QVERIFY(!verify(game, replay));
        replay = honest;
        ++replay.checksum;
        QVERIFY(!verify(game, replay));
        replay = honest;
        std::ranges::fill(replay.tracks, Track());
        QVERIFY(!verify(game, replay));
    }

    static void everySeatHasATrackAndAResult() {
        const GameRules game = currentRules();
        const Replay replay = playRandomly(game, 3, 5);
        const int seats = game.modeOf(replay.setup.category).seats.fewest;
        QCOMPARE(std::ssize(replay.tracks), seats);
        QCOMPARE(std::ssize(replay.results), seats);

        Replay crowded = replay;
        crowded.setup.participants.clear();
        crowded.tracks.resize(9, replay.tracks.front());
        crowded.results.resize(9);
        VERIFY_CONTAINS(rejection([&] { verify(game, crowded); }), "cannot be played by 9");
    }

    static void anActionThatIsNoMoveIsRefusedByName() {
        const GameRules game = currentRules();
        Replay replay = playRandomly(game, 1, 0);
        std::ranges::fill(replay.tracks, Track::fromText("[somersault]"));
        VERIFY_CONTAINS(rejection([&] { verify(game, replay); }), "'somersault' is no move");
    }

    static void everyModeIsFoundByItsFullName() {
        const GameRules game = currentRules();
        QVERIFY(game.variants().size() >= game.modes.size());
        for (const auto& [name, category] : game.variants()) {
            QVERIFY(game.categoryNamed(name) == category);
            QCOMPARE(game.fullModeName(category), name);
        }
    }

    static void aBillionStepsAreRefusedUnplayed() {
        const GameRules game = currentRules();
        const QByteArray json = writeReplay(playRandomly(game, 1, 5))
                                    .replace(R"("actions": ")", R"("actions": "1000000000u)");
        VERIFY_CONTAINS(rejection([&] { readReplay(json); }), "limit of 10000000 steps");
    }

    static void aRefusalQuotesOnlyTheStartOfALongValue() {
        const GameRules game = currentRules();
        Replay replay = playRandomly(game, 1, 5);
        replay.setup.category.mode = QString(1000, u'鱼').toStdString();
        VERIFY_CONTAINS(rejection([&] { verify(game, replay); }),
                        "'" + QString(66, u'鱼') + "...'");
    }

    static void unknownOptionsModesAndVersionsAreRefused() {
        const GameRules game = currentRules();
        Replay replay = playRandomly(game, 1, 5);
        replay.setup.category.options["gravity"] = "off";
        VERIFY_CONTAINS(rejection([&] { verify(game, replay); }), "no option 'gravity'");
        replay.setup.category.mode = "zen";
        VERIFY_CONTAINS(rejection([&] { verify(game, replay); }), "no mode 'zen'");
        replay.setup.rulesVersion = 99;
        VERIFY_CONTAINS(rejection([&] { verify(game, replay); }), "version 99");
    }
};

QTEST_APPLESS_MAIN(RulesContractTest)
#include "rules_contract_test.moc"
