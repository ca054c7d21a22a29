#include "games/sokoban/ui/library/collection_export.h"

#include "common/ui/widgets/dialogs.h"
#include "games/sokoban/formats/writer.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace quartet::sokoban {

void CollectionExport::ask(QWidget* parent, const QString& title,
                           std::function<Collection()> make) {
    auto* dialog = new QFileDialog(parent, tr("Export collection"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({tr("SOK text (*.sok)"), tr("SLC XML (*.slc)")});
    dialog->setDefaultSuffix("sok");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains("*.slc") ? "slc" : "sok");
    });
    dialog->selectFile(title.simplified().remove(QRegularExpression(R"([\\/:*?"<>|.])")));
    askForPath(dialog, [parent, make = std::move(make)](const QString& path) {
        attempt(parent, tr("The collection was not exported"), QDir::toNativeSeparators(path),
                [&] { writeCollectionFile(path, make()); });
    });
}

} // namespace quartet::sokoban
