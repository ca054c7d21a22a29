#include "common/ui/widgets/elided_label.h"
#include "common/ui/widgets/progress_dialog.h"
#include "games/sokoban/levels/importer.h"
#include "games/sokoban/ui/library/level_grid.h"
#include "tests/games/sokoban/sokoban_rig.h"
#include "tests/games/sokoban/zip_writer.h"
#include "tests/support/files.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QtEndian>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;
using Effect = Library::Added::Effect;

namespace {

/// A corridor that is `length` moves long.
QByteArray corridor(int length) {
    const QByteArray wall(length + 4, '#');
    return wall + "\n#@" + QByteArray(length - 1, ' ') + "$.#\n" + wall + '\n';
}

QByteArray corridors(const QList<int>& lengths) {
    QByteArray text;
    for (const int length : lengths) {
        text += "\nLength " + QByteArray::number(length) + "\n\n" + corridor(length);
    }
    return text;
}

struct Files {
    QString write(const QString& name, const QByteArray& bytes) const {
        QString path = folder.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, bytes);
        return path;
    }

    Importer::Report import(const QString& name = {}) {
        Importer importer(library, {folder.filePath(name)});
        while (importer.step()) {
        }
        return importer.report();
    }

    QStringList shelves() const {
        QStringList lines;
        for (const Library::Shelf& shelf : library.shelves()) {
            lines << QString("%1 %2").arg(shelf.title).arg(shelf.levels);
        }
        return lines;
    }

    QTemporaryDir folder;
    QTemporaryDir data;
    Library library{DataFolder{data.path()}};
};

QStringList titles(WindowRig& rig) {
    return cellsIn(rig.get<LevelGrid>(), 0);
}

void chooseShelf(WindowRig& rig, const QString& name) {
    auto& list = rig.get<QListWidget>();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.findItems(name, Qt::MatchExactly).at(0)).center());
}

/// Barns has the solution of a board that Mills has mirrored.
void importBarnsAndMills(WindowRig& rig, const Files& files) {
    files.write("Barns.txt", "Author: Zoe\n" + corridors({12, 2}) + "\nSolution\nrR\n");
    files.write("deep/Mills.txt", "Author: Abe\n\nTwin\n\n######\n#.$ @#\n######\n\n"
                                  "Five\n\n#########\n#@$.****#\n#########\n");
    files.write("deep/notes.txt", "milk");
    rig.window().open(files.folder.path());
    rig.settle();
}

} // namespace

class SokobanImportTest : public QObject {
    Q_OBJECT

private slots:
    static void eachFileOfFoldersAndZipsIsACollectionAndTheRestIsAccountedFor() {
        Files files;
        files.write("Barns.txt", corridors({1, 2}));
        files.write("a/b/Lone.xsb", corridor(3));
        files.write("a/b/Lone.sol", "rrR");
        files.write("a/b/Other.sol", "R");
        files.write("a/photo.png", QByteArray(100, '\0'));
        files.write(".hidden/Secret.txt", corridors({4, 5}));
#ifdef Q_OS_UNIX // On Windows this would make a shortcut, which is a plain file.
        QVERIFY(QFile::link(files.folder.path(), files.folder.filePath("a/circle")));
#endif
        writeZip(files.folder.filePath("a/more.zip"), {{"谷仓/磨坊.sok", corridors({6, 7, 8})},
                                                       {"../../Escape.txt", corridors({9, 10})},
                                                       {"__MACOSX/._x.sok", "x"},
                                                       {"inner.zip", "PK\x03\x04"}});
        files.write("a/broken.zip", "PK\x03\x04 and no more");
        const Importer::Report report = files.import();
        QCOMPARE(files.shelves(), QStringList({"Barns 2", "Escape 2", "Lone 1", "磨坊 3"}));
        QCOMPARE(report.withMoves.size(), 1);
        QStringList skipped;
        for (const auto& [path, cause] : report.skipped) {
            skipped << QDir::fromNativeSeparators(path).mid(files.folder.path().size()) + ": " +
                           cause;
        }
        QCOMPARE(skipped, QStringList({"/a/broken.zip: The zip archive is damaged.",
                                       "/a/photo.png: It is not a level file.",
                                       "/a/more.zip/inner.zip: A zip inside a zip is not opened.",
                                       "/a/b/Other.sol: It solves no level of the same name."}));
        QCOMPARE(files.import().count(Effect::Unchanged), 4);
    }

