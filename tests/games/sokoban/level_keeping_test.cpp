#include "common/core/random.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/formats/writer.h"
#include "games/sokoban/levels/library.h"
#include "tests/support/files.h"
#include "tests/support/full_disk.h"
#include "tests/support/random_play.h"

#include <QDir>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <filesystem>
#include <fstream>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

constexpr const char* corridor = "#####\n#@$.#\n#####\n";

/// Text made of whatever could be mistaken for a part of either format.
QString awkwardText(Random& random) {
    static const QStringList parts =
        QString(
            "Cellar,推箱子,😀,#####,#@$.#,3#|#pb.#,# x #,***,-----,~,30-8-55,1,Level 2,R,rRRR,3r,"
            "Solution,Solution: R,Title: x,Author:y,Name: z,Copyright: me,Comment:,Comment-End:,"
            ";,; 3,//,::,>,> ##,::Quartet-Note: \"x\",%,%0041,%1,%2,\",<L>#</L>,<Level>,&amp;,&,"
            "]]>,<SokobanLevels>,\n,\n,\n\n,\r, ,\t,\u00A0,\uFEFF,\u2028,\x01,\uFFFF")
            .split(',');
    QString text;
    for (int count = random.below(5); count > 0; --count) {
        text += parts[random.below(static_cast<int>(parts.size()))];
        text += count > 1 && random.chance(0.5) ? "\n" : "";
    }
    return text;
}

/// Most often unplayable, and without the walls that tell a board from text.
Entry scribble(Random& random) {
    constexpr std::string_view symbols = "####    $.*@+\n\n\n";
    std::string rows = "*";
    for (int count = random.below(24); count > 0; --count) {
        rows += symbols[static_cast<std::size_t>(random.below(symbols.size()))];
    }
    return entryForRows(rows);
}

Collection awkwardCollection(Random& random, const QList<Entry>& models) {
    Collection collection{awkwardText(random), awkwardText(random), awkwardText(random)};
    collection.levels << models.front();
    for (int count = random.below(4); count > 0; --count) {
        collection.levels << (random.chance(0.4)
                                  ? scribble(random)
                                  : models[random.below(static_cast<int>(models.size()))]);
    }
    for (Entry& level : collection.levels) {
        level.title = awkwardText(random);
        level.author = awkwardText(random);
        level.notes = awkwardText(random);
        for (Solution& solution : level.solutions) {
            solution.title = awkwardText(random);
        }
    }
    return collection;
}

/// All that must survive being written and read.
QStringList essenceOf(const Collection& collection) {
    QStringList essence{collection.title, collection.author, collection.notes};
    for (const Entry& level : collection.levels) {
        essence << level.title << level.author << level.notes << QString::fromStdString(level.rows)
                << QString::fromStdString(level.key) << level.rawRows;
        for (const Solution& solution : level.solutions) {
            essence << solution.title << lurdOf(level.board(), solution.moves);
        }
    }
    return essence;
}

struct Home {
    QString write(const QString& name, const QByteArray& bytes) const {
        writeFile(folder.filePath(name), bytes);
        return folder.filePath(name);
    }

    QTemporaryDir folder;
    DataFolder data{folder.filePath("data")};
    Library library{data};
};

} // namespace

class LevelKeepingTest : public QObject {
    Q_OBJECT

private slots:
    static void whatIsWrittenReadsBackTheSame() {
        const QByteArray odd = "#@$.#\nSolution\nR\n\nAgain\nr\n\n###\n#@x#\n###\n\n300#|#@$.#\n";
        const QList<Entry> models =
            readCollection(odd).levels + bundledCollection().levels.first(6);
        for (std::uint64_t seed = 0; seed < 2000; ++seed) {
            Random random(seed);
            const Collection collection = awkwardCollection(random, models);
            for (const QByteArray& bytes : {writeSok(collection), writeSlc(collection)}) {
                QVERIFY2(essenceOf(readCollection(bytes)) == essenceOf(collection), bytes);
            }
        }
    }

