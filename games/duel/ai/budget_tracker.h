#pragma once

#include "games/duel/ai/bot.h"

namespace quartet::duel {

/// What is left of a Budget while one move is being chosen.
class BudgetTracker {
public:
    BudgetTracker(const Budget& budget, Clock clock);

    void spend(int nodes = 1) {
        nodes_ += nodes;
        if (nodes_ >= nextCheck_) {
            check();
        }
    }

    /// Once this is true it stays so, and whatever a search returns from then on means nothing.
    bool isSpent() const { return spent_; }

private:
    void check();

    Clock clock_;
    std::optional<Duration> deadline_;
    std::int64_t nodeLimit_;
    std::stop_token stop_;
    std::int64_t nodes_ = 0;
    std::int64_t nextCheck_ = 0;
    bool spent_ = false;
};

} // namespace quartet::duel
