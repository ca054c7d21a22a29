#include "games/sokoban/formats/reader.h"
#include "games/sokoban/formats/writer.h"
#include "tests/games/sokoban/zip_writer.h"
#include "tests/support/files.h"
#include "tests/support/random_play.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

/// `%1` to `%3` stand for three boards.
Collection read(QByteArray text) {
    return readCollection(text.replace("%1", "#######\n#@ $ .#\n#     #\n#######\n")
                              .replace("%2", "######\n#.   #\n# $  #\n#  @ #\n######\n")
                              .replace("%3", "######\n#@$ .#\n# $ .#\n#    #\n######\n"));
}

QStringList titlesIn(const Collection& collection) {
    QStringList titles;
    for (const Entry& level : collection.levels) {
        titles << level.title;
    }
    return titles;
}

} // namespace

/// Forms that other programs and old collections have.
class LevelSamplesTest : public QObject {
    Q_OBJECT

private slots:
    static void titlesAreFound_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("titles");
        const auto row = [](const char* name, const char* text, const char* titles) {
            QTest::newRow(name) << QByteArray(text) << QString(titles);
        };
        row("a quoted name under the number", "; 1\n\n%1\n; 2\n'Rye Loft'\n\n%2\n; 7\n\"Mill\"\n%3",
            "1|Rye Loft|7 Mill");
        row("a number touches the board above", "; 1\n\n%1; 2\n\n%2\n; 3\n\n%3", "1|2|3");
        row("numbers below their boards", "; 2001\n\n%1; 1\n\n%2; 2\n", "1|2");
        row("the first title ends the header",
            ";Lofts\n;for rainy days\n;\n;LOFT_A\n%1\n;LOFT_B\n%2", "LOFT_A|LOFT_B");
        row("no blank lines", ";LEVEL 1\n%1;LEVEL 2\n;COMMENT A corner.\n%2", "LEVEL 1|LEVEL 2");
    }

    static void titlesAreFound() {
        QFETCH(const QByteArray, text);
        QTEST(titlesIn(read(text)).join('|'), "titles");
    }

    static void anAuthorNeedsNoColonInAComment() {
        QCOMPARE(read(";LEVEL 1\n%1;LEVEL 2\n;AUTHOR Pia Orm\n%2").levels.at(1).author, "Pia Orm");
    }

    static void movesFollowTheLastColonOfTheirHeading() {
        const Entry level = read("%1\nSolution (Moves: 3, DateTime: 10:11:12): rRR\n").levels.at(0);
        QCOMPARE(level.solutions.at(0).title, "Solution (Moves: 3, DateTime: 10:11:12)");
        QCOMPARE(level.solutions.at(0).pushes, 2);
    }

    static void solutionsAndSnapshotsKeepTheirNotesInBothFormats() {
        const Collection original =
            read("%2On the level.\n\nSolution 5/2\nuLdlU\nOwn solution: yes\n\nSolution\nrluLdlU\n"
                 "Solver: Mill 1.0\n\nSavegame:\nuL*dl\nAt noon.\n\nSnapshot 1/0\nl\n\n"
                 "Reverse\n[2ul]R\n\nSolution\nuuuu\n");
        for (const Collection& collection :
             {original, readCollection(writeSok(original)), readCollection(writeSlc(original))}) {
            const Entry& level = collection.levels.at(0);
            QCOMPARE(level.notes, "On the level.\n\nSolution\nuuuu");
            QCOMPARE(level.solutions.at(0).notes, "Own solution: yes");
            QCOMPARE(level.solutions.at(1).notes, "Solver: Mill 1.0");
            QCOMPARE(level.snapshots.size(), 3);
            QCOMPARE(level.snapshots.at(0), (Snapshot{"Savegame:", "uL*dl", "At noon."}));
            QCOMPARE(level.snapshots.at(2).moves.right(2), "]R");
        }
    }

    static void aSolutionFileWithoutMovesIsNoSnapshot() {
        const Source folder{"Lofts", true, {{"1.sok", "#@$.#"}, {"1.sol", "\x02"}}};
        QVERIFY(!readSource(folder).collection.levels.at(0).hasMoves());
    }

    static void numberedRowsAreNoRunLengths() {
        for (const char* gap : {"|", " "}) {
            const QString text =
                QString(" 1%1#######\n 2%1#@ $ .#\n 3%1#     #\n 4%1#######\n").arg(gap);
            QCOMPARE(read(text.toUtf8()).levels.at(0).key, read("%1").levels.at(0).key);
        }
    }

    static void pastedMovesMayHaveAHeadingAndNotes() {
        QCOMPARE(movesIn("Solution/Moves\nrR\nR\nDate: 2021\n"), "rR\nR");
        QCOMPARE(movesIn("Solution (Moves: 3): rRR").trimmed(), "rRR");
        QCOMPARE(movesIn("rrrr\nrrxr"), "rrrr\nrrxr");
    }

    static void koreanPolishAndBrokenTextAreRead() {
        QStringEncoder korean("windows-949");
        if (!korean.isValid()) {
            QSKIP("Qt was built without ICU");
        }
        const QString title = "창고지기의 첫 번째 방은 아주 쉽습니다 상자를 밀어 보세요";
        QCOMPARE(titlesIn(read(QByteArray(korean(title)) + "\n\n%1")), QStringList{title});
        QCOMPARE(titlesIn(read("%1Title: Stodo\xB3"
                               "a\nAuthor: \xA3ukasz W\xB9s\n\n"
                               "%2Title: M\xB3yn\nAuthor: \xA3ukasz W\xB9s\n\n"
                               "%3Title: \xAFuraw\nAuthor: \xA3ukasz W\xB9s\n")),
                 QStringList({"Stodoła", "Młyn", "Żuraw"}));
        const Collection broken = read("; Copyright: Françoise Ormé\n\n; Voil\xC3 tout\n%1");
        QVERIFY(broken.author == "Françoise Ormé" || broken.isEncodingGuessed);
    }

    static void addressesOfSlcSurviveAConversion() {
        const Collection slc = read("<SokobanLevels><Description>Lofts</Description>"
                                    "<Email>pia@example.org</Email><Url>example.org/lofts</Url>"
                                    "<LevelCollection><Level><L>#@$.#</L></Level>"
                                    "</LevelCollection></SokobanLevels>");
        const QString again = writeSlc(readCollection(writeSok(slc)));
        VERIFY_CONTAINS(again,
                        "<Description>Lofts</Description>\n  <Email>pia@example.org</Email>\n"
                        "  <Url>example.org/lofts</Url>");
    }

    static void anUntitledLevelIsWrittenUnderItsNumber() {
        const QByteArray written = writeSok(read("%1\n%2"));
        QVERIFY(written.contains("\n2\n\n######\n") && !written.contains(';'));
        QCOMPARE(titlesIn(readCollection(written)), QStringList({"", ""}));
    }

    static void aZipAndAFolderOfFoldersReadLikeAFolder() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkpath("all/easy");
        writeFile(folder.filePath("all/easy/Barn.xsb"), "#@$.#");
        writeZip(folder.filePath("a.zip"), {{"10.xsb", "#@ $.#"}, {"2.xsb", "#@$.#"}});
        QCOMPARE(titlesIn(readCollectionAt(folder.filePath("all"))), QStringList{"Barn"});
        QCOMPARE(titlesIn(readCollectionAt(folder.filePath("a.zip"))), QStringList({"2", "10"}));
    }
};

QTEST_GUILESS_MAIN(LevelSamplesTest)
#include "level_samples_test.moc"
