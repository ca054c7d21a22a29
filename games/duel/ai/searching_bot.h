#pragma once

#include "common/core/random.h"
#include "games/duel/ai/search.h"

namespace quartet::duel {

/// Searches one turn deeper at a time, until the budget is spent or the result is known.
class SearchingBot final : public Bot {
public:
    struct Temper {
        /// In turns.
        int depth = deepestSearch;
        /// Each move gets a random bonus of up to this much, so that games differ.
        Score whim = 0;
    };

    SearchingBot(std::unique_ptr<Search> search, Temper temper, std::uint64_t seed, Clock clock);

    Direction choose(const Game& game, Side side, const Budget& budget) override;

private:
    struct Candidate {
        Direction move;
        /// The one that did most harm last time comes first.
        Moves replies;
        Score bonus = 0;
        /// The last pass found the move to be worth no more than this.
        Score scoreBound = unbounded;
    };

    std::vector<Candidate> shuffledCandidates(const Moves& moves, const Moves& replies);
    Score bringBestToFront(Task& task, std::vector<Candidate>& candidates, int depth);
    Score valueOfCandidate(Task& task, Candidate& candidate, int depth, Score alpha);
    Score valueOfTurn(Task& task, Direction move, Direction reply, int depth, Score alpha,
                      Score beta);
    Direction lastStand(Task& task, const std::vector<Candidate>& candidates, int depth);

    std::unique_ptr<Search> search_;
    Temper temper_;
    Random random_;
    Clock clock_;
};

} // namespace quartet::duel
