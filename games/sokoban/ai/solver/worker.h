#pragma once

#include "games/sokoban/ai/solver/search.h"
#include "games/sokoban/ai/solver/strategy.h"

namespace quartet::sokoban::solver {

/// The searches of one thread. They take turns by work counted and not by the clock, so that one
/// thread always finds the same solution.
class Worker {
public:
    Worker(const Problem& problem, Registry& registry, Budget& budget);

    void add(const Strategy& strategy);
    void addOptimal(Motion motion);
    /// Gives a short turn to the search that is most behind. Returns it if it has an answer.
    const Search* takeTurn();
    /// Adds what is new since the last report.
    void report(SolverProgress& progress);

    int searchCount() const { return static_cast<int>(runners_.size()); }
    std::int64_t work() const { return work_; }
    std::int64_t positions() const;

private:
    struct Station {
        Station(const Course& course, Budget& budget) : bench(course, budget) {}

        Workbench bench;
        std::optional<Hotspots> hotspots;
    };
    struct Runner {
        std::unique_ptr<Search> search;
        int share = 1;
        /// Its work, divided by its share.
        std::int64_t credit = 0;
    };

    Station& stationFor(Motion motion);
    void enlist(std::unique_ptr<Search> search, int share);

    const Problem& problem_;
    Registry& registry_;
    Budget& budget_;
    std::unique_ptr<Station> pushing_;
    std::unique_ptr<Station> pulling_;
    std::vector<Runner> runners_;
    std::int64_t work_ = 0;
    std::int64_t reported_ = 0;
};

} // namespace quartet::sokoban::solver
