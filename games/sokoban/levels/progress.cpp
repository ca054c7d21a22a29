#include "games/sokoban/levels/progress.h"

#include "common/storage/results.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/levels/series.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::sokoban {

int Progress::Mark::stars(int par) const {
    return isHelped ? 0 : starsFor(moves, par);
}

QString Progress::Mark::text() const {
    return isHelped ? tr("With help") : tr("Best: %L1").arg(moves);
}

bool Progress::Mark::beats(const Mark& other) const {
    return std::pair(isHelped, moves) < std::pair(other.isHelped, other.moves);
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
        const Mark mark{score.result.score, score.result.assisted, score.id};
        if (Mark& best = marks_.try_emplace(category.board, mark).first->second; mark.beats(best)) {
            best = mark;
        }
        if (mark.isHelped) {
            helped_.insert(category.board);
        }
        modes_[category.mode].insert(category.board);
        if (category.mode == dailyMode) {
            days_.insert(Series::dateOf(category), category.board);
        }
    }
}

std::optional<Progress::Mark> Progress::markOf(const std::string& key) const {
    const auto found = marks_.find(key);
    return found == marks_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Progress::Mark> Progress::markOf(const BoardKeys& keys) const {
    std::optional<Mark> best;
    for (const std::uint64_t sum : keys.sums) {
        if (const auto mark = markOf(Board::keyFor(sum)); mark && (!best || mark->beats(*best))) {
            best = mark;
        }
    }
    return best;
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
