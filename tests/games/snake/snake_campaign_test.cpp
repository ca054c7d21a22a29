#include "common/core/session.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/levels/level_library.h"
#include "games/snake/levels/level_progress.h"
#include "games/snake/rules/rules.h"
#include "tests/support/files.h"
#include "tests/support/random_play.h"
#include "tests/support/rounds.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::snake;
using namespace quartet::testing;
using namespace std::chrono_literals;

namespace {

constexpr int levelsPerWorld = 8;

QString levelCalled(const QString& name) {
    return "Level: " + name + "\nGoal: apples 2\n.....\n..>..\n.....\n.....\n.....\n";
}

Replay playLevel(const LevelEntry& entry, Difficulty difficulty, std::uint64_t seed) {
    Setup setup = setupOf({}, entry, difficulty);
    setup.seed = seed;
    Session session(rules(), setup);
    session.seat(0, std::make_shared<LevelPlayer>(stepLength(setup.category), seed));
    session.run();
    return session.replay();
}

/// The latest of the worlds whose ideas it uses.
World newestIdeaOf(const Layout& layout) {
    if (layout.snakes.size() > 1) {
        return World::Jungle;
    }
    if (!layout.rollers.empty()) {
        return World::Glacier;
    }
    if (!layout.maze.cellsOf(Terrain::Gate).empty()) {
        return World::Temple;
    }
    return layout.maze.cellsOf(Terrain::Portal).empty() ? World::Garden : World::Cave;
}

} // namespace

class SnakeCampaignTest : public QObject {
    Q_OBJECT

    const LevelCollection campaign_ = LevelCollection::campaign();

    LevelProgress progressAfterWinning(const QList<int>& numbers) const {
        QList<Score> wins;
        for (const int number : numbers) {
            wins.append({0,
                         setupOf({}, campaign_.entries.at(number - 1), Difficulty::Easy).category,
                         {Outcome::Won, 1, Level::mostSteps},
                         {}});
        }
        return LevelProgress(wins);
    }

private slots:
    void eachWorldHasEightLevelsAndOneNewIdea() const {
        QCOMPARE(campaign_.entries.size(), levelsPerWorld * std::ssize(allWorlds));
        for (const LevelEntry& entry : campaign_.entries) {
            QCOMPARE(entry.problem, "");
            const Level level = entry.level.value_or(Level{});
            QCOMPARE(level.world, static_cast<World>((entry.number - 1) / levelsPerWorld));
            QCOMPARE(newestIdeaOf(level.layout), level.world);
            QCOMPARE(level.isGentle, entry.number <= 3);
            QVERIFY(!level.tip.empty() && level.starLimits);
            QCOMPARE(campaign_.find(level.key), &entry);
        }
    }

    void theScriptedPlayerWinsNineTimesInTen_data() const {
        QTest::addColumn<int>("index");
        for (const LevelEntry& entry : campaign_.entries) {
            QTest::newRow(qPrintable(entry.name)) << entry.number - 1;
        }
    }

    void theScriptedPlayerWinsNineTimesInTen() const {
        QFETCH(const int, index);
        const LevelEntry& entry = campaign_.entries.at(index);
        for (const Difficulty difficulty : allDifficulties) {
            std::vector<int> steps;
            for (std::uint64_t seed = 1; seed <= rounds(10U, 1U); ++seed) {
                const Replay replay = playLevel(entry, difficulty, seed);
                QVERIFY(seed > 1 || verify(rules(), replay));
                if (replay.result().outcome == Outcome::Won) {
                    steps.push_back(replay.steps());
                }
            }
            if (isBriefRun()) {
                continue;
            }
            QCOMPARE_GE(steps.size(), 9U);
            std::ranges::sort(steps);
            QCOMPARE(entry.level.value_or(Level{}).starsFor(steps.at(steps.size() / 2)), 3);
            const Duration median =
                steps.at(steps.size() / 2) * stepLength({"snake", campaignMode, difficulty});
            QVERIFY(median <= 180s && (median >= 55s || difficulty == Difficulty::Hard));
        }
    }

    /// It steers for food whatever is in the way, and only when stopped looks for a way out.
    void aCarelessPlayerWinsTheFirstThree() const {
        for (const LevelEntry& entry : campaign_.entries.first(3)) {
            for (std::uint64_t seed = 1; seed <= 10; ++seed) {
                LevelGame game(entry.level.value_or(Level{}), Difficulty::Hard, seed);
                Random random(seed);
                while (!game.result().isOver()) {
                    const Maze& maze = game.field().maze();
                    const auto distances =
                        maze.distancesFrom({&game.field().foods().at(0).cell, 1});
                    const Snake& own = game.player();
                    const Direction way = std::ranges::min(allDirections, {}, [&](Direction each) {
                        return std::tuple(!own.canTurn(each),
                                          own.obstacle && !game.field().isOpen(0, each),
                                          distances[maze.next(own.head(), each)]);
                    });
                    game.step(random.chance(0.4) ? own.facing : way);
                }
                QCOMPARE(game.result().outcome, Outcome::Won);
            }
        }
    }

