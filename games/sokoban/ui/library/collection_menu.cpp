#include "games/sokoban/ui/library/collection_menu.h"

#include "common/ui/widgets/dialogs.h"
#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/ui/library/collection_export.h"
#include "games/sokoban/ui/optimiser/optimise_collection_dialog.h"
#include "games/sokoban/ui/optimiser/optimiser_status.h"

#include <QDir>
#include <QMenu>

namespace quartet::sokoban {

void CollectionMenu::fill(QMenu& menu, const Catalogue::Volume& volume) {
    const Library::Shelf& shelf = volume.shelf;
    menu.addAction(tr("Export with your solutions…"), this,
                   [this, shelf] {
                       CollectionExport::ask(&page_, shelf.title, [this, id = shelf.id] {
                           return context_.collections.withSolutions(id, context_.services.store);
                       });
                   })
        ->setEnabled(!volume.levels.isEmpty());
    menu.addAction(tr("Its solutions are my own"), this, [this, shelf] { claim(shelf.id); })
        ->setEnabled(std::ranges::any_of(volume.levels, &LevelSummary::hasMoves));
    addOptimiserEntry(menu, volume);
    menu.addAction(tr("Notes"), this, [this, shelf] {
        attempt(&page_, tr("Notes"), {}, [&] {
            const QString notes = context_.collections.load(shelf.id).notes;
            explain(&page_, tr("Notes"), notes.isEmpty() ? tr("It has none.") : notes);
        });
    });
    fillEncodings(*menu.addMenu(tr("Text encoding")), shelf);
    menu.addSeparator();
    menu.addAction(tr("Remove…"), this, [this, shelf] { askToRemove(shelf); })
        ->setEnabled(!shelf.id.isEmpty());
}

void CollectionMenu::fillEncodings(QMenu& menu, const Library::Shelf& shelf) {
    menu.setEnabled(!shelf.id.isEmpty() && !shelf.isOwn);
    for (const QString& encoding : QStringList{QString()} + offeredEncodings()) {
        QAction* entry =
            menu.addAction(encoding.isEmpty() ? tr("Guess") : encoding, this, [=, this] {
                change([&](Library& library) { library.setEncoding(shelf.id, encoding); });
            });
        entry->setCheckable(!encoding.isEmpty());
        entry->setChecked(encoding.compare(shelf.encoding, Qt::CaseInsensitive) == 0);
    }
}

/// One collection is optimised at a time.
void CollectionMenu::addOptimiserEntry(QMenu& menu, const Catalogue::Volume& volume) {
    Store& store = context_.services.store;
    if (OptimiserTask& task = OptimiserStatus::of(page_, store).task(); task.isRunning()) {
        menu.addAction(tr("Stop optimising"), &task, &OptimiserTask::stop);
        return;
    }
    menu.addAction(tr("Optimise the solutions…"), this,
                   [this, &store, id = volume.shelf.id] {
                       attempt(&page_, tr("The collection cannot be optimised"), {}, [&] {
                           openWithOverlay(new OptimiseCollectionDialog(
                               store, context_.collections.load(id), &page_));
                       });
                   })
        ->setEnabled(!volume.levels.isEmpty());
}

void CollectionMenu::claim(const QString& shelf) {
    change([&](const Library& library) {
        SolutionBook::claim(context_.services.store, library.load(shelf));
    });
}

void CollectionMenu::askToRemove(const Library::Shelf& shelf) {
    const QString keptIn = QDir::toNativeSeparators(context_.collections.library().removedFolder());
    const QString outcome = shelf.isOwn ? tr("“%1” will leave the library. Its levels stay as a "
                                             "file in %2, which you can open again.")
                                              .arg(shelf.title, keptIn)
                                        : tr("“%1” will leave the library. The file that it "
                                             "came from and your solutions stay.")
                                              .arg(shelf.title);
    confirm(&page_, tr("Remove this collection?"), outcome, tr("Remove"),
            [this, id = shelf.id] { change([&](Library& library) { library.remove(id); }); });
}

void CollectionMenu::change(const std::function<void(Library&)>& work) {
    attempt(&page_, tr("The collection was not changed"), {},
            [&] { work(context_.collections.library()); });
    emit changed();
}

} // namespace quartet::sokoban
