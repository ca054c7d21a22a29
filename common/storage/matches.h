#pragma once

#include "common/core/replay.h"
#include "common/storage/store.h"

#include <QDateTime>

namespace quartet {

/// A finished game with all who took part in it.
struct Match {
    struct Entry {
        /// The profile that the seat counts for, if there is one.
        Participant participant;
        Result result;
        /// As it stood after the match. Empty if the match was not rated for this seat.
        std::optional<double> rating{};
        double ratingChange = 0;
        /// It counts for the store's profile.
        bool isOwn = false;
    };

    qint64 id = 0;
    Category category;
    QDateTime finishedAt;
    /// One for each seat.
    QList<Entry> entries{};
};

/// What is left empty lets everything through.
struct MatchFilter {
    std::optional<Participant> player{};
    std::optional<std::string> mode{};
};

/// The results of one game or of all, read by who met whom.
class Matches {
public:
    Matches(Store& store, std::optional<std::string> game)
        : store_(store), game_(std::move(game)) {}

    /// Both give the newest first.
    QList<qint64> ids(const MatchFilter& filter = {});
    QList<Match> find(const QList<qint64>& ids);

    /// The newest that has this replay. Empty if it could not be stored.
    std::optional<Match> find(const Replay& replay);

    /// Everybody who has a match. A bot that was removed is not its later namesake.
    QList<Participant> participants();

private:
    Store& store_;
    std::optional<std::string> game_;
};

} // namespace quartet