    static void manyFilesOfOneLevelAreOneCollection() {
        Files files;
        for (int number = 1; number <= Importer::fewestToGather; ++number) {
            files.write(QString("Screens/screen%1.xsb").arg(number), corridor(number));
        }
        const Collection read = files.library.load(files.import().collections.at(0).id);
        QCOMPARE(files.shelves(), QStringList{"Screens 10"});
        QCOMPARE(read.levels.last().title, "screen10");
    }

    static void aChangedFileUpdatesItsCollectionButAnotherOfItsNameDoesNot() {
        Files files;
        files.write("Barns.txt", corridors({1, 2}));
        files.write("other/Barns.txt", corridors({1, 2, 9, 10}));
        const QString old = files.import().collections.at(0).id;
        files.write("Barns.txt", corridors({1, 2, 3}));
        QCOMPARE(files.import().count(Effect::Updated), 1);
        QVERIFY(QDir(files.library.removedFolder()).exists(old));
        files.library.import(files.write("Barns.txt", corridors({21, 22})));
        QStringList shelves = files.shelves();
        shelves.sort();
        QCOMPARE(shelves, QStringList({"Barns 2", "Barns 3", "Barns 4"}));
    }

    static void aZipIsHeldToTheSizesThatItStatesAndToTheLimit() {
        Files files;
        QList<SourceFile> members;
        for (int number = 0; number < 9; ++number) {
            members.append({QString("%1.txt").arg(number), corridors({1, 2}).repeated(20)});
        }
        const auto causeIfEachStates = [&](quint32 size) {
            writeZip(files.folder.filePath("a.zip"), members);
            QByteArray zip = contentsOf(files.folder.filePath("a.zip"));
            constexpr qsizetype sizeOffset = 24;
            for (qsizetype at = zip.indexOf("PK\1\2"); at >= 0;
                 at = zip.indexOf("PK\1\2", at + 1)) {
                qToLittleEndian(size, &zip[at + sizeOffset]);
            }
            files.write("a.zip", zip);
            return files.import().skipped.value(0).cause;
        };
        VERIFY_CONTAINS(causeIfEachStates(100), "damaged");
        VERIFY_CONTAINS(causeIfEachStates(60 << 20), "512 MiB");
        VERIFY_CONTAINS(causeIfEachStates(65 << 20), "64 MiB");
        QVERIFY(files.shelves().isEmpty());
    }

    static void aDamagedIndexIsMadeAgain() {
        Files files;
        const QString id = files.library.import(files.write("Barns.txt", corridors({1, 2})));
        const QString index = files.data.filePath("levels/" + id + "/index");
        const QByteArray sound = contentsOf(index);
        writeFile(index, QByteArray(sound).replace('$', '#'));
        QCOMPARE(files.library.summarise(id).at(1).rows, corridor(2));
        QCOMPARE(contentsOf(index), sound);
    }

    static void theSummaryOffersTheSolutionsAndATwinSharesThem() {
        const Files files;
        WindowRig rig;
        importBarnsAndMills(rig, files);
        VERIFY_CONTAINS(rig.texts(), "New collections: 2\nLevels in them: 4\nSkipped: 1");
        VERIFY_CONTAINS(rig.get<QPlainTextEdit>().toPlainText(), "notes.txt\nThere is no Sokoban");
        rig.click("The solutions in these files are my own");
        rig.click("Done");
        VERIFY_CONTAINS(rig.texts(), "Solved: 1 of 2");
        chooseShelf(rig, "Mills");
        VERIFY_CONTAINS(rig.texts(), "Solved: 1 of 2");
        VERIFY_CONTAINS(rig.texts(), "Also in: Barns, level 2 (turned or mirrored)");
    }

