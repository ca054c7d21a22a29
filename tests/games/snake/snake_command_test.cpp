#include "games/snake/rules/game.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/random_play.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::snake;
using namespace quartet::testing;

namespace {

Output autoplay(const QString& flags) {
    return outputOf(CLI_PROGRAM, "snake autoplay " + flags);
}

QList<QJsonObject> gamesOf(const QString& flags) {
    return autoplay(flags + " --json").lines();
}

QJsonArray pairOf(Cell cell) {
    return {cell.x, cell.y};
}

} // namespace

class SnakeCommandTest : public QObject {
    Q_OBJECT

private slots:
    static void printsALineForEachSeed() {
        const QList<QJsonObject> games = gamesOf("--size 7x5 --games 3 --seed 10");
        QCOMPARE(games.size(), 3);
        QCOMPARE(games[2].keys(), QStringList({"length", "seed", "steps", "stuck", "won"}));
        QCOMPARE(games[2]["seed"].toInt(), 12);
        QCOMPARE(games[2]["length"].toInt(), 35);
        QVERIFY(games[2]["won"].toBool());
        QCOMPARE(gamesOf("--size 7x5 --seed 12"), games.mid(2));
    }

    static void theTableEndsWithASummary() {
        const QList<QJsonObject> games = gamesOf("--size 6x6 --games 2");
        const double one = games.at(0)["steps"].toDouble();
        const double other = games.at(1)["steps"].toDouble();
        const Output answer = autoplay("--size 6x6 --games 2");
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.error, "");
        VERIFY_CONTAINS(answer.out, "Won 2 of 2, lost 0, stuck 0");
        VERIFY_CONTAINS(answer.out, QString("mean %1, standard error %2")
                                        .arg((one + other) / 2, 0, 'f', 1)
                                        .arg(std::abs(one - other) / 2, 0, 'f', 1));
        VERIFY_CONTAINS(answer.out, "slowest");
    }

    static void listsTheCampaignOrAFile() {
        const QList<QJsonObject> levels = outputOf(CLI_PROGRAM, "snake levels --json").lines();
        QCOMPARE(levels.size(), 40);
        QCOMPARE(levels[8].keys(), QStringList({"height", "name", "number", "playable", "problem",
                                                "width", "world"}));
        QCOMPARE(levels[8]["world"].toString(), "cave");

        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.snake");
        writeFile(path, "Goal: apples 2\n.....\n..>..\n.....\n.....\n.....\nLevel: Empty\n");
        const QList<QJsonObject> own = outputOf(CLI_PROGRAM, "snake levels --json " + path).lines();
        QVERIFY(own.at(0)["playable"].toBool() && !own.at(1)["playable"].toBool());
        QCOMPARE(own.at(1)["problem"].toString(), "line 7: the level has no board");
        VERIFY_CONTAINS(autoplay("--level 1 --file " + path).out, "Suggested line: Stars: ");
        VERIFY_CONTAINS(autoplay("--level 2 --file " + path).error, "line 7");
        const Output missing = outputOf(CLI_PROGRAM, "snake levels " + path + "x");
        QCOMPARE(missing.status, 2);
        VERIFY_CONTAINS(missing.error, "mine.snakex: ");
    }

    static void playsALevelForEachSeed() {
        const QList<QJsonObject> games = gamesOf("--level 2 --difficulty hard --games 2 --seed 5");
        QCOMPARE(games.at(1).keys(), QStringList({"seed", "stars", "steps", "won"}));
        QVERIFY(games.at(1)["won"].toBool() && games.at(1)["stars"].toInt() > 0);
        QCOMPARE(gamesOf("--level 2 --difficulty hard --seed 6"), games.mid(1));
        for (const char* flags : {"--level 41", "--level 1 --wrap", "--difficulty easy"}) {
            QCOMPARE(autoplay(flags).status, 2);
        }
    }

    static void aPartyGivesEachBotItsPlace() {
        const auto party = [](const QString& words) {
            return outputOf(CLI_PROGRAM, "snake party " + words);
        };
        const QList<QJsonObject> rounds = party("easy hard medium --games 4 --json").lines();
        QCOMPARE(rounds.size(), 4);
        for (const QJsonObject& round : rounds) {
            QCOMPARE(round.keys(), QStringList({"places", "seed", "steps"}));
            QCOMPARE(round["places"].toArray().size(), 3);
            QVERIFY(round["places"].toArray().contains(1));
        }
        VERIFY_CONTAINS(party("easy hard --arena rink").out, "First places in 1: easy ");
        VERIFY_CONTAINS(party("easy expert").error, "no bot 'expert'");
        QCOMPARE(party("easy").status, 2);
        QCOMPARE(party("easy easy easy easy easy").status, 2);
    }

    static void aTraceIsTheWholeGame() {
        const QJsonObject trace =
            gamesOf("--size 6x5 --seed 4 --wrap --strict-tail --start-length 2 --trace").at(0);
        Game game({{6, 5}, Edges::Wrap, TailRule::Strict}, 4, 2);
        QCOMPARE(trace["start"].toArray(),
                 QJsonArray({pairOf(game.body()[0].cell), pairOf(game.body()[1].cell)}));
        QJsonArray food;
        for (const QChar letter : trace["moves"].toString()) {
            if (game.step(static_cast<Direction>(QString("urdl").indexOf(letter))) == Event::Ate) {
                food.append(pairOf(game.body().front().cell));
            }
        }
        QCOMPARE(game.result().outcome, Outcome::Won);
        QCOMPARE(trace["steps"].toInt(), game.steps());
        QCOMPARE(trace["food"].toArray(), food);
    }

    static void aScoutThatCirclesIsEndedAndReported() {
        const QString flags = "--size 9x9 --games 20 --strategy scout";
        const QList<QJsonObject> games = gamesOf(flags);
        QVERIFY(std::ranges::any_of(games, [](const QJsonObject& game) {
            return game["stuck"].toBool() && !game["won"].toBool();
        }));
        QCOMPARE(autoplay(flags).status, 0);
    }

    static void anImpossibleValueIsRefusedWithTheRange_data() {
        QTest::addColumn<QString>("range");
        QTest::newRow("--size 4x20") << "from 5x5 to 60x60";
        QTest::newRow("--size 20x61") << "from 5x5 to 60x60";
        QTest::newRow("--size 20") << "from 5x5 to 60x60";
        QTest::newRow("--size 8x30 --start-length 9") << "from 1 to 8";
        QTest::newRow("--start-length 0") << "from 1 to 20";
        QTest::newRow("--games 0") << "from 1 to";
        QTest::newRow("--seed x") << "from 0 to";
        QTest::newRow("--strategy lucky") << "perfect or scout";
    }
    static void anImpossibleValueIsRefusedWithTheRange() {
        QFETCH(const QString, range);
        const Output answer = autoplay(QTest::currentDataTag());
        QCOMPARE(answer.status, 2);
        QCOMPARE(answer.out, "");
        VERIFY_CONTAINS(answer.error, range);
    }
};

QTEST_GUILESS_MAIN(SnakeCommandTest)
#include "snake_command_test.moc"
