#include "games/sokoban/ui/optimiser/optimise_collection_dialog.h"

#include "games/sokoban/levels/progress.h"
#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/ui/optimiser/optimiser_form.h"
#include "games/sokoban/ui/optimiser/optimiser_status.h"

#include <QPushButton>

namespace quartet::sokoban {

OptimiseCollectionDialog::OptimiseCollectionDialog(Store& store, const Collection& collection,
                                                   QWidget* page)
    : FormDialog(tr("Optimise the collection"), page), store_(store), title_(collection.title),
      form_(new OptimiserForm(tr("For each level, at most"))) {
    findSolved(collection);
    addText(solved_.isEmpty()
                ? tr("None of its levels has a solution yet. Solve one, and the optimiser will "
                     "look for a shorter way.")
                : tr("The best solution of %Ln level(s) will be shortened while you play on. The "
                     "results are kept beside the originals, as the machine’s.",
                     nullptr, static_cast<int>(solved_.size())));
    column().addWidget(form_);
    form_->setEnabled(!solved_.isEmpty());
    addObjectionLine();
    QPushButton* start = addButtons(tr("Start"));
    start->setEnabled(!solved_.isEmpty());
    start->setFocus();
}

void OptimiseCollectionDialog::findSolved(const Collection& collection) {
    const Progress progress(store_);
    QSet<std::uint64_t> shapes;
    for (const Entry& level : collection.levels) {
        if (!level.isPlayable()) {
            continue;
        }
        const Board board = level.board();
        // Most levels of a large collection have none, and need no visit to the database.
        if (level.solutions.isEmpty() && !progress.markOf(board)) {
            continue;
        }
        const SolutionBook book(store_, board);
        const QList<KeptLine> lines = book.list(KeptLine::allIn(level, board));
        if (std::ranges::any_of(lines, &KeptLine::solves) &&
            !shapes.contains(book.keys().shape())) {
            shapes << book.keys().shape();
            solved_.append({board, lines});
        }
    }
}

QList<OptimiserJob> OptimiseCollectionDialog::jobsFor(Objective objective) const {
    const OptimiserBook book(store_);
    QList<OptimiserJob> jobs;
    for (const auto& [board, lines] : solved_) {
        const KeptLine* best =
            bestOf(lines, objective == Objective::Moves ? &Metrics::byMoves : &Metrics::byPushes);
        if (!book.proofsOf(board).isOptimal(best->metrics, objective)) {
            jobs << OptimiserJob::of(board, *best, lines);
        }
    }
    return jobs;
}

void OptimiseCollectionDialog::accept() {
    const OptimiserSettings settings = form_->settings();
    const QList<OptimiserJob> jobs = jobsFor(settings.objective);
    acceptUnless(jobs.isEmpty() ? tr("They are all proved optimal already.") : QString());
    if (!jobs.isEmpty()) {
        OptimiserStatus::of(*parentWidget(), store_).start(title_, jobs, settings);
    }
}

} // namespace quartet::sokoban