    static void halfASurrogatePairDoesNotBreakTheFile() {
        Collection collection = readCollection(corridor);
        collection.title = QString(QChar(0xDC00)) + "😀";
        collection.levels[0].title = "a" + QString(QChar(0xD800)) + "b";
        collection.levels[0].notes = QChar(0xD800);
        for (const QByteArray& bytes : {writeSok(collection), writeSlc(collection)}) {
            QCOMPARE(essenceOf(readCollection(bytes)), essenceOf(collection));
        }
    }

    static void theCorpusReadsBackTheSame() {
        if (qEnvironmentVariableIsEmpty("QUARTET_CORPUS")) {
            QSKIP("set QUARTET_CORPUS to a folder that holds sokoban/collections");
        }
        const Collection all =
            readCollectionAt(qEnvironmentVariable("QUARTET_CORPUS") + "/sokoban/collections");
        QCOMPARE(essenceOf(readCollection(writeSok(all))), essenceOf(all));
        QCOMPARE(essenceOf(readCollection(writeSlc(all))), essenceOf(all));
    }

    static void ordinaryLevelsAreWrittenAsOtherProgramsExpect() {
        const Collection collection = readCollection(QByteArray("Set: Cellars\n\nOne\n") +
                                                     corridor + "Author: Ada\nEasy.\n\nBest\nr\n");
        QCOMPARE(writeSok(collection),
                 QByteArray(
                     ":: Sokoban levels in the SOK format, UTF-8\nCollection: Cellars\n\nOne\n\n") +
                     corridor + "Title: One\nAuthor: Ada\nEasy.\n\nBest\nR\n");
        QStringList elements;
        for (QXmlStreamReader xml(writeSlc(collection)); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                elements << xml.name().toString();
            }
        }
        QCOMPARE(elements.join(' '), "SokobanLevels Title Description LevelCollection Level L L L");
    }

    static void anImportOutlivesItsOriginalAndIsNotDoubled() {
        Home home;
        const QString id = home.library.import(home.write("cellars.xsb", corridor));
        QVERIFY(QFile::rename(home.folder.filePath("cellars.xsb"), home.folder.filePath("moved")));
        Library later(home.data);
        QCOMPARE(later.import(home.folder.filePath("moved")), id);
        QCOMPARE(later.importText(corridor), id);
        QCOMPARE(later.shelves().size(), 1);
        QCOMPARE(later.shelves()[0].title, "cellars");
        QCOMPARE(later.shelves()[0].levels, 1);
        QCOMPARE(later.load(id).levels[0].rows, corridor);

        later.remove(id);
        home.library.remove(id);
        QVERIFY(home.library.shelves().isEmpty());
        VERIFY_CONTAINS(rejection([&] { home.library.load(id); }), "no longer");
        VERIFY_CONTAINS(rejection([&] { home.library.load(".."); }), "no longer");
        VERIFY_CONTAINS(rejection([&] { home.library.importText("Dear Ada"); }),
                        "no Sokoban level");
    }

    static void ofAFolderOnlyTheLevelsAreCopied() {
        Home home;
        home.write("b10.xsb", corridor);
        home.write("b9.xsb", corridor);
        home.write("diary.txt", "Dear diary");
        const Collection original = readCollectionAt(home.folder.path());
        const QString id = home.library.import(home.folder.path());
        QCOMPARE(essenceOf(home.library.load(id)), essenceOf(original));
        QCOMPARE(QDir(home.data.path + "/levels/" + id + "/files").entryList(QDir::Files),
                 (QStringList{"b10.xsb", "b9.xsb"}));
    }

    static void filesWithLegacyNamesAreImportedToo() {
#ifdef Q_OS_LINUX
        Home home;
        const QTemporaryDir folder;
        // Qt cannot delete such files either.
        const auto cleanUp =
            qScopeGuard([&] { std::filesystem::remove_all(folder.path().toStdString()); });
        const auto write = [&](const std::string& name, const char* text) {
            std::ofstream(folder.path().toStdString() + '/' + name) << text;
        };
        write("1 Caf\xE9 fran\xE7"
              "ais.xsb",
              corridor);
        write("1 Caf\xE9 fran\xE7"
              "ais.sol",
              "R");
        write("2 \xE9t\xE9.xsb", corridor);
        write("2 été.xsb", corridor);
        const Collection latin = readCollectionAt(folder.path());
        QCOMPARE(latin.levels.size(), 3);
        QCOMPARE(latin.levels[0].title, "1 Café français");
        QCOMPARE(latin.levels[0].solutions.size(), 1);

        write("\xB2\xD6\xBF\xE2.xsb", corridor); // GBK
        write(QByteArray(250, '\xFD').append(".xsb").toStdString(), corridor);
        const Collection stored = Library(home.data).load(home.library.import(folder.path()));
        QCOMPARE(stored.levels.size(), 5);
        QCOMPARE(essenceOf(stored), essenceOf(readCollectionAt(folder.path())));
#else
        QSKIP("Only Linux allows such names.");
#endif
    }

    static void levelsOfAnotherGameStaySoWhenTheirFolderIsExported() {
        Home home;
        home.write("a.sok", QByteArray("Game: Hexoban\n\n") + corridor + "\n" + corridor);
        const Collection folder = readCollectionAt(home.folder.path());
        for (const QByteArray& bytes : {writeSok(folder), writeSlc(folder)}) {
            const Collection read = readCollection(bytes);
            QCOMPARE(read.levels.size(), 2);
            VERIFY_CONTAINS(read.levels[0].problem, "is for Hexoban");
            VERIFY_CONTAINS(read.levels[1].problem, "is for Hexoban");
        }
    }

    static void aChosenEncodingIsRemembered() {
        Home home;
        const QString file = home.write("a.sok", QByteArray("Set: Ren\xC3\xA9\n") + corridor);
        const QString id = home.library.import(file);
        home.library.setEncoding(id, "ISO-8859-1");
        home.library.import(file);
        QVERIFY(!rejection([&] { home.library.setEncoding(id, "Linear B"); }).isEmpty());
        QCOMPARE(Library(home.data).shelves()[0].title, "RenÃ©");
        QCOMPARE(Library(home.data).load(id).encoding, "ISO-8859-1");
        home.library.setEncoding(id, {});
        QCOMPARE(home.library.load(id).title, "René");
    }

    static void aStoredCollectionKeepsTheEncodingOnItsShelf() {
        if (!offeredEncodings().contains("GB18030")) {
            QSKIP("this Qt has no legacy encodings");
        }
        Home home;
        const QByteArray gbk = QByteArray("Set: \xB5\xC6\n") + corridor;
        const QString id = home.library.import(home.write("a.sok", gbk));
        const QString shelf = home.data.path + "/levels/" + id + "/shelf.json";
        writeFile(shelf, R"({"encoding": "GB18030", "chosenEncoding": "", "levels": 1})");
        QCOMPARE(Library(home.data).load(id).title, "灯");
    }

    static void aFoldersRecordedEncodingLeavesItsOtherFilesAlone() {
        const auto file = [](const char* name, const char* encoding) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            return SourceFile{name, encode(QString("René\n") + corridor)};
        };
        Source folder{"a", true, {file("1", "UTF-8"), file("2", "ISO-8859-1")}};
        folder.files[0].bytes.remove(0, 3); // Its byte-order mark.
        Collection read = readSource(folder, {}, "ISO-8859-1").collection;
        QCOMPARE(read.levels[0].title + read.levels[1].title, "RenéRené");
        QCOMPARE(read.encoding, "ISO-8859-1");

        folder.files << file("3", "UTF-16LE");
        QCOMPARE(readSource(folder, {}, "ISO-8859-1").collection.encoding, "");
        read = readSource(folder, {}, "UTF-16LE").collection;
        QCOMPARE(read.levels.size(), 3);
    }

    static void damageHidesNothingAndImportingAgainMendsIt() {
        Home home;
        const QString file = home.write("cellars.xsb", corridor);
        const QString id = home.library.import(file);
        home.write("data/levels/" + id + "/files/cellars.xsb", "");
        QCOMPARE(home.library.shelves()[0].levels, 1);
        QCOMPARE(home.library.load(home.library.import(file)).levels.size(), 1);
        home.write("data/levels/" + id + "/shelf.json", "{");
        QCOMPARE(home.library.shelves()[0].title, "cellars");
        QCOMPARE(home.library.load(id).levels.size(), 1);
    }

    static void twoWindowsSaveIntoOneCollection() {
        Home home;
        Library other(home.data);
        const QString id = home.library.createOwn("Mine", "Ada");
        QVERIFY(other.load(id).levels.isEmpty());
        const QList<Entry> levels = bundledCollection().levels;
        QCOMPARE(home.library.saveLevel(id, levels[0], {}), 0);
        QCOMPARE(other.saveLevel(id, entryForRows("###\n# #\n"), {}), 1);
        QCOMPARE(home.library.saveLevel(id, levels[1], Library::Replaced{0, levels[0]}), 0);
        QCOMPARE(other.saveLevel(id, levels[2], Library::Replaced{7}), 2);
        QCOMPARE(
            essenceOf(other.load(id)),
            essenceOf({"Mine", "Ada", {}, {}, {levels[1], entryForRows("###\n# #\n"), levels[2]}}));
        QVERIFY(other.shelves()[0].isOwn);
        QCOMPARE(other.shelves()[0].levels, 3);
        const QString imported = other.importText(corridor);
        VERIFY_CONTAINS(rejection([&] { other.saveLevel(imported, levels[0], {}); }), "your own");
    }

    static void aFullDiskHarmsNoLevelAndAnImportIsStoredLater() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        Library library({folder.path()});
        const Entry level = library.load(library.importText("#####\n#@$.#\n#####")).levels.at(0);
        const QString own = library.createOwn("Mine", {});
        library.saveLevel(own, level, {});
        const QString file = folder.filePath("levels/" + own + "/files/levels.sok");
        auto full = std::make_optional<FullDisk>();
        const QString cause = rejection([&] { writeCollectionFile(file, library.load(own)); });
        library.importText("######\n#@ $.#\n######");
        const auto waiting =
            std::ranges::count(library.shelves(), false, &Library::Shelf::isStored);
        full.reset();
        VERIFY_CONTAINS(cause, "Cannot write");
        QCOMPARE(library.load(own).levels.size(), 1);
        QCOMPARE(waiting, 1);
        QVERIFY(std::ranges::all_of(library.shelves(), &Library::Shelf::isStored));
        QCOMPARE(Library({folder.path()}).shelves().size(), 3);
#else
        QSKIP("Only Unix can stage this.");
#endif
    }

    static void withoutAFolderImportsLastUntilTheEnd() {
        Home home;
        home.write("data", "a file where the folder should be");
        const QString id = home.library.importText(corridor);
        home.library.setEncoding(id, "ISO-8859-1");
        QVERIFY(!home.library.shelves()[0].isStored);
        QCOMPARE(home.library.load(id).encoding, "ISO-8859-1");
        VERIFY_CONTAINS(rejection([&] { home.library.createOwn("Mine", {}); }), "Cannot write");
        home.library.remove(id);
        QVERIFY(home.library.shelves().isEmpty());
    }
};

QTEST_APPLESS_MAIN(LevelKeepingTest)
#include "level_keeping_test.moc"
