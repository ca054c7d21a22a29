#pragma once

#include "games/sokoban/formats/folder_listing.h"
#include "games/sokoban/levels/library.h"

#include <QCoreApplication>

#include <functional>

namespace quartet::sokoban {

/// Brings files, folders with their subfolders, and zips into the library, a step at a time so that
/// it can be watched and stopped. Each file becomes a collection.
class Importer {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Importer)

public:
    /// So many files of one level each, in one folder, are one collection.
    static constexpr int fewestToGather = 10;

    struct Skipped {
        QString path;
        QString cause;
    };

    struct Report {
        QList<Library::Added> collections;
        int levels = 0;
        /// The ids of those with solutions or snapshots.
        QStringList withMoves;
        QList<Skipped> skipped;

        qsizetype count(Library::Added::Effect effect) const {
            return std::ranges::count(collections, effect, &Library::Added::effect);
        }
    };

    /// Whether this is more than one plain file.
    static bool isNeededFor(const QStringList& paths);

    Importer(Library& library, const QStringList& paths);

    /// Lists one folder or reads one file. Returns how far it has got in hundredths, or nothing
    /// once it is done.
    std::optional<int> step();
    const Report& report() const { return report_; }

private:
    struct Folder {
        QString name;
        /// As Library::Shelf has it.
        QString origin;

        bool operator==(const Folder&) const = default;
    };

    struct File {
        Folder folder;
        QString name;
        /// Gives nothing for a file that cannot hold levels.
        std::function<std::optional<QByteArray>()> read;
        bool isInZip = false;

        QString origin() const { return folder.origin + u'/' + name; }
    };

    File fileAt(const Folder& folder, const ListedFile& file) const;
    void listNextFolder();
    void take(const File& file);
    void unpack(const File& zip, const QByteArray& bytes);
    void storeLoose();
    void store(const Source& source, const Reading& reading, const QString& origin);
    /// Notes the InvalidData that `work` throws as the reason to skip this.
    void attempt(const QString& origin, const std::function<void()>& work);

    Library& library_;
    QList<Library::Shelf> earlier_;
    std::deque<FolderWalk> walks_;
    std::deque<File> files_;
    int filesDone_ = 0;
    /// The files of one level, and of one solution, that wait for the end of their folder.
    Folder looseFolder_;
    QList<SourceFile> looseLevels_;
    QList<SourceFile> looseSolutions_;
    Report report_;
};

} // namespace quartet::sokoban
