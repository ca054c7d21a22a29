#pragma once

#include "games/sokoban/rules/orientation.h"

#include <QCoreApplication>
#include <QDate>
#include <QHash>

#include <map>
#include <set>

namespace quartet {
class Store;
}

namespace quartet::sokoban {

/// Which boards the player has solved, and how.
class Progress {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Progress)

public:
    /// The best solution of a board. Any that is unaided beats all that had help.
    struct Mark {
        int moves = 0;
        bool isHelped = false;
        /// The best game that was played on the board, or 0.
        qint64 scoreId = 0;

        /// Help earns none.
        int stars(int par) const;
        /// Such as "Best: 24".
        QString text() const;
    };

    struct Tally {
        int solved = 0;
        /// Of those.
        int helped = 0;

        void add(const std::optional<Mark>& mark);
        /// Such as "2 with help", or nothing.
        QString helpText() const;
    };

    Progress() = default;
    explicit Progress(Store& store);

    static std::optional<Mark> better(std::optional<Mark> one, std::optional<Mark> other);

    /// For the board exactly as it lies.
    std::optional<Mark> markOf(const std::string& key) const { return markOf(Board::sumOf(key)); }
    /// Both give the best in any orientation.
    std::optional<Mark> markOf(const BoardKeys& keys) const;
    std::optional<Mark> markOf(const Board& board) const;
    /// That of the Daily level for a date.
    std::optional<Mark> markOf(QDate date) const { return markOf(days_.value(date)); }
    Tally tallyOf(const std::string& mode) const;
    /// Even if it has also been solved without.
    bool hasHadHelp(const BoardKeys& keys) const;

private:
    void note(std::uint64_t sum, const Mark& mark);
    std::optional<Mark> markOf(std::uint64_t sum) const { return marks_.value(sum); }

    QHash<std::uint64_t, std::optional<Mark>> marks_;
    std::set<std::uint64_t> helped_;
    /// Both give the keys of boards.
    std::map<std::string, std::set<std::string>> modes_;
    QHash<QDate, std::string> days_;
};

} // namespace quartet::sokoban
