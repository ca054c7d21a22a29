#include "common/core/session.h"
#include "games/duel/arena/bot_match.h"
#include "games/duel/arena/botzone_log.h"
#include "games/duel/arena/map_file.h"
#include "games/duel/arena/past_turn.h"
#include "games/duel/rules/rules.h"
#include "tests/games/duel/sample_log.h"
#include "tests/support/files.h"
#include "tests/support/random_play.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

#include <set>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

int reachableCells(Map map) {
    int cells = 0;
    for (std::vector<Cell> frontier{map.start(Side::Blue)}; !frontier.empty();) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        if (map.isOpen(cell)) {
            map.walls.insert(cell);
            ++cells;
            for (const Direction direction : allDirections) {
                frontier.push_back(cell + direction);
            }
        }
    }
    return cells;
}

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

private slots:
    static void botzonesMapsHaveItsTenShapesAndItsWalls() {
        std::set<std::pair<int, int>> shapes;
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            const Map map = botzoneMap(seed);
            const std::string layout = layoutOf(map);
            const int walls = map.size.area() / 10 / 2 * 2;
            QCOMPARE(std::ranges::count(layout, '#'), walls);
            QVERIFY(std::equal(layout.begin(), layout.end(), layout.rbegin()));
            QCOMPARE(reachableCells(map), map.size.area() - walls);
            QVERIFY(mapFromLayout(layout) == map);
            shapes.emplace(map.size.height, map.size.width);
        }
        const std::set<std::pair<int, int>> expected{{10, 11}, {11, 10}, {11, 12}, {12, 11},
                                                     {13, 10}, {13, 12}, {14, 11}, {15, 10},
                                                     {15, 12}, {16, 11}};
        QVERIFY(shapes == expected);
    }

    static void aChoiceOfMapsSurvivesAsText() {
        for (const MapChoice& choice :
             {MapChoice(), MapChoice::botzone(), MapChoice::fixed(botzoneMap(3))}) {
            QVERIFY(MapChoice::fromText(choice.toText()) == choice);
        }
        QVERIFY(mapFor({}, RuleSet::Classic, 4) == randomMap(30, 4));
        QVERIFY(mapFor(MapChoice::botzone(), RuleSet::Arena, 4) == botzoneMap(4));
        QVERIFY(mapFor(MapChoice::fixed(botzoneMap(3)), RuleSet::Arena, 4) == botzoneMap(3));
        VERIFY_CONTAINS(rejection([] { MapChoice::fromText("other"); }), "1 high");
    }

    static void headsThatMeetDraw() {
        Game game(Map{{2, 2}}, RuleSet::Arena);
        game.step({Direction::Up, Direction::Left});
        QCOMPARE(game.result().outcome, Outcome::Drawn);
        QVERIFY(game.snake(Side::Red).fault == Fault::HitRival);
    }

    static void everyLevelPlaysEveryKindOfShapeToAReplayThatVerifies() {
        for (const GridSize size : {GridSize{2, 2}, {3, 3}, {12, 2}, {2, 16}, Map::largestSize}) {
            for (const BotLevel level : allLevels) {
                const Entrant bot = builtInEntrant(level, std::chrono::milliseconds(1));
                const auto match =
                    playMatch({.entrants = {bot, bot}, .maps = MapChoice::fixed(Map{size})});
                QVERIFY(match && match->game.map().size == size && verify(rules(), match->replay));
            }
        }
    }

    static void aMapIsReadHoweverItIsWritten_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto encoded = [](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding,
                                  QStringConverter::Flag::WriteBom)(u".#..\r\n....\r\n...#");
        };
        QTest::newRow("plain") << QByteArray(".#..\n....\n...#\n");
        QTest::newRow("indented") << QByteArray("\n\t.#.. \r  ....\r  ...#\r\r");
        QTest::newRow("walled") << QByteArray("######\n#.#..#\n#....#\n#...##\n######");
        QTest::newRow("UTF-8 with a mark") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE);
        const QByteArray json =
            R"({"width":4,"height":3,"obstacle":[{"x":3,"y":2},{"x":1,"y":4}]})";
        QTest::newRow("JSON") << json;
        QTest::newRow("initdata") << QByteArray(R"({"initdata":)" + json + '}');
        QTest::newRow("initdata as text")
            << QJsonDocument(QJsonObject{{"initdata", QString(json)}}).toJson();
    }

    static void aMapIsReadHoweverItIsWritten() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(layoutOf(readMap(bytes)), ".#../..../...#");
    }

    static void aFaultyMapIsRefusedWithItsCause() {
        const QList<std::pair<QByteArray, const char*>> cases{
            {" \n", "empty"},
            {"...\n\n.x.", "line 3 has 'x'"},
            {"...\n..", "line 2 has 2 cells"},
            {"..#\n...", "starting corner"},
            {QByteArray("..\n").repeated(17), "17 high"},
            {R"({"width":4)", "JSON is broken"},
            {R"({"width":4,"height":2.5})", "'height'"},
            {R"({"width":4,"height":3})", "'obstacle'"},
            {R"({"width":2000000000,"height":2000000000,"obstacle":[]})", "2000000000 high"},
            {R"({"width":4,"height":3,"obstacle":[{"x":4,"y":1}]})", "x=4, y=1"},
            {R"({"width":4,"height":3,"obstacle":[{"x":1,"y":1}]})", "starting corner"}};
        for (const auto& [bytes, cause] : cases) {
            VERIFY_CONTAINS(rejection([&] { readMap(bytes); }), cause);
        }
    }

    static void aLogBecomesAReplayWithItsTimesAndNotes() {
        const PlayedMatch match = botzone::readLog(sampleLog());
        QVERIFY(verify(rules(), match.replay));
        QCOMPARE(match.replay.setup.layout, "..../.#../....");
        QCOMPARE(match.replay.setup.participant(1).name, "Botzone 1");
        QVERIFY(match.game.snake(Side::Blue).fault == Fault::TooSlow);
        QCOMPARE(match.transcript.find(Side::Blue, 1)->debug, "depth\t9");
        QVERIFY(match.transcript.find(Side::Blue, 2)->time == std::chrono::milliseconds(1200));
        QVERIFY(!match.transcript.find(Side::Red, 1)->time);
        const QByteArray request =
            PastTurn(match.game, match.transcript, 2, Side::Blue).request(Protocol::Botzone);
        VERIFY_CONTAINS(request, R"("data":"plan")");
        VERIFY_CONTAINS(request, R"("responses":[{"direction":1,"mood":"calm"}])");
    }

    static void aFaultyLogIsRefusedWithItsCause() {
        const auto causeWith = [](const char* before, const char* after) {
            return rejection([&] { botzone::readLog(sampleLog().replace(before, after)); });
        };
        VERIFY_CONTAINS(causeWith(R"("log")", R"("lag")"), "'log' is missing");
        VERIFY_CONTAINS(causeWith("]}\n", ""), "JSON is broken");
        VERIFY_CONTAINS(causeWith(R"("width")", R"("wide")"), "'width'");
        VERIFY_CONTAINS(causeWith(R"("0":0,"1":2)", R"("0":2,"1":0)"), "do not lead to its result");
        VERIFY_CONTAINS(causeWith(R"("direction":1)", R"("direction":0)"), "ended on turn 1");
        VERIFY_CONTAINS(causeWith(R"("1":{"response")", R"("2":{"response")"),
                        "player 1 on turn 1");
    }

    static void aLogOfBotzonesJudgeGivesTheRequestsThatItHolds() {
        if (qEnvironmentVariableIsEmpty("QUARTET_CORPUS")) {
            QSKIP("set QUARTET_CORPUS to a folder that holds duel/botzone-log.json");
        }
        const QString path = qEnvironmentVariable("QUARTET_CORPUS") + "/duel/botzone-log.json";
        QVERIFY(botzone::looksLikeLog(path));
        const PlayedMatch match = botzone::readLogFile(path);
        QVERIFY(verify(rules(), match.replay));
        QVERIFY(match.game.winner() == Side::Red);
        const QJsonArray log = QJsonDocument::fromJson(contentsOf(path))["log"].toArray();
        const PastTurn last(match.game, match.transcript, match.game.turns(), Side::Red);
        const QJsonArray requests =
            QJsonDocument::fromJson(last.request(Protocol::Botzone))["requests"].toArray();
        QCOMPARE(requests.size(), log.size() / 2);
        for (qsizetype turn = 1; turn < requests.size(); ++turn) {
            QCOMPARE(requests[turn], log[2 * turn]["output"]["content"]["1"]);
        }
    }
};

QTEST_GUILESS_MAIN(MapsTest)
#include "maps_test.moc"
