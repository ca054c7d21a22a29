#include "app/desktop/shell/unsaved_dialog.h"

#include "app/desktop/shell/problem_wording.h"
#include "common/storage/store.h"

namespace quartet {

UnsavedDialog::UnsavedDialog(Store& store, QWidget* parent)
    : FormDialog(tr("Not everything is saved yet"), parent), look_(this) {
    const QList<Write::Content> waiting = store.waiting();
    QStringList lines{
        ProblemWording::cause(store.problem().value_or(StoreProblem{}), store.folder()),
        tr("If you quit now, this is lost:")};
    for (const auto& [content, text] :
         {std::pair{Write::Content::Result, tr("Finished games: %L1")},
          {Write::Content::SavedGame, tr("Games in progress: %L1")},
          {Write::Content::Other, tr("Other changes: %L1")}}) {
        if (waiting.contains(content)) {
            lines << "• " + text.arg(waiting.count(content));
        }
    }
    addText(lines.join('\n'));
    addText(
        tr("Or put it right and wait: Quartet keeps trying, and quits as soon as all is saved."));
    addCautiousButtons(tr("Quit and lose it"));

    using namespace std::chrono_literals;
    look_.callOnTimeout(this, [this, &store] {
        if (store.flush(100ms)) {
            look_.stop();
            accept();
        }
    });
    look_.start(1s);
}

} // namespace quartet