    void twoLevelsMayBeLeftUnwon() const {
        const auto openLevels = [this](const QList<int>& won) {
            const LevelProgress progress = progressAfterWinning(won);
            return std::ranges::count_if(campaign_.entries, [&](const LevelEntry& entry) {
                return progress.winsToOpen(campaign_, entry) == 0;
            });
        };
        QCOMPARE(openLevels({}), 3);
        QCOMPARE(openLevels({3, 4, 5}), 6);
        const LevelProgress progress = progressAfterWinning({1, 3});
        QCOMPARE(progress.starsOf(campaign_.entries), 2);
        QCOMPARE(progress.suggest(campaign_, {}).number, 2);
        QCOMPARE(
            progress.suggest(campaign_, campaign_.entries[2].level.value_or(Level{}).key).number,
            4);
    }

    static void aFileOpensHoweverItWasSaved() {
        const QString text = "Title: Zoë’s 蛇\n\n" + levelCalled("Één") + levelCalled("二");
        const QString windows = QString(text).replace('\n', " \r\n");
        constexpr auto marked = QStringConverter::Flag::WriteBom;
        for (const QByteArray& bytes :
             QList<QByteArray>{text.toUtf8(), QString(text).replace('\n', '\r').toUtf8(),
                               QStringEncoder(QStringConverter::Utf8, marked)(windows),
                               QStringEncoder(QStringConverter::Utf16LE, marked)(windows)}) {
            QVERIFY(LevelCollection::recognises(bytes));
            const LevelCollection read = LevelCollection::read(bytes);
            QCOMPARE(read.title, "Zoë’s 蛇");
            QCOMPARE(read.entries.size(), 2);
            QCOMPARE(read.entries[1].name, "二");
            QCOMPARE(read.entries[1].problem, "");
        }
        QVERIFY(!LevelCollection::recognises("#####\n#@$.#\n#####\nGoal: push it home\n"));
    }

    static void aBrokenLevelNamesItsLineAndSparesTheRest() {
        const LevelCollection read = LevelCollection::read(
            ("; Mine\n" + levelCalled("A") + levelCalled("B").replace('>', '?') + levelCalled("C"))
                .toUtf8());
        VERIFY_CONTAINS(read.entries[1].problem, "line 12: '?' means nothing");
        QVERIFY(read.entries[0].isPlayable() && read.entries[2].isPlayable());
    }

    static void aFilePastALimitIsRefused() {
        const auto refusal = [](const QByteArray& bytes) {
            return rejection([&] { LevelCollection::read(bytes); });
        };
        VERIFY_CONTAINS(refusal("; Nothing\n"), "it holds no level");
        VERIFY_CONTAINS(refusal(QByteArray(100, '\0')), "not a text file");
        VERIFY_CONTAINS(refusal(levelCalled("A").repeated(201).toUtf8()),
                        "line 1401: there are more levels");
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.snake");
        writeFile(path, QByteArray((1 << 20) + 1, ';'));
        VERIFY_CONTAINS(rejection([&] { LevelCollection::bytesOf(path); }), "limit of 1 MiB");
    }

    static void theLibraryKeepsOneCopyOfEachFile() {
        const QTemporaryDir folder;
        const LevelLibrary library({folder.filePath("data")});
        const QString path = folder.filePath("mine.snake");
        writeFile(path, levelCalled("A").toUtf8());
        const QString id = library.import(path);
        writeFile(path, (levelCalled("A") + levelCalled("B")).toUtf8());
        QCOMPARE(library.import(path), id);
        writeFile(path, "Level: spoilt\n");
        VERIFY_CONTAINS(rejection([&] { library.import(path); }), "line 1");
        QCOMPARE(library.load(id).entries.size(), 2);

        const QString other = library.importText("Title: ../up/<b>\n" + levelCalled("C"));
        QCOMPARE(library.ids().size(), 2);
        QCOMPARE(library.load(other).title, "../up/<b>");
        VERIFY_CONTAINS(rejection([&] { library.load("../../mine"); }), "removed");
        library.remove(other);
        QCOMPARE(library.ids(), QStringList{id});
    }
};

QTEST_GUILESS_MAIN(SnakeCampaignTest)
#include "snake_campaign_test.moc"
