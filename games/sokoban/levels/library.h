#pragma once

#include "common/core/invalid_data.h"
#include "common/storage/data_folder.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/levels/level_summary.h"

#include <QHash>

#include <optional>

namespace quartet::sokoban {

/// The player's collections, as files under `levels` in the data folder. Two programs may share
/// the folder. All but shelves() throw InvalidData with a translated cause.
class Library {
public:
    struct Shelf {
        QString id{};
        QString title{};
        QString author{};
        QString encoding{};
        int levels = 0;
        /// Made with createOwn(), so that levels can be saved into it.
        bool isOwn = false;
        /// The name of the file or folder that it came from, and its path. For a file in a zip,
        /// that is the zip's path, a line end, and the path within.
        QString sourceName{};
        QString origin{};
        bool isEncodingGuessed = false;
        /// Whether its solutions mark their levels as solved without having been claimed.
        bool doSolutionsCount = true;
        /// False while the folder cannot be written. shelves() and the destructor try again.
        bool isStored = true;

        bool operator==(const Shelf&) const = default;
    };

    struct Added {
        enum class Effect { New, Updated, Unchanged };

        QString id;
        Effect effect = Effect::New;
    };

    /// A level that saving is to replace.
    struct Replaced {
        int index = 0;
        /// As the player last saw it.
        Entry level{};
    };

    /// The level to be replaced is no longer what the player saw.
    struct LevelChanged : InvalidData {
        using InvalidData::InvalidData;
    };

    explicit Library(const DataFolder& folder);
    ~Library();
    Q_DISABLE_COPY_MOVE(Library)

    const DataFolder& dataFolder() const { return dataFolder_; }

    /// In the order of their titles. Reads no collection.
    QList<Shelf> shelves() const;
    Collection load(const QString& id) const;
    /// Many times faster than load(), since it is kept beside the collection.
    QList<LevelSummary> summarise(const QString& id) const;

    /// Both keep a copy of the original bytes and return the id, the same for the same content.
    QString import(const QString& fileOrFolder);
    QString importText(const QString& pasted);
    /// For what has been read already. If it is a newer state of one of the `earlier` collections,
    /// that goes to removedFolder().
    Added add(Source source, const Reading& reading, const QString& origin,
              const QList<Shelf>& earlier);
    /// An empty `encoding` goes back to the guess.
    void setEncoding(const QString& id, const QString& encoding);
    /// The levels of an own collection exist nowhere else, so their file goes to removedFolder().
    void remove(const QString& id);
    QString removedFolder() const { return path_ + "/removed"; }

    /// Returns the id of a new, empty collection.
    QString createOwn(const QString& title, const QString& author);
    /// Replaces a level, or appends one if there is none to replace. Returns its index.
    /// Throws LevelChanged rather than overwrite what another window has saved.
    int saveLevel(const QString& ownId, const Entry& level,
                  const std::optional<Replaced>& replaced);

private:
    struct Unstored {
        Shelf shelf;
        Source source;
        QString chosenEncoding{};
    };

    bool isUpdatedBy(const Shelf& old, const Shelf& fresh, const QList<LevelSummary>& levels) const;
    void storeUnstored() const;
    /// Throws if there is no such collection.
    QString folderOf(const QString& id) const;

    DataFolder dataFolder_;
    QString path_;
    /// Spares the load() that follows an import from parsing the file again.
    mutable std::optional<std::pair<QString, Collection>> justRead_;
    mutable QHash<QString, Unstored> unstored_;
};

} // namespace quartet::sokoban
