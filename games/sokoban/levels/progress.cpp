#include "games/sokoban/levels/progress.h"

#include "common/storage/results.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::sokoban {

int Progress::Mark::stars(int par) const {
    return isHelped ? 0 : starsFor(moves, par);
}

QString Progress::Mark::text() const {
    return isHelped ? tr("With help") : tr("Best: %L1").arg(moves);
}

std::optional<Progress::Mark> Progress::better(std::optional<Mark> one, std::optional<Mark> other) {
    if (!one || !other) {
        return one ? one : other;
    }
    return std::pair(other->isHelped, other->moves) < std::pair(one->isHelped, one->moves) ? other
                                                                                           : one;
}

void Progress::Tally::add(const std::optional<Mark>& mark) {
    solved += mark ? 1 : 0;
    helped += mark && mark->isHelped ? 1 : 0;
}

QString Progress::Tally::helpText() const {
    return helped > 0 ? tr("%L1 with help").arg(helped) : QString();
}

Progress::Progress(Store& store) {
    Results results(store);
    for (const Score& score : results.ownBests(rules()) + results.ownAssistedBests(rules())) {
        const Category& category = score.category;
        note(Board::sumOf(category.board), {score.result.score, score.result.assisted, score.id});
        modes_[category.mode].insert(category.board);
        if (category.mode == dailyMode) {
            days_.insert(Series::dateOf(category), category.board);
        }
    }
    for (const SolutionBook::Solved& kept : SolutionBook::allSolved(store)) {
        note(kept.board, {kept.moves, kept.isHelped, markOf(kept.board).value_or(Mark()).scoreId});
    }
}

void Progress::note(std::uint64_t sum, const Mark& mark) {
    marks_[sum] = better(markOf(sum), mark);
    if (mark.isHelped) {
        helped_.insert(sum);
    }
}

std::optional<Progress::Mark> Progress::markOf(const BoardKeys& keys) const {
    std::optional<Mark> best;
    for (const std::uint64_t sum : keys.sums) {
        best = better(best, markOf(sum));
    }
    return best;
}

std::optional<Progress::Mark> Progress::markOf(const Board& board) const {
    return marks_.isEmpty() ? std::nullopt : markOf(BoardKeys::of(board));
}

bool Progress::hasHadHelp(const BoardKeys& keys) const {
    return std::ranges::any_of(keys.sums, [&](std::uint64_t sum) { return helped_.contains(sum); });
}

Progress::Tally Progress::tallyOf(const std::string& mode) const {
    Tally tally;
    if (const auto found = modes_.find(mode); found != modes_.end()) {
        for (const std::string& key : found->second) {
            tally.add(markOf(key));
        }
    }
    return tally;
}

} // namespace quartet::sokoban
