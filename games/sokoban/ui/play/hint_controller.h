#pragma once

#include "common/core/cue.h"
#include "games/sokoban/ai/hints/solution_cache.h"
#include "games/sokoban/ai/hints/solver_task.h"
#include "games/sokoban/ui/play/advice_card.h"

#include <map>

namespace quartet::sokoban {

class View;
struct WayBack;

/// Answers Hint and Solve for the level in a view, on either course: from a known plan if the
/// position lies on one, and otherwise by a search. Unless the way is known to be short, it goes
/// through the optimiser first. It belongs to the view.
class HintController : public QObject {
    Q_OBJECT

public:
    /// They are fetched when help is first asked for on a course.
    using Solutions = std::function<std::vector<KnownSolution>()>;

    HintController(View& view, Solutions stored);

    QAction& hintAction() { return hint_; }
    QAction& solveAction() { return solve_; }

signals:
    void consulted();
    void sounded(quartet::Cue cue);
    void described(const QString& text);

private:
    enum class Wish { Hint, Solve };
    enum class State { Idle, Searching, Shortening, LookingBack, Guiding, Playing, Stuck };

    void ask(Wish wish);
    /// Those of the course that help was last asked on.
    SolutionCache& plans();
    void search();
    void shorten(SolutionCache::Spot spot);
    void takeResult(const Continuation& result);
    void answerFrom(SolutionCache::Spot spot);
    void lookForWayBack();
    void takeWayBack(const WayBack& way);
    void offerWayBack(const QString& headline, const QString& detail, std::optional<int> moves);
    QString lossText() const;

    void followGame();
    void followRoute();
    void showProgress();
    void display(const AdviceCard::Content& content);
    void accept();
    /// Ends whatever it is doing. The plans stay.
    void rest();

    View& view_;
    Solutions stored_;
    std::map<Course, SolutionCache> plans_;
    SolverTask search_;
    AdviceCard* card_;
    QAction hint_;
    QAction solve_;

    State state_ = State::Idle;
    Wish wish_ = Wish::Hint;
    Course course_ = Course::Forward;
    /// The moves up to the last push when help was asked for. Walking on changes no answer.
    std::vector<Direction> askedAfter_;
    /// Where the latest hint began. Its route stays on that plan, wherever the keeper walks.
    SolutionCache::Spot hinted_;
    std::optional<int> wayBack_;
    int movesToPlay_ = 0;
};

} // namespace quartet::sokoban
