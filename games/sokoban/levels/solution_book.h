#pragma once

#include "common/storage/results.h"
#include "games/sokoban/levels/kept_line.h"
#include "games/sokoban/levels/own_bests.h"

namespace quartet::sokoban {

/// The solutions and saved positions that the store's profile has for one board, however it was
/// laid down at the time: the games that it won, and the rows that it saved, named or claimed.
class SolutionBook {
public:
    struct Solved {
        /// As Board::sumOf() gives it.
        std::uint64_t board = 0;
        int moves = 0;
        bool isHelped = false;
    };

    /// The rows, of all boards, that are the player's solutions.
    static QList<Solved> allSolved(Store& store);
    /// Takes the solutions and snapshots of the file as the player's own work.
    static void claim(Store& store, const Collection& collection);

    /// Games count if they are of the library, or of `category`.
    SolutionBook(Store& store, Board board, const std::optional<Category>& category = {});

    Store& store() const { return store_; }
    const Board& board() const { return board_; }
    const BoardKeys& keys() const { return keys_; }

    /// Each line once, those of the files first, in their order. What was deleted stays out.
    QList<KeptLine> list(const QList<KeptLine>& inFiles = {}) const;
    OwnBests bests() const;

    void add(const KeptLine& line) const;
    void rename(KeptLine line, const QString& name) const;
    /// A game that was played leaves the records too.
    void remove(const KeptLine& line) const;

private:
    struct Row;

    QList<Row> rows() const;
    void merge(const Row& row, QList<KeptLine>& lines) const;
    QList<Score> scores() const { return Results(store_).ownInAny(categories_); }
    /// The moves of a board with one of the keys, for this one. Empty if they do not fit.
    std::optional<KeptLine> adopt(Snapshot block, std::string_view key,
                                  KeptLine::Origin origin) const;

    Store& store_;
    Board board_;
    BoardKeys keys_;
    QList<Category> categories_;
};

} // namespace quartet::sokoban
