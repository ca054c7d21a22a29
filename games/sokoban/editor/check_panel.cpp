#include "games/sokoban/editor/check_panel.h"

#include "common/ui/widgets/widget_helpers.h"
#include "games/sokoban/ai/generator/measure.h"
#include "games/sokoban/editor/board_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QProgressBar>

namespace quartet::sokoban::editor {
namespace {

constexpr int step = Theme::spacing;
/// For a neater solution than the one in hand, which would overrate the level.
constexpr std::chrono::seconds polishLimit(2);

/// The least intricate among the stored solutions and those that the solver finds.
SolverResult neatestSolution(const Entry& level, const Solver& solver, SolverOptions options) {
    const Board board = level.board();
    SolverResult best = solver(board, options);
    const auto offer = [&](const std::vector<Direction>& moves) {
        const Metrics measured = measure(board, moves);
        if (best.verdict != Verdict::Solved ||
            intricacy(measured) < intricacy(measure(board, best.moves))) {
            best = {.verdict = Verdict::Solved, .moves = moves, .pushes = measured.pushes};
        }
    };
    if (best.verdict == Verdict::Solved) {
        options.optimal = true;
        options.timeLimit = polishLimit;
        if (const SolverResult fewest = solver(board, options); fewest.verdict == Verdict::Solved) {
            offer(fewest.moves);
        }
    }
    for (const Solution& stored : level.solutions) {
        offer(stored.moves);
    }
    return best;
}

} // namespace

CheckPanel::CheckPanel(const Document& document, Saver& saver, QAction& action)
    : document_(document), saver_(saver), action_(action), search_(this),
      verdict_(makeLabel(TextStyle::Strong)),
      detail_(makeLabel(TextStyle::Caption, Emphasis::Secondary)), progress_(new QProgressBar) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(step, 0, step, 3 * step / 2);
    column->setSpacing(step / 2);
    for (QLabel* label : {verdict_, detail_}) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    progress_->setFixedHeight(3 * step / 2);
    column->addWidget(progress_);
    connect(&document, &Document::changed, this, &CheckPanel::followDraft);
    connect(&search_, &SolverTask::progressed, this, &CheckPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void CheckPanel::start() {
    level_ = entryOf(document_.draft());
    level_.solutions = saver_.solutionsOf(level_);
    result_.reset();
    isCurrent_ = true;
    search_.search(
        level_.solutions.isEmpty() ? SolverTask::usualLimit : polishLimit,
        [level = level_](const Solver& solver, const SolverOptions& options) {
            return neatestSolution(level, solver, options);
        },
        [this](const SolverResult& result) { takeResult(result); });
    refresh();
}

void CheckPanel::cancel() {
    search_.cancel();
    refresh();
}

void CheckPanel::takeResult(const SolverResult& result) {
    result_ = result;
    if (result.verdict == Verdict::Solved) {
        saver_.keep(level_, {Solution::solverTitle(), result.moves, result.pushes});
    }
    refresh();
    emit described(verdict_->text() + '\n' + detail_->text());
}

void CheckPanel::followDraft() {
    if (!result_ && !isRunning()) {
        return;
    }
    isCurrent_ = entryOf(document_.draft()).key == level_.key;
    isCurrent_ ? refresh() : cancel();
}

std::pair<QString, QString> CheckPanel::texts() const {
    if (!result_) {
        return {tr("Looking for a solution…"), search_.progressText()};
    }
    if (result_->verdict == Verdict::Unsolvable) {
        return {tr("Cannot be solved"), tr("No order of pushes brings every crate to a goal.")};
    }
    if (result_->verdict == Verdict::Unknown) {
        return {tr("No answer"), SolverTask::explain(result_->obstacle)};
    }
    const Metrics found = measure(level_.board(), result_->moves);
    // In the order of the enumerators.
    const QStringList ratings{tr("Trivial"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Very hard")};
    return {tr("Can be solved: %1").arg(ratings.at(static_cast<int>(rate(found)))),
            tr("Moves: %L1 · Pushes: %L2\nBox lines: %L3\nBox changes: %L4\n"
               "The solution is saved with the level.")
                .arg(found.moves)
                .arg(found.pushes)
                .arg(found.boxLines)
                .arg(found.boxChanges)};
}

void CheckPanel::refresh() {
    action_.setText(isRunning() ? tr("Cancel") : tr("Check"));
    setVisible(isRunning() || (result_ && isCurrent_));
    if (!isHidden()) {
        const auto [verdict, detail] = texts();
        verdict_->setText(verdict);
        detail_->setText(detail);
        progress_->setAccessibleName(verdict);
        progress_->setVisible(isRunning());
        progress_->setValue(search_.percent());
    }
}

} // namespace quartet::sokoban::editor
