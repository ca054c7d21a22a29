#include "games/sokoban/ui/play/hint_controller.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/ai/hints/way_back.h"
#include "games/sokoban/ui/keys.h"
#include "games/sokoban/ui/play/view.h"

namespace quartet::sokoban {
namespace {

constexpr std::chrono::seconds wayBackLimit(8);

std::vector<Direction> pathToLastPush(const Line& line) {
    std::vector<Direction> path = line.path();
    path.resize(line.pushes() == 0 ? 0 : static_cast<std::size_t>(line.beforeLastPush()) + 1);
    return path;
}

} // namespace

HintController::HintController(View& view, Solutions stored)
    : QObject(&view), view_(view), stored_(std::move(stored)), search_(this),
      card_(new AdviceCard(view)) {
    Keys::bind(hint_, "sokoban/hint", view.keyMap(), view);
    Keys::bind(solve_, "sokoban/solve", view.keyMap(), view);
    for (QAction* action : {&hint_, &solve_}) {
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this,
                [this, wish = action == &hint_ ? Wish::Hint : Wish::Solve] { ask(wish); });
    }
    connect(&view, &View::changed, this, &HintController::followGame);
    connect(this, &HintController::consulted, &view, &View::playRequested);
    connect(this, &HintController::sounded, &view, &View::sounded);
    connect(this, &HintController::described, &view, &View::described);
    connect(&search_, &SolverTask::progressed, this, &HintController::showProgress);
    connect(card_, &AdviceCard::dismissed, this, &HintController::rest);
    connect(card_, &AdviceCard::accepted, this, &HintController::accept);
    keepTranslated(card_, [this] {
        hint_.setToolTip(
            tr("Show where to push the next crate. With help, a level earns no stars."));
        solve_.setToolTip(tr("Play the rest of the level. With help, it earns no stars."));
        if (state_ == State::Stuck) {
            rest();
        }
    });
}

void HintController::ask(Wish wish) {
    wish_ = wish;
    view_.setFocus();
    emit consulted();
    if (search_.isRunning()) {
        return;
    }
    view_.finishAction();
    rest();
    if (view_.game().isSolved()) {
        return;
    }
    const Line& line = view_.game().line();
    course_ = line.course();
    askedAfter_ = pathToLastPush(line);
    if (const auto spot = plans().find(line)) {
        plans().isShort(*spot) ? answerFrom(*spot) : shorten(*spot);
    } else {
        isPlainlyLost(line) ? lookForWayBack() : search();
    }
}

SolutionCache& HintController::plans() {
    const auto [entry, isNew] = plans_.try_emplace(course_);
    if (isNew && stored_) {
        const Line start(view_.game().level(), course_);
        for (const KnownSolution& solution : stored_()) {
            entry->second.add(start, solution);
        }
    }
    return entry->second;
}

void HintController::search() {
    state_ = State::Searching;
    const Line line = view_.game().line();
    search_.search(
        SolverTask::usualLimit,
        [line](const Solver& solver, const SolverOptions& options) {
            Continuation found = findContinuation(line, solver, options);
            found.moves = shortened(line, found.moves, options);
            return found;
        },
        [this, line](const Continuation& result) {
            plans().add(line, result.moves, true);
            takeResult(result);
        });
}

void HintController::shorten(SolutionCache::Spot spot) {
    state_ = State::Shortening;
    const Line line = view_.game().line();
    search_.search(
        shorteningLimit,
        [line, moves = plans().movesFrom(line, spot)](const Solver& /*solver*/,
                                                      const SolverOptions& options) {
            return Continuation{.verdict = Verdict::Solved,
                                .moves = shortened(line, moves, options)};
        },
        [this, line, spot](const Continuation& result) {
            plans().markShort(spot);
            plans().add(line, result.moves, true);
            takeResult(result);
        });
}

void HintController::takeResult(const Continuation& result) {
    view_.finishAction();
    if (state_ == State::Idle) {
        return; // That action has changed the position.
    }
    if (const auto spot = plans().find(view_.game().line())) {
        answerFrom(*spot);
    } else if (result.verdict == Verdict::Unsolvable) {
        lookForWayBack();
    } else {
        offerWayBack(SolverTask::explain(result.obstacle), tr("It may still be possible to win."),
                     plans().latestBefore(view_.game().line()));
    }
}

void HintController::answerFrom(SolutionCache::Spot spot) {
    rest();
    hinted_ = spot;
    view_.noteHelp();
    const Line& line = view_.game().line();
    if (wish_ == Wish::Hint) {
        state_ = State::Guiding;
        const Route route = plans().routeFrom(line, spot);
        view_.showRoute(route);
        emit sounded({Sound::Hint});
        emit described(view_.narrator().describe(route));
    } else {
        const std::vector<Move> moves = plans().movesFrom(line, spot);
        movesToPlay_ = static_cast<int>(moves.size());
        view_.demonstrate(moves);
        state_ = State::Playing;
        followGame();
    }
}

