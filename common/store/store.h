#pragma once

#include "common/core/game_rules.h"
#include "common/core/record.h"
#include "common/store/data_folder.h"
#include "common/store/score.h"

#include <QObject>
#include <QThread>

#include <functional>
#include <memory>

namespace quartet {

class Database;

struct StoreProblem {
    enum class Kind {
        /// The folder or database is read-only or cannot be made. What it holds is still shown.
        Unwritable,
        Unreadable,
        NewerVersion,
        SaveFailed,
    };

    Kind kind = Kind::Unwritable;
    /// As SQLite or the parser put it, where they said anything.
    QString cause{};
};

/// Scores and unfinished games.
///
/// The database lives on a private thread. Writes are queued and return at once; a read waits
/// for the writes before it. If the database cannot be used, a stand-in in memory takes its
/// place, so callers never have to check.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(DataFolder folder);
    /// Finishes the queued writes.
    ~Store() override;

    const DataFolder& folder() const { return folder_; }

    void saveGame(const GameRules& game, Record record);
    /// Enters the game in the records if it is a score, and empties its slot.
    void endGame(const GameRules& game, Record record);
    /// Ends whatever game is saved in the category's slot, to make room for a new one.
    void endSavedGame(const GameRules& game, const Category& category);

    std::optional<Record> savedGame(const GameRules& game, const Category& category);
    std::optional<Record> latestSavedGame(const GameRules& game);

    QList<Score> topScores(const GameRules& game, const Category& category, int count);
    /// The best of each category that has been played, the most recently played first.
    QList<Score> bestScores(const GameRules& game);
    QList<Score> allScores(const std::optional<std::string>& game = std::nullopt);
    std::optional<Record> replayOf(qint64 scoreId);

    /// The first thing that went wrong, once everything queued has been done.
    std::optional<StoreProblem> problem();

signals:
    /// Emitted for the first problem only, from the database's thread.
    void problemArose();

private:
    void open();
    void openFile();
    void openStandIn(bool withCopy);
    void report(const StoreProblem& problem);
    void write(std::function<void(Database&)> work);
    template <typename Work>
    auto read(Work work);

    DataFolder folder_;
    QThread thread_;
    // These three belong to thread_.
    QObject worker_;
    std::unique_ptr<Database> database_;
    std::optional<StoreProblem> problem_;
};

} // namespace quartet
