#pragma once

#include "common/core/game_rules.h"
#include "common/core/replay.h"
#include "common/storage/attachment.h"
#include "common/storage/store.h"

#include <QDateTime>

namespace quartet {

/// A line of the records: what one seat made of a game. Its replay is read when asked for.
struct Score {
    /// The game's, which its seats share.
    qint64 id = 0;
    Category category;
    Result result;
    QDateTime finishedAt;
    /// Empty for the guest.
    QString profile{};
    qint64 profileId = 0;
};

/// Finished games, with their participants and replays. "Own" ones are the store's profile's.
class Results {
public:
    explicit Results(Store& store) : store_(store) {}

    /// Enters a game that has no saved one to replace, such as a command's. It rates nobody.
    void add(const GameRules& game, Replay replay, qint64 profile = 0);
    /// Ratings follow.
    void remove(QList<qint64> ids);

    /// Unassisted games, the best first; of two equal games the earlier one. Here and below, they
    /// are those of one profile, of the guest for 0, or else everybody's.
    QList<Score> top(const GameRules& game, const Category& category, int count,
                     std::optional<qint64> profile = {});
    /// Those that have best scores, the most recently played first. Of a series, only the latest
    /// board counts.
    QList<Category> categories(const GameRules& game, std::optional<qint64> profile = {});

    QList<Score> own(const GameRules& game, const Category& category);
    /// With help or without, in any of the categories, the oldest first.
    QList<Score> ownInAny(const QList<Category>& categories);
    /// The best unassisted game in each category, the newest first.
    QList<Score> ownBests(const GameRules& game);
    QList<Score> ownAssistedBests(const GameRules& game);
    /// One for each category that has been won with help, and one for each without.
    QList<Score> ownWins(const GameRules& game, const std::string& mode);

    /// The first seat of every game, the oldest first, under the profile that was signed in.
    QList<Score> all(const std::optional<std::string>& game = std::nullopt);
    /// Of every game, by its id, in the order of the seats.
    QHash<qint64, QList<Participant>> participants();
    std::optional<Replay> replayOf(qint64 id);

private:
    Store& store_;
};

/// For whom and when a game ended, which may be long before it reaches the file.
struct Occasion {
    /// Whoever was signed in.
    qint64 profile = 0;
    /// Names the game, if it may be rated.
    QString uid{};
    QDateTime time = QDateTime::currentDateTime();
};

// The rest are for other parts of the storage to call within their transactions.

/// Returns the result's id. Does nothing for a game that is not worth keeping.
std::optional<qint64> insertResult(Database& database, const GameRules& game, const Replay& replay,
                                   const Occasion& occasion);
/// Gives a participant its new name in its matches. A bot belongs to one game.
void renameParticipant(Database& database, const Participant& renamed,
                       const std::optional<std::string>& game = std::nullopt);
/// Makes the rows of seats that were lost to damage again, from the replays.
void rebuildParticipants(Database& database, ReplayUpgrade upgrade);

} // namespace quartet
