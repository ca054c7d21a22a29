#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/rules/deadlocks.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/ui/level_texts.h"
#include "tests/support/random_play.h"

#include <QSet>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

class SokobanLevelsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyStoredSolutionSolvesItsLevelWithNoBoxCalledStuck() {
        for (const Level& level : bundledLevels()) {
            Game game(level.board);
            const DeadlockFinder finder(level.board);
            for (const Direction direction : level.solution) {
                QCOMPARE(game.perform(commandFor(direction)).kind, Event::Kind::Moved);
                QVERIFY(!finder.find(game.boxes()));
            }
            QVERIFY2(game.isSolved(), qPrintable(level.title));
        }
    }

    static void thereAreSixDistinctLevelsOfEachDifficultyInOrder() {
        const QList<Level> levels = bundledLevels();
        QCOMPARE(levels.size(), 18);
        QSet<QString> keys;
        for (qsizetype index = 0; index < levels.size(); ++index) {
            QCOMPARE(levels[index].difficulty, static_cast<Difficulty>(index / 6));
            QCOMPARE(levels[index].tip.isEmpty(), index >= 6);
            keys << QString::fromStdString(levels[index].board.key());
        }
        QCOMPARE(keys.size(), levels.size());
    }

    static void everyTitleAndTipIsOfferedForTranslation() {
        QStringList texts;
        for (const Level& level : bundledLevels()) {
            texts << level.title << level.tip;
        }
        texts.removeAll(QString());
        QCOMPARE(texts, QStringList(levelTexts.begin(), levelTexts.end()));
    }
};

QTEST_APPLESS_MAIN(SokobanLevelsTest)
#include "sokoban_levels_test.moc"
