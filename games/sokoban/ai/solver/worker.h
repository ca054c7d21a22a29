#pragma once

#include "games/sokoban/ai/solver/incremental_search.h"
#include "games/sokoban/ai/solver/search_config.h"
#include "games/sokoban/ai/solver/tile_heuristic.h"

namespace quartet::sokoban::solver {

/// The searches of one thread. They take turns by work counted and not by the clock, so that one
/// thread always finds the same solution.
class Worker {
public:
    Worker(const SearchProblem& problem, TranspositionTable& transpositions,
           ResourceLimits& limits);

    void add(const SearchConfig& config);
    /// A pair of RendezvousSearch, one in each direction.
    void addRendezvous(std::uint64_t seed);
    void addOptimal(Motion motion);
    /// Gives a short turn to the search that is most behind. Returns it if it has an answer.
    const IncrementalSearch* takeTurn();
    /// Adds what is new since the last report.
    void report(SolverProgress& progress);

    /// Without the pair.
    int searchCount() const { return static_cast<int>(main_.searches.size()); }
    std::int64_t work() const { return main_.work; }
    bool hasRendezvous() const { return seenTiles_.has_value(); }
    std::int64_t positions() const;

private:
    struct DirectionData {
        DirectionData(const SearchDirection& direction, ResourceLimits& limits)
            : context(direction, limits) {}

        SearchContext context;
        std::optional<Hotspots> hotspots;
    };
    struct ScheduledSearch {
        std::unique_ptr<IncrementalSearch> search;
        int share = 1;
        /// Its work, divided by its share.
        std::int64_t virtualTime = 0;
    };
    struct Team {
        std::vector<ScheduledSearch> searches;
        std::int64_t work = 0;
    };

    DirectionData& dataFor(Motion motion);
    void schedule(Team& team, std::unique_ptr<IncrementalSearch> search, int share);

    const SearchProblem& problem_;
    TranspositionTable& transpositions_;
    ResourceLimits& limits_;
    std::unique_ptr<DirectionData> pushing_;
    std::unique_ptr<DirectionData> pulling_;
    std::optional<SeenTiles> seenTiles_;
    Team main_;
    Team pair_;
    std::int64_t reported_ = 0;
};

} // namespace quartet::sokoban::solver