    static void aLongTitleEndsInAnEllipsisInTheLibraryAndTheEditor() {
        const QString title = QString("Warehouse ").repeated(12).trimmed();
        const Files files;
        files.write("deep/" + title + ".txt", '\n' + title.toUtf8() + "\n\n" + corridor(7));
        WindowRig rig;
        importBarnsAndMills(rig, files);
        rig.click("Done");
        const auto isElided = [&] {
            return std::ranges::any_of(rig.window().findChildren<QLabel*>(), [&](QLabel* label) {
                const auto* elided = dynamic_cast<ElidedLabel*>(label);
                return elided && elided->isVisible() && elided->text().startsWith(title) &&
                       elided->shownText().endsWith(u'…');
            });
        };
        chooseShelf(rig, title);
        QVERIFY(isElided());
        rig.click("Edit");
        QVERIFY(!rig.find<LevelGrid>() && isElided());
    }

    static void anImportCanBeCancelled() {
        const Files files;
        WindowRig rig;
        rig.sitOutProgress(false);
        files.write("Barns.txt", corridors({1, 2}));
        rig.window().open(files.folder.path());
        QTest::keyClick(&rig.get<ProgressDialog>(), Qt::Key_Escape);
        rig.settle();
        VERIFY_CONTAINS(rig.texts(), "Import stopped");
        QVERIFY(Library(rig.store().folder()).shelves().isEmpty());
    }

    static void allCollectionsAreSearchedFilteredAndSorted() {
        const Files files;
        WindowRig rig;
        importBarnsAndMills(rig, files);
        rig.click("Done");
        QCOMPARE(rig.get<LevelGrid>().model()->index(1, 0).data(LevelModel::statusRole),
                 "Has a solution");
        rig.click("They are mine");
        rig.click("Filter");
        rig.choose("Order", "Smallest first");
        QCOMPARE(titles(rig), QStringList({"Length 2", "1. Length 12"}));
        chooseShelf(rig, "All levels");
        rig.choose("Solved", "Solved");
        QCOMPARE(titles(rig), QStringList({"Length 2", "1. Twin"}));
        rig.choose("Order", "By author");
        QCOMPARE(titles(rig), QStringList({"1. Twin", "Length 2"}));
        rig.choose("Solved", "Solved or not");
        rig.choose("Author", "Abe");
        rig.choose("Crates", "5 to 9 crates");
        QCOMPARE(titles(rig), QStringList{"2. Five"});
        rig.choose("Size", "11 to 15 across");
        VERIFY_CONTAINS(rig.texts(), "No level matches");
        rig.click("Filter");
        chooseShelf(rig, "Barns");
        rig.press(Qt::Key_F, Qt::ControlModifier);
        WindowRig::type("mills");
        rig.click("Search all");
        QCOMPARE(titles(rig), QStringList({"1. Twin", "2. Five"}));
    }

    static void favouritesAndRecentLevelsAreKept() {
        const Files files;
        WindowRig rig;
        importBarnsAndMills(rig, files);
        rig.click("Done");
        rig.click("Favourite");
        chooseShelf(rig, "Mills");
        rig.click("Play");
        rig.press(Qt::Key_F);
        rig.press(Qt::Key_N);
        rig.click("Levels");
        chooseShelf(rig, "Favourites");
        QCOMPARE(titles(rig), QStringList({"1. Twin", "1. Length 12"}));
        chooseShelf(rig, "Recently played");
        QCOMPARE(titles(rig), QStringList({"2. Five", "1. Twin"}));
    }
};

QTEST_MAIN(SokobanImportTest)
#include "sokoban_import_test.moc"
