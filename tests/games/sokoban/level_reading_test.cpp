#include "games/sokoban/formats/limits.h"
#include "games/sokoban/formats/reader.h"
#include "tests/support/packaged_levels.h"
#include "tests/support/random_play.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

constexpr const char* corridor = "#####\n#@$.#\n#####\n";
/// The corridor, packed by gzip.
constexpr const char* packedCorridor =
    "1f8b0800000000000203535606022e6507153d2009660300f1f7b53612000000";
/// 16 KiB of line ends, likewise.
constexpr const char* packedBlankLines = "1f8b0800000000000203edc12101000000c320bffe811fe3062800000"
                                         "0000000000000000000000000e06daa08867800400000";

/// Reads text in which `%` stands for the corridor.
Collection read(QByteArray text) {
    return readCollection(text.replace('%', corridor));
}

QString titlesOf(const Collection& collection) {
    QStringList titles;
    for (const Entry& level : collection.levels) {
        titles << level.title;
    }
    return titles.join('|');
}

QString refusalOf(const QByteArray& bytes) {
    return rejection([&] { readCollection(bytes); });
}

QByteArray encoded(const QString& text, const char* encoding) {
    return QStringEncoder(encoding)(text);
}

QByteArray slc(const QByteArray& levels) {
    return "<SokobanLevels>\n<LevelCollection>\n" + levels + "</LevelCollection></SokobanLevels>";
}

QByteArray slcLevel(const QByteArray& attributes) {
    return "<Level " + attributes + "><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n";
}

} // namespace

