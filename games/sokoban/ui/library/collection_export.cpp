#include "games/sokoban/ui/library/collection_export.h"

#include "common/ui/widgets/dialogs.h"
#include "games/sokoban/formats/writer.h"
#include "games/sokoban/levels/solutions.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace quartet::sokoban {

Collection CollectionExport::withSolutions(const SokobanContext& context, const LevelModel& model) {
    Store& store = context.services.store;
    Collection collection = model.collection();
    for (Entry& level : collection.levels) {
        const auto add = [&](const QString& title, const Score& score) {
            const std::vector<Direction> path = pathOf(store, score.id);
            if (!path.empty() && std::ranges::count(level.solutions, path, &Solution::moves) == 0) {
                level.solutions.append({title, path, score.result.effort});
            }
        };
        if (const auto bests = model.isSolvedByPlayer(level)
                                   ? bestsIn(store, context.collections.categoryOf(level.key))
                                   : std::nullopt) {
            // Other programs know a solution by this English word.
            add("Solution/Moves", bests->byMoves);
            add("Solution/Pushes", bests->byPushes);
        }
    }
    return collection;
}

void CollectionExport::ask(QWidget* parent, const SokobanContext& context,
                           const LevelModel& model) {
    auto* dialog = new QFileDialog(parent, tr("Export collection"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({tr("SOK text (*.sok)"), tr("SLC XML (*.slc)")});
    dialog->setDefaultSuffix("sok");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains("*.slc") ? "slc" : "sok");
    });
    dialog->selectFile(
        model.collection().title.simplified().remove(QRegularExpression(R"([\\/:*?"<>|.])")));
    askForPath(dialog, [parent, &context, &model](const QString& path) {
        attempt(parent, tr("The collection was not exported"), QDir::toNativeSeparators(path),
                [&] { writeCollectionFile(path, withSolutions(context, model)); });
    });
}

} // namespace quartet::sokoban
