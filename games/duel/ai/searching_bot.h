#pragma once

#include "common/core/random.h"
#include "games/duel/ai/alpha_beta_search.h"
#include "games/duel/ai/style.h"

namespace quartet::duel {

/// Searches one turn deeper at a time, until the budget is spent or the result is known.
class SearchingBot final : public Bot {
public:
    struct Strength {
        /// In turns.
        int depth = deepestSearch;
        /// Each move gets a random bonus of up to this much, so that games differ.
        Score noise = 0;
        /// A move gets up to `stubbornness` more for suiting its style.
        Style style = Style::Plain;
        Score stubbornness = 0;
    };

    SearchingBot(Strength strength, std::uint64_t seed, Clock clock);

    Direction choose(const Game& game, Side side, const Budget& budget) override;

private:
    struct Candidate {
        Direction move;
        /// The one that did most harm last time comes first.
        MoveSet replies;
        Score bonus = 0;
        /// The last pass found the move to be worth no more than this.
        Score scoreBound = unbounded;
    };

    std::vector<Candidate> shuffledCandidates(const MoveSet& moves, const MoveSet& replies);
    Score bringBestToFront(SearchTask& task, std::vector<Candidate>& candidates, int depth);
    Score valueOfCandidate(SearchTask& task, Candidate& candidate, int depth, Score alpha);
    Score valueOfTurn(SearchTask& task, Direction move, Direction reply, int depth, Score alpha,
                      Score beta);
    Direction bestLosingMove(SearchTask& task, const std::vector<Candidate>& candidates, int depth);

    AlphaBetaSearch search_;
    Strength strength_;
    Random random_;
    Clock clock_;
};

} // namespace quartet::duel