class LevelReadingTest : public QObject {
    Q_OBJECT

private slots:
    static void everySpellingGivesTheSameBoard_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("indented") << "    ####\n  ###  #\n  #+$* #\n  ######";
        QTest::newRow("letters") << "__####\n###--#\n#PbB-#\n######";
        QTest::newRow("run lengths") << "2-4#|3#2-#|\n#+$*-#|2(3(#))";
        QTest::newRow("tabs") << "\t####\n      ###  #\n      #+$* #\n      ######";
        QTest::newRow("quoted twice") << "> >   ####\n> > ###  #\n> > #+$* #\n> > ######\n> >";
        QTest::newRow("double spaced") << "  ####\n\n###  #\n\n#+$* #\n\n######\n\n";
        QTest::newRow("among rules")
            << "#########\n\n*********\n  ####\n###  #\n#+$* #\n######\n---";
    }

    static void everySpellingGivesTheSameBoard() {
        QFETCH(QString, text);
        const Board board = Board::fromText("  ####\n###  #\n#+$* #\n######\n");
        const Collection collection = readCollection(text.toUtf8());
        QCOMPARE(collection.levels.size(), 1);
        QCOMPARE(collection.levels[0].rows, board.toText());
        QCOMPARE(collection.levels[0].key, board.key());
        QCOMPARE(collection.levels[0].size, board.size);
    }

    static void everyWayOfSavingGivesTheSameLevel() {
        const QString plain = "Café\n\n  ###\n###.#\n#@ $#\n#   #\n#####\nSolution\nrd\nrU\n";
        QList<QByteArray> files{"\xEF\xBB\xBF" + plain.toUtf8(), "\n\n" + plain.toUtf8() + "\x1A"};
        for (const char* ending : {"\r\n", "\r", "\r\r\n", " \t\n", "\n\n"}) {
            files << plain.toUtf8().replace('\n', ending);
        }
        for (const char* encoding : {"UTF-16LE", "UTF-16BE", "UTF-8", "ISO-8859-1"}) {
            files << encoded(QString(plain).replace(' ', QChar::Nbsp), encoding);
        }
        files << "\xFF\xFE" + encoded(plain, "UTF-16LE");
        for (const QByteArray& file : std::as_const(files)) {
            const Collection collection = readCollection(file);
            QCOMPARE(titlesOf(collection), "Café");
            QCOMPARE(collection.levels[0].rows, "  ###\n###.#\n#@ $#\n#   #\n#####\n");
            QCOMPARE(collection.levels[0].solutions.size(), 1);
        }
    }

    static void aLegacyEncodingIsGuessedOrChosen() {
        if (!offeredEncodings().contains("GB18030")) {
            QSKIP("this Qt has no legacy encodings");
        }
        const QList<std::pair<QString, const char*>> titles{
            {"这是一个很小的仓库，请把所有的箱子都推到目标上", "GBK"},
            {"ちいさな倉庫で、すべての箱をゴールまで押してください", "Shift_JIS"},
            {"La cave de François était déjà pleine à l’été", "windows-1252"},
            {"Маленький склад, в котором нужно расставить все ящики", "windows-1251"}};
        for (const auto& [title, encoding] : titles) {
            QCOMPARE(titlesOf(readCollection(encoded(title + '\n' + corridor, encoding))), title);
        }
        const QByteArray czech = encoded(QString("Dvořák\n") + corridor, "windows-1250");
        QCOMPARE(titlesOf(readCollection(czech, "windows-1250")), "Dvořák");
        VERIFY_CONTAINS(rejection([&] { readCollection(czech, "Linear B"); }), "Linear B");
    }

    static void aCommentThatDoesNotDecodeCostsNoBoard() {
        for (int byte = 0x80; byte <= 0xFF; ++byte) {
            const QByteArray comment = QByteArray("; a") + static_cast<char>(byte) + '\n';
            QCOMPARE(readCollection(comment + corridor).levels[0].rows, corridor);
        }
    }

    static void titlesAreFound_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("titles");
        QTest::newRow("like rows") << "30-8-55\n%\n1\n%\n#50 (3)\n%B\n%" << "30-8-55|1|#50 (3)|B";
        QTest::newRow("like moves") << "%\nDull\n%\nR\n\n%" << "|Dull|";
        QTest::newRow("end of header") << "; Set\n; by me\n; 1\n\n%\n; 2\n%" << "1|2";
        QTest::newRow("after boards") << "; Set\n\n%; 1\n\n%; 2" << "1|2";
        QTest::newRow("key wins") << "One\n%Title:Uno\n\nTwo\n%" << "Uno|Two";
        QTest::newRow("no blanks") << "Name: Set\n%Title: A\n%TITLE: B" << "A|B";
        QTest::newRow("keys above") << "Title: A\n%\nTitle: B\nAuthor: me\n%" << "A|B";
        QTest::newRow("with remark") << "Level 1\n'Easy'\n%\n; 2\n; hard\n\n%" << "Level 1 Easy|2";
        QTest::newRow("notes are none") << "Author: me\n%Date: May\n\n%a\nb\n%" << "||";
        QTest::newRow("separated") << "A\n%-----\n%~\nC\n%" << "A||C";
        QTest::newRow("comments")
            << "%Comment:\n%Title: no\nComment_end:\nTitle: A\n\n%Comment: x\n"
               "Title: B\n%Comment: y\nComment-End:"
            << "A|B|";
    }

    static void titlesAreFound() {
        QFETCH(QString, text);
        QFETCH(QString, titles);
        QCOMPARE(titlesOf(read(text.toUtf8())), titles);
    }

    static void textGoesToTheCollectionOrItsLevel() {
        const Collection collection = read(":: hidden\nSet: Cellars\nAuthor: Ada\nFree.\n\n"
                                           "One\n\n%Author: Bo\nShort.\n\n\n// Sweet.\n\nTwo\n%");
        QCOMPARE(collection.title, "Cellars");
        QCOMPARE(collection.author, "Ada");
        QCOMPARE(collection.notes, "Free.");
        QCOMPARE(collection.levels[0].author, "Bo");
        QCOMPARE(collection.levels[0].notes, "Short.\n\nSweet.");
        QCOMPARE(collection.levels[0].line, 8);
        QCOMPARE(collection.levels[1].author, "");
    }

    static void decorationAndEmptyRowsBelongToTheBoard() {
        const Entry level = read("  *\n#$# .\n-\n%").levels[0];
        QCOMPARE(level.rows, std::string("  *\n#$# .\n\n") + corridor);
        QCOMPARE(level.boxes, 3);
        QCOMPARE(level.problem, "");
    }

    static void onlyReplayingMakesASolution() {
        const Entry level =
            read("#@$           .#\n\nAnything\n1\n\nTomo\nr1\n1r\n\nSolution\nL\n\n"
                 "Saved\nRR*10R\n\n[]rr\nSolution: undefined\nSolution: 12R")
                .levels[0];
        QCOMPARE(level.solutions.size(), 2);
        QCOMPARE(level.solutions[0].title, "Tomo");
        QCOMPARE(level.solutions[0].pushes, 12);
        QCOMPARE(level.replays.size(), 4);
        QVERIFY(read("#@$ .#\nSaveGame 1/1\nR").levels[0].replays.isEmpty());
        QCOMPARE(level.notes, "Anything\n1\n\nSolution\nL");
        QCOMPARE(level.snapshots, QList<Snapshot>({{"Saved", "RR*RRRRRRRRRR"},
                                                   {"", "[rr]", "Solution: undefined"}}));
    }

    static void aBadLevelKeepsItsNumberAndNamesItsLine_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("problem");
        QTest::newRow("no keeper") << "####\n#$.#\n####" << "Line 5: The board has no keeper";
        QTest::newRow("two") << "#####\n#@$.#\n#@  #\n#####" << "Line 7: The board has 2 keepers";
        QTest::newRow("unequal") << "######\n#@$$.#\n######" << "boxes (2) and goals (1)";
        QTest::newRow("no box") << "###\n#@#\n###" << "Line 5: The keeper can reach no box";
        QTest::newRow("typo") << "######\n#@$x.#\n######" << "Line 6: “x”";
        QTest::newRow("scrawl") << "######\n#@$ .#\n#oops#\n######" << "Line 7: “o”";
        QTest::newRow("hexoban") << "#@$.#\nGame: Hexoban" << "Line 5: The level is for Hexoban";
        QTest::newRow("wide") << "256#|#@$.#" << "limit of 255x255";
        QTest::newRow("tall") << "#@$.#|255(#|)" << "limit of 255x255";
        QTest::newRow("bomb") << "#@$.99999999999999999999(99999(99999#))" << "limit of 255x255";
        QTest::newRow("deep") << QString("2(").repeated(17) + '#' + QString(17, ')')
                              << "limit of 16";
    }

    static void aBadLevelKeepsItsNumberAndNamesItsLine() {
        QFETCH(QString, board);
        QFETCH(QString, problem);
        const QList<Entry> levels = read("%\n" + board.toUtf8() + "\n\n%").levels;
        QCOMPARE(levels.size(), 3);
        QVERIFY(levels[0].isPlayable() && !levels[1].isPlayable() && levels[2].isPlayable());
        VERIFY_CONTAINS(levels[1].problem, problem);
    }

    static void anOpenBoardIsPlayableWithARemark() {
        const Entry level = read("#####\n @$.\n#####").levels[0];
        QVERIFY(level.isPlayable());
        VERIFY_CONTAINS(level.problem, "not enclosed");
    }

    static void lurdIsReadOrRefusedWithTheCause() {
        const Board board = Board::fromText("#@ * #\n#    #");
        const Moves moves = readLurd(u"r R\nd*2(1r)");
        QCOMPARE(moves.position, 3U);
        QCOMPARE(lurdOf(board, moves.directions), "rRdrr");
        using enum Replayed::Result;
        QCOMPARE(replayMoves(board, moves.directions), (Replayed{Illegal, 4, 1}));
        QCOMPARE(replayMoves(board, readLurd(u"r").directions), (Replayed{Unfinished, 1, 0}));
        QCOMPARE(readLurd(u"5000000(lr)").directions.size(), 10'000'000U);
        const QList<std::pair<QString, QString>> faults{{"rx", "“x”"},
                                                        {"r3", "stray count"},
                                                        {"2(r", "stray count"},
                                                        {"2(r*)", "more than one"},
                                                        {"10000001r", "limit of 10,000,000"}};
        for (const auto& fault : faults) {
            VERIFY_CONTAINS(rejection([&] { readLurd(fault.first); }), fault.second);
        }
    }

    static void slcIsReadInItsDeclaredEncoding() {
        const Collection collection = readCollection(
            "\n<?xml version='1.0' encoding='ISO-8859-1'?>\n"
            "<!DOCTYPE SokobanLevels SYSTEM 'absent.dtd'>\n"
            "<SokobanLevels><Title>Nuts & bolts</Title><Description>\n Notes\n</Description>\n"
            "<LevelCollection Copyright='Ren\xE9'><Level Id='A' Copyright='Bo'>\n"
            "<L>  #</L><L/><L>#@$.#</L></Level></LevelCollection></SokobanLevels>");
        QCOMPARE(collection.title, "Nuts & bolts");
        QCOMPARE(collection.author, "René");
        QCOMPARE(collection.notes, "Notes");
        QCOMPARE(collection.levels[0].author, "Bo");
        QCOMPARE(collection.levels[0].rows, "  #\n\n#@$.#\n");
        QCOMPARE(collection.levels[0].line, 8);
    }

    static void brokenXmlSpoilsOnlyItsLevel() {
        const QByteArray text =
            slc(slcLevel("Id='A'") + slcLevel("Id=B") + slcLevel("Id='C'") + slcLevel("Id='D'"));
        const Collection collection = readCollection(text.first(text.lastIndexOf("<L>")));
        QCOMPARE(titlesOf(collection), "A||C|D");
        VERIFY_CONTAINS(collection.levels[1].problem, "Line 4: The XML is broken");
        QVERIFY(collection.levels[2].isPlayable() && !collection.levels[3].isPlayable());
    }

    static void gzipIsKnownByItsContent() {
        const QByteArray packed = QByteArray::fromHex(packedCorridor);
        QCOMPARE(readCollection(packed).levels[0].rows, corridor);
        VERIFY_CONTAINS(refusalOf(packed.chopped(9)), "damaged or cut short");
        const QByteArray blankLines = QByteArray::fromHex(packedBlankLines);
        QCOMPARE(readCollection(packed + blankLines + packed).levels.size(), 2);
        VERIFY_CONTAINS(refusalOf(blankLines.repeated(100'000)), "limit of 64 MiB");
    }

    static void aRefusalNamesItsCause() {
        VERIFY_CONTAINS(refusalOf({}), "no Sokoban level");
        VERIFY_CONTAINS(refusalOf("########\n# Menu #\n########\n"), "no Sokoban level");
        VERIFY_CONTAINS(refusalOf("PK\x03\x04"), "zip");
        VERIFY_CONTAINS(refusalOf("999999999#"), "limit of 255x255");
        VERIFY_CONTAINS(refusalOf(QByteArray(mostBytes + 1, ' ')), "limit of 64 MiB");
        VERIFY_CONTAINS(refusalOf(QByteArray(mostLines + 1, '\n')), "limit of 10,000,000 lines");
        VERIFY_CONTAINS(refusalOf(QByteArray("#@$.#\n\n").repeated(mostLevels + 1)), "100,000");
        VERIFY_CONTAINS(refusalOf("#@$.#\n" + QByteArray("\n9999999l\n").repeated(7)), "64 MiB");
        VERIFY_CONTAINS(refusalOf(QByteArray("#@$.#|250(250#|)\n\n").repeated(2000)), "64 MiB");
        VERIFY_CONTAINS(refusalOf(slc(slcLevel(QByteArray("a='b' ").repeated(101)))),
                        "limit of 100");
        VERIFY_CONTAINS(refusalOf(slc(QByteArray("<a>").repeated(100))), "limit of 64");
        VERIFY_CONTAINS(refusalOf("<!DOCTYPE a [<!ENTITY b 'c'>]>" + slc({})), "entities");
        VERIFY_CONTAINS(rejection([] { readCollectionAt("absent.sok"); }),
                        "Cannot read absent.sok");
    }

    static void whateverTakesWorkCountsTowardsTheLimit() {
        const QByteArray ragged = "#@$.251#|254(#|)";
        for (const QByteArray& bytes : QByteArrayList{
                 "#@$.#\n" + QByteArray("\n9999998l**\n").repeated(7),
                 "#@$.#\n" + QByteArray("#\n").repeated(300'000),
                 QByteArray(ragged + "\n\n").repeated(2000),
                 slc(QByteArray("<Level><L>" + ragged + "</L></Level>").repeated(2000))}) {
            VERIFY_CONTAINS(refusalOf(bytes), "64 MiB");
        }
        // Each title is tried as moves for the level above.
        VERIFY_CONTAINS(refusalOf(QByteArray("9999999l\n#@$.#\n\n").repeated(8)), "64 MiB");
    }

    /// What they cost is measured by tests/bench/limits.py.
    static void longNotesAreReadWhole() {
        constexpr qsizetype lines = 60'000;
        for (const QByteArray line : {"note\n", "r2\n"}) {
            const QByteArray notes = line.repeated(lines);
            const QByteArray file = QByteArray(corridor + notes).replace("\n", "\r\n");
            QVERIFY(readCollection(file).levels.at(0).notes == notes.trimmed());
        }
        const QByteArray failures =
            QByteArray("A long title of no solution:l&#10;").repeated(lines / 3);
        const Collection read = readCollection("<SokobanLevels><Level Solutions='" + failures +
                                               "'><L>#@$.#</L></Level></SokobanLevels>");
        QCOMPARE(read.levels.at(0).notes.count("no solution\nl"), lines / 3);
    }

    static void onlyBareAmpersandsAreEscaped() {
        const Collection read =
            readCollection("<SokobanLevels><Title>& &x &#38;&amp;&; <![CDATA[&a &amp;]]>&</Title>"
                           "<Level><L>#@$.#</L></Level></SokobanLevels>");
        QCOMPARE(read.title, "& &x &&&; &a &amp;&");
    }

    static void aFolderIsReadInNaturalOrder() {
        const QTemporaryDir folder;
        for (const char* name : {"Room10.xsb", "room2.xsb", "room1.txt"}) {
            writeFile(folder.filePath(name), corridor);
        }
        writeFile(folder.filePath("room2.sol"), "r\n");
        writeFile(folder.filePath("room3.gz"), "\x1F\x8B");
        writeFile(folder.filePath("README"), "Three rooms.");
        const Collection collection = readCollectionAt(folder.path());
        QCOMPARE(collection.title, QDir(folder.path()).dirName());
        QCOMPARE(titlesOf(collection), "room1|room2|room3|Room10");
        QCOMPARE(collection.levels[1].solutions.size(), 1);
        VERIFY_CONTAINS(collection.levels[2].problem, "room3.gz: The gzip file is damaged");
    }

    static void theCorpusGivesTheCountsOfItsManifest() {
        if (qEnvironmentVariableIsEmpty("QUARTET_CORPUS")) {
            QSKIP("set QUARTET_CORPUS to a folder that holds sokoban/collections");
        }
        const QDir folder(qEnvironmentVariable("QUARTET_CORPUS") + "/sokoban/collections");
        const QStringList manifest =
            QString(contentsOf(folder.filePath("manifest.tsv"))).trimmed().split('\n').mid(1);
        QVERIFY(!manifest.isEmpty());
        for (const QString& row : manifest) {
            const QString name = row.section('\t', 0, 0);
            Collection collection;
            rejection([&] { collection = readCollectionAt(folder.filePath(name)); });
            int boxes = 0;
            for (const Entry& level : std::as_const(collection.levels)) {
                boxes += level.boxes;
            }
            QCOMPARE(QString("%1\t%2\t%3").arg(name).arg(collection.levels.size()).arg(boxes),
                     row.section('\t', 0, 2));
        }
    }

    static void everyPackagedSolutionSolvesItsLevel() {
        const QList<PackagedLevel> levels = packagedLevels();
        if (levels.isEmpty()) {
            QSKIP("the package cavepacker-data is not installed");
        }
        QCOMPARE(levels.size(), 1011);
        for (const PackagedLevel& level : levels) {
            QVERIFY2(replayMoves(level.board, level.solution).result == Replayed::Result::Solved,
                     qPrintable(level.name));
        }
    }
};

QTEST_APPLESS_MAIN(LevelReadingTest)
#include "level_reading_test.moc"
