#include "common/core/random.h"
#include "common/core/track.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::testing;

class TrackTest : public QObject {
    Q_OBJECT

private slots:
    static void lettersRunTogetherAndWordsStandInBrackets() {
        Track track;
        for (const auto& [action, steps] :
             {std::pair{"u", 2}, {"R+", 1}, {"d", 12}, {"undo", 1}, {"40,200", 3}, {"-", 1}}) {
            track.append(action, steps);
        }
        QCOMPARE(track.toText(), "uuR+12d[undo]3[40,200]-");
        QCOMPARE(track.steps(), 20);
        QVERIFY(Track::fromText(" 2u R+\r\n5d7d [undo]\t3[40,200] -\n") == track);
    }

    static void anyTrackReadsBackAndOnlyEverGrows() {
        const std::array<Action, 7> actions{"u", "u+", "U", "-", "+", "12", "seek 3"};
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            Random random(seed);
            Track track;
            std::vector<Action> appended;
            while (appended.size() < 100) {
                const std::string before = track.settledText();
                const Action& action = actions.at(static_cast<std::size_t>(random.below(7)));
                const int steps = 1 + random.below(5);
                track.append(action, steps);
                appended.insert(appended.end(), static_cast<std::size_t>(steps), action);
                QVERIFY(track.settledText().starts_with(before));
            }
            QVERIFY(Track::fromText(track.toText()) == track);
            Track::Reader reader(track);
            QVERIFY(std::ranges::all_of(
                appended, [&](const Action& action) { return reader.next() == action; }));
            QVERIFY(!reader.next());
        }
    }

    static void malformedTextIsQuoted() {
        for (const std::string rest :
             {"0u", "3", "[]", "[undo", "[a[b]]", "+", "]", "3 u", "é", "9999999999999999999u"}) {
            VERIFY_CONTAINS(rejection([&] { Track::fromText("[ok]" + rest); }),
                            QString::fromStdString("from '" + rest + "' on"));
        }
    }

    static void theLimitHoldsForTheSumOfAllRuns() {
        QCOMPARE(Track::fromText("9999999u d").steps(), Track::maxSteps);
        VERIFY_CONTAINS(rejection([] { Track::fromText("9999999u dd"); }),
                        "limit of 10000000 steps");
    }
};

QTEST_APPLESS_MAIN(TrackTest)
#include "track_test.moc"
