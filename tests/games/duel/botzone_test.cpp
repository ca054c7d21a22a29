#include "games/duel/arena/botzone.h"
#include "tests/support/files.h"
#include "tests/support/random_play.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

/// Turn 3 in a corridor: the only legal move is direction 2.
constexpr const char* example =
    R"({"requests":[{"height":11,"width":12,"x":1,"y":1,"obstacle":[{"x":1,"y":4},{"x":11,"y":9}]},)"
    R"({"direction":3},{"direction":3}],"responses":[{"direction":1},{"direction":1}]})";

Move judgedMove(const QJsonValue& code) {
    const std::optional<Direction> direction = botzone::directionFromCode(code.toInt(-1));
    return direction ? Move(*direction) : Move(Fault::BadReply);
}

Map judgedMap(const QJsonArray& obstacles) {
    Map map;
    for (const auto& obstacle : obstacles) {
        const QJsonArray point = obstacle.toArray();
        map.walls.insert(botzone::cellAt(point.at(0).toInt(), point.at(1).toInt(), map.size));
    }
    return map;
}

} // namespace

class BotzoneTest : public QObject {
    Q_OBJECT

private slots:
    static void theExampleHasOneLegalMove() {
        const auto [game, side] = botzone::readFullRequest(example);
        QCOMPARE(side, Side::Blue);
        QCOMPARE(game.turns(), 2);
        QByteArrayList legal;
        for (const Direction direction : allDirections) {
            if (!game.obstacle(side, direction)) {
                legal << botzone::replyWith(direction);
            }
        }
        QCOMPARE(legal, {R"({"response":{"direction":2}})"});
    }

    static void theExampleIsWrittenAsItWasRead() {
        const auto [game, side] = botzone::readFullRequest(example);
        const QByteArray request = botzone::fullRequest(game, side);
        QCOMPARE(QJsonDocument::fromJson(request), QJsonDocument::fromJson(example));
        QVERIFY(!request.contains(' ') && !request.contains('\n'));
        QCOMPARE(botzone::newestRequest(game, side), R"({"direction":3})");
    }

    static void redSeesTheSameGameOnEveryBoardSize() {
        for (int height = 10; height <= 16; ++height) {
            for (int width = 10; width <= 12; ++width) {
                Map map{{width, height}};
                map.walls.insert({3, 2});
                Game game(map, RuleSet::Arena);
                game.step({Direction::Up, Direction::Left});
                const auto read = botzone::readFullRequest(botzone::fullRequest(game, Side::Red));
                QCOMPARE(read.side, Side::Red);
                QCOMPARE(read.game.map(), map);
                QCOMPARE(read.game.checksum(), game.checksum());
            }
        }
    }

    static void aFaultyRequestNamesTheCause_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const char* from, const char* to) {
            QTest::newRow(cause) << QByteArray(example).replace(from, to) << cause;
        };
        row("not one line of JSON", "]}", "");
        row("one more entry", "responses", "replies");
        row("'height' from 2 to 16", R"("height":11)", R"("height":99999)");
        row("off the board", R"("y":9)", R"("y":13)");
        row("neither (1,1)", R"("y":1,)", R"("y":2,)");
        row("from 0 to 3", R"("direction":3)", R"("direction":4)");
        row("ended on turn 1", R"("direction":1)", R"("direction":0)");
    }

    static void aFaultyRequestNamesTheCause() {
        QFETCH(const QByteArray, request);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(rejection([&] { botzone::readFullRequest(request); }), cause);
    }

    static void aReplyNeedsAWholeDirection() {
        for (const char* reply :
             {"up", "[1]", "{}", R"({"response":2})", R"({"response":{"direction":1.5}})",
              R"({"response":{"direction":"1"}})"}) {
            QVERIFY2(!rejection([&] { botzone::readReply(reply); }).isEmpty(), reply);
        }
        QCOMPARE(botzone::readReply(R"({"extra":1,"response":{"direction":0,"why":2}})").move,
                 Move(Direction::Down));
        for (const QByteArray code : {"-1", "4", "4294967297"}) {
            QCOMPARE(botzone::readReply(R"({"response":{"direction":)" + code + "}}").move,
                     Move(Fault::HitWall));
        }
    }

    static void aReplysExtrasHaveLimits() {
        const auto reply = [](const QByteArray& key, qsizetype length) {
            return botzone::readReply(R"({"response":{"direction":0},")" + key + R"(":")" +
                                      QByteArray(length, 'x') + R"("})");
        };
        QCOMPARE(reply("debug", 5000).debug.size(), botzone::longestDebug);
        for (const char* key : {"data", "globaldata"}) {
            QCOMPARE(rejection([&] { reply(key, botzone::longestData); }), QString());
            VERIFY_CONTAINS(rejection([&] { reply(key, botzone::longestData + 1); }), "100 KB");
        }
    }

    static void gamesThatBotzoneJudgedEndAlike() {
        if (qEnvironmentVariableIsEmpty("QUARTET_CORPUS")) {
            QSKIP("set QUARTET_CORPUS to a folder that holds duel/judged-games.jsonl");
        }
        const QByteArrayList lines =
            contentsOf(qEnvironmentVariable("QUARTET_CORPUS") + "/duel/judged-games.jsonl")
                .trimmed()
                .split('\n');
        QCOMPARE(lines.size(), 34);
        for (const QByteArray& line : lines) {
            const QJsonObject judged = QJsonDocument::fromJson(line).object();
            Game game(judgedMap(judged["obstacle"].toArray()), RuleSet::Arena);
            const QJsonArray turns = judged["moves"].toArray();
            for (const auto& turn : turns) {
                game.step({judgedMove(turn.toArray().at(0)), judgedMove(turn.toArray().at(1))});
            }
            constexpr std::array byScore{Outcome::Lost, Outcome::Drawn, Outcome::Won};
            QCOMPARE(game.turns(), turns.size());
            QCOMPARE(game.result().outcome,
                     byScore.at(static_cast<std::size_t>(judged["score0"].toInt())));
        }
    }
};

QTEST_GUILESS_MAIN(BotzoneTest)
#include "botzone_test.moc"