void HintController::lookForWayBack() {
    state_ = State::LookingBack;
    search_.search(
        wayBackLimit,
        [line = view_.game().line(), cache = plans()](const Solver& solver,
                                                      const SolverOptions& options) {
            return findWayBack(line, cache.latestBefore(line), solver, options);
        },
        [this](const WayBack& way) { takeWayBack(way); });
    if (card_->isVisible()) {
        showProgress();
    }
}

void HintController::takeWayBack(const WayBack& way) {
    if (way.isHopeless) {
        offerWayBack(tr("This level cannot be won."),
                     tr("There is no solution, even from the start."), std::nullopt);
        return;
    }
    if (way.moves) {
        Line earlier = view_.game().line();
        earlier.seek(*way.moves);
        plans().add(earlier, way.solution, true);
    }
    offerWayBack(lossText(),
                 way.moves ? QString()
                           : tr("No earlier one is known to be winnable. Undo, or restart."),
                 way.moves);
}

void HintController::offerWayBack(const QString& headline, const QString& detail,
                                  std::optional<int> moves) {
    state_ = State::Stuck;
    wayBack_ = moves;
    AdviceCard::Content content{.headline = headline, .detail = detail, .dismissal = tr("Close")};
    if (moves) {
        const QString known =
            *moves == 0
                ? tr("The start is the latest position known to be winnable.")
                : tr("The latest position known to be winnable is at move %L1.").arg(*moves);
        content.detail = (detail + ' ' + known).trimmed();
        content.offer = tr("Go back");
    }
    display(content);
    emit sounded({Sound::Warning});
    const QString key = view_.keyMap().label(SteeringKey{KeySet::Second}.id());
    emit described(content.headline + ' ' + content.detail + ' ' +
                   (moves ? tr("Press %1 to go back there.").arg(key) : QString()));
}

QString HintController::lossText() const {
    return course_ == Course::Forward ? tr("This position cannot be won.")
                                      : tr("No pulls lead from here to the start.");
}

void HintController::followGame() {
    const Game& game = view_.game();
    hint_.setEnabled(!game.isSolved());
    solve_.setEnabled(!game.isSolved());
    const bool isOnCourse = game.line().course() == course_;
    if (state_ == State::Guiding && isOnCourse) {
        followRoute();
    } else if (state_ == State::Playing && view_.movesToDemonstrate() > 0) {
        const int played = movesToPlay_ - view_.movesToDemonstrate();
        display({tr("Playing the solution"), tr("Move %L1 of %L2").arg(played).arg(movesToPlay_),
                 100 * played / movesToPlay_, tr("Stop"), tr("Skip to the end")});
    } else if (state_ == State::Playing ||
               (state_ != State::Idle &&
                (!isOnCourse || pathToLastPush(game.line()) != askedAfter_))) {
        rest();
    }
}

/// The route shrinks as the player follows it, and goes when its crate is done or the plan is left.
void HintController::followRoute() {
    const Line& line = view_.game().line();
    const auto spot = plans().find(line, hinted_.plan);
    if (spot && spot->plan == hinted_.plan && spot->push >= hinted_.push &&
        spot->push < plans().endOfTurn(hinted_) && !view_.game().isSolved()) {
        view_.showRoute(plans().routeFrom(line, *spot));
    } else {
        rest();
    }
}

void HintController::showProgress() {
    AdviceCard::Content content{tr("Looking for a solution…"), search_.progressText(),
                                search_.percent(), tr("Cancel")};
    if (state_ == State::LookingBack) {
        content.headline = lossText() + ' ' + tr("Looking for a way back…");
    } else if (state_ == State::Shortening) {
        content.headline = tr("Looking for a shorter way…");
        content.detail.clear();
    }
    if (card_->isHidden()) {
        emit described(content.headline);
    }
    display(content);
}

void HintController::display(const AdviceCard::Content& content) {
    card_->display(content);
    view_.setCaptionShown(false);
}

void HintController::accept() {
    if (state_ == State::Playing) {
        view_.skipToEnd();
    } else if (const std::optional<int> moves = wayBack_) {
        rest();
        view_.noteHelp();
        view_.seek(*moves);
        view_.announce(tr("From here, the level can be won."));
    }
}

void HintController::rest() {
    const State former = std::exchange(state_, State::Idle);
    search_.cancel();
    wayBack_.reset();
    card_->hide();
    view_.setCaptionShown(true);
    view_.showRoute(std::nullopt);
    if (former == State::Playing) {
        view_.finishAction();
    }
}

} // namespace quartet::sokoban
