#include "games/sokoban/medals/feats.h"

#include "games/sokoban/levels/campaign.h"
#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/rules/rules.h"

#include <bit>

namespace quartet::sokoban {
namespace {

/// The bundled levels, however they are laid down.
class BundledLevels {
public:
    BundledLevels() {
        const Campaign campaign;
        for (const Campaign::Entry& entry : campaign.entries()) {
            for (const std::uint64_t sum : BoardKeys::of(entry.level.board).sums) {
                entries_.insert(sum, entry);
            }
        }
    }

    bool contains(std::uint64_t board) const { return entries_.contains(board); }

    /// Of any solution of the board in so many moves.
    std::vector<std::string> featsOf(std::uint64_t board, int moves) const {
        std::vector<std::string> feats{feat::solved};
        const auto entry = entries_.find(board);
        if (entry == entries_.end()) {
            return feats;
        }
        const Level& level = entry->level;
        if (starsFor(moves, level.par()) == mostStars) {
            feats.push_back(feat::threeStars + entry->key);
        }
        if (level.difficulty != Difficulty::Easy) {
            const char* shelf = level.difficulty == Difficulty::Medium ? feat::medium : feat::hard;
            feats.push_back((level.isExpert ? feat::expert : shelf) + entry->key);
            if (moves <= std::ssize(level.solution)) {
                feats.emplace_back(feat::fewestMoves);
            }
        }
        return feats;
    }

private:
    QHash<std::uint64_t, Campaign::Entry> entries_;
};

void notePushes(Rerun& rerun, const Board& board, const std::vector<Direction>& path) {
    Line line(board);
    // A bit for each way that the crate on a cell has been pushed.
    CellMap<unsigned> ways(board.size);
    for (const Direction way : path) {
        if (line.walk({way}).move.pushed) {
            const Cell from = line.keeper();
            ways[from + way] = std::exchange(ways[from], 0) | 1U << static_cast<unsigned>(way);
            rerun.note(feat::pushWays, std::popcount(ways[from + way]));
            if (board.goals.contains(from) && !board.goals.contains(from + way)) {
                rerun.note(feat::offGoal);
            }
        }
    }
}

void find(Rerun& rerun, const BundledLevels& bundled) {
    if (rerun.playOut() != Outcome::Won) {
        return;
    }
    const Game& game = rerun.game<Game>();
    const Category& category = rerun.setup().category;
    const std::uint64_t board = Board::sumOf(game.level().key());
    for (const std::string& name : bundled.featsOf(board, game.moves())) {
        rerun.note(name);
    }
    notePushes(rerun, game.level(), game.path());
    if (category.mode == endlessMode) {
        rerun.note(feat::endless + std::string(difficultyId(category.difficulty)));
    } else if (category.mode == classicMode && !bundled.contains(board)) {
        rerun.note(feat::otherCrates, game.forward().boxCount());
    }
}

} // namespace

FeatFinder featFinder() {
    return {rules(), [bundled = BundledLevels()](Rerun& rerun) { find(rerun, bundled); }};
}

Feats featsInSolutions(Store& store) {
    QList<SolutionBook::Solved> own = SolutionBook::allSolved(store);
    own.removeIf([](const SolutionBook::Solved& kept) { return kept.isHelped; });
    if (own.isEmpty()) {
        return {};
    }
    const BundledLevels bundled;
    Feats feats;
    for (const SolutionBook::Solved& kept : std::as_const(own)) {
        for (const std::string& name : bundled.featsOf(kept.board, kept.moves)) {
            feats[name] = 1;
        }
    }
    return feats;
}

} // namespace quartet::sokoban
