#pragma once

#include "common/core/game_rules.h"
#include "common/core/replay.h"
#include "common/storage/bookmarks.h"
#include "common/storage/data_folder.h"
#include "common/storage/match.h"
#include "common/storage/player.h"
#include "common/storage/store_problem.h"

#include <QHash>
#include <QObject>
#include <QThread>

#include <functional>
#include <memory>

namespace quartet {

class Database;
class Vault;

/// Scores, unfinished games, players and matches.
///
/// The database lives on a private thread. Writes are queued and return at once; a read waits
/// for the writes before it. A Vault deals with whatever happens to the file, so callers never
/// have to check. Any thread may call it.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(DataFolder folder);
    /// Finishes the queued writes.
    ~Store() override;

    const DataFolder& folder() const { return folder_; }

    /// Whose saved games and bests are meant from now on: a profile's id, or 0 for the guest.
    void setProfile(qint64 id);
    /// Gives the guest's scores, saved games and bookmarks to a profile that has none yet.
    void adoptGuestGames(qint64 profile);

    void saveGame(const GameRules& game, Replay record);
    /// Enters the game in the records if it is a score or a finished match, and empties its slot.
    void endGame(const GameRules& game, Replay record);
    /// Ends whatever game is saved in the category's slot, to make room for a new one.
    void endSavedGame(const GameRules& game, const Category& category);

    std::optional<Replay> savedGame(const GameRules& game, const Category& category);
    std::optional<Replay> latestSavedGame(const GameRules& game);

    QList<Score> topScores(const GameRules& game, const Category& category, int count);
    /// All of the profile's unassisted games in a category, the best first.
    QList<Score> ownScores(const GameRules& game, const Category& category);
    /// The profile's best in each category that it has played, the most recently played first.
    QList<Score> bestScores(const GameRules& game);
    /// The same among its assisted games.
    QList<Score> assistedBests(const GameRules& game);
    /// The unassisted bests over all profiles. Of a puzzle's series, only the latest board counts.
    QList<Score> recordHolders(const GameRules& game);
    QList<Score> allScores(const std::optional<std::string>& game = std::nullopt);
    std::optional<Replay> replayOf(qint64 scoreId);

    QList<Bookmark> bookmarks(const Category& category);
    void saveBookmark(Category category, Bookmark bookmark);
    void removeBookmark(Category category, QString name);

    /// The highest rating first. A built-in bot is among them once it has played.
    QList<Player> players();
    std::optional<Player> player(const Participant& participant);
    /// Adds the player if its id is 0, and otherwise changes its name and program.
    /// Returns the id, or nothing if another of that kind has the name or saving failed.
    std::optional<qint64> savePlayer(const Player& player);
    /// Its matches stay.
    void removePlayer(qint64 id);

    /// Stores a finished match that was not played in the window, with its rating changes.
    void addMatch(Replay record);
    /// The match that this store was given last.
    std::optional<Match> lastMatch();
    /// Both give the newest first.
    QList<qint64> matchIds(const MatchFilter& filter = {});
    QList<Match> matches(const QList<qint64>& ids);
    QList<Participant> matchParticipants();
    /// Ratings stay as they are.
    void removeMatches(QList<qint64> ids);

    /// Waits for the queued writes. False if some are still only in memory.
    bool flush();

    /// The latest kind of thing to go wrong, once everything queued has been done.
    std::optional<StoreProblem> problem();

signals:
    /// Emitted once for each kind of problem, from the database's thread.
    void problemArose();

private:
    /// For whom and when a write was made, which may be long before it reaches the file.
    struct Occasion {
        qint64 profile = 0;
        QDateTime time;
        /// The id of the score that the write has added to a stand-in, or 0.
        std::shared_ptr<qint64> standInId = std::make_shared<qint64>();
    };

    void report(const StoreProblem& problem);
    void write(std::function<void(Database&, const Occasion&)> work, QString subject = {});
    template <typename Work>
    auto read(Work work);
    template <typename Work>
    auto await(Work work);
    qint64 idIn(Database& database, qint64 scoreId) const;
    void addScore(Database& database, const Occasion& occasion, const Replay& record);
    void endGameIn(Database& database, const Occasion& occasion, const GameRules& game,
                   const Replay& record);

    DataFolder folder_;
    QThread thread_;
    // The rest belong to thread_.
    QObject worker_;
    std::unique_ptr<Vault> vault_;
    /// One of each kind, the latest last.
    QList<StoreProblem> problems_;
    qint64 profile_ = 0;
    qint64 lastScoreId_ = 0;
    /// What the scores of a stand-in are called in the file. Callers may hold the old ids.
    QHash<qint64, qint64> fileIds_;
};

} // namespace quartet
