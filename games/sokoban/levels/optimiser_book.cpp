#include "games/sokoban/levels/optimiser_book.h"

#include "games/sokoban/formats/lurd.h"

namespace quartet::sokoban {
namespace {

QString wordFor(Objective objective) {
    return objective == Objective::Moves ? "moves" : "pushes";
}

QString shapeOf(const Board& board) {
    return sqlText(Board::keyFor(BoardKeys::of(board).shape()));
}

/// `owner` is a profile and the eight keys of a board.
void removeSuperseded(Database& database, const QVariantList& owner) {
    database.run(R"(
        WITH unnamed AS (
            SELECT id, LENGTH(moves) AS moves, pushes FROM sokoban_solutions
            WHERE profile = ? AND board IN (?, ?, ?, ?, ?, ?, ?, ?)
                AND origin = 'machine' AND name = '')
        DELETE FROM sokoban_solutions WHERE id IN (SELECT id FROM unnamed) AND id NOT IN (
            (SELECT MAX(id) FROM unnamed),
            (SELECT id FROM unnamed ORDER BY moves, pushes, id DESC),
            (SELECT id FROM unnamed ORDER BY pushes, moves, id DESC)))",
                 owner);
}

} // namespace

bool Proofs::isOptimal(const Metrics& solution, Objective objective) const {
    const std::optional<Metrics>& best = objective == Objective::Moves ? byMoves : byPushes;
    return best && best->moves == solution.moves && best->pushes == solution.pushes;
}

void OptimiserBook::addSolution(const Board& board, const OptimiserResult& result) const {
    QVariantList owner{profile_};
    for (const std::string& key : BoardKeys::of(board).all()) {
        owner << sqlText(key);
    }
    const QVariantList row{profile_, sqlText(board.key()), lurdOf(board, result.moves),
                           result.pushes, profile_};
    store_.write({[row, owner](Database& database) {
        // The profile may have been deleted meanwhile.
        database.run("INSERT INTO sokoban_solutions SELECT NULL, ?, ?, '', ?, '', 'machine', ? "
                     "WHERE ? IN (SELECT 0 UNION SELECT id FROM profiles)",
                     row);
        removeSuperseded(database, owner);
    }});
}

void OptimiserBook::addProof(const Board& board, Objective objective,
                             const OptimiserResult& result) const {
    const QVariantList row{shapeOf(board), wordFor(objective),
                           static_cast<int>(result.moves.size()), result.pushes};
    store_.write({[row](Database& database) {
        database.run("INSERT OR REPLACE INTO sokoban_proofs VALUES (?, ?, ?, ?)", row);
    }});
}

Proofs OptimiserBook::proofsOf(const Board& board) const {
    return store_.read([shape = shapeOf(board)](Database& database) {
        Proofs proofs;
        QSqlQuery row = database.run("SELECT * FROM sokoban_proofs WHERE shape = ?", {shape});
        while (advance(row)) {
            const bool isByMoves = row.value("objective") == wordFor(Objective::Moves);
            (isByMoves ? proofs.byMoves : proofs.byPushes) =
                Metrics{row.value("moves").toInt(), row.value("pushes").toInt()};
        }
        return proofs;
    });
}

} // namespace quartet::sokoban
