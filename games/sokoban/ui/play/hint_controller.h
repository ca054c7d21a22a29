#pragma once

#include "common/core/cue.h"
#include "games/sokoban/ai/hints/solution_cache.h"
#include "games/sokoban/ai/hints/solver_task.h"
#include "games/sokoban/ui/play/advice_card.h"

namespace quartet::sokoban {

class View;

/// Answers Hint and Solve for the level in a view: from a known plan if the position lies on one,
/// and otherwise by a search. It belongs to the view.
class HintController : public QObject {
    Q_OBJECT

public:
    /// Solutions from the level's start. They are fetched when help is first asked for.
    using Solutions = std::function<std::vector<std::vector<Direction>>()>;

    HintController(View& view, Solutions stored);

    QAction& hintAction() { return hint_; }
    QAction& solveAction() { return solve_; }

signals:
    void consulted();
    void sounded(quartet::Cue cue);
    void described(const QString& text);

private:
    enum class Wish { Hint, Solve };
    enum class State { Idle, Searching, LookingBack, Guiding, Playing, Stuck };

    void ask(Wish wish);
    bool answerFromPlan();
    void takeResult(const SolverResult& result);
    void lookForWayBack();
    void takeWayBack(const WayBack& way);
    void offerWayBack(const QString& headline, const QString& detail, std::optional<int> moves);

    void followGame();
    void followRoute();
    void showProgress();
    void display(const AdviceCard::Content& content);
    void accept();
    /// Ends whatever it is doing. The plans stay.
    void rest();

    View& view_;
    Solutions stored_;
    SolutionCache cache_;
    SolverTask search_;
    AdviceCard* card_;
    QAction hint_;
    QAction solve_;

    State state_ = State::Idle;
    Wish wish_ = Wish::Hint;
    /// The moves up to the last push when help was asked for. Walking on changes no answer.
    std::vector<Direction> askedAfter_;
    /// Where the latest hint began. Its plan is preferred to any other.
    std::optional<SolutionCache::Spot> hinted_;
    std::optional<int> wayBack_;
    int movesToPlay_ = 0;
};

} // namespace quartet::sokoban
