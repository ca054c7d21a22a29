#include "games/duel/workshop/map_choice_box.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/arena/map_file.h"

#include <QFileDialog>

namespace quartet::duel {
namespace {

/// The entry that asks for a file is the last. A map that has been read gets one before it.
enum Entry { UsualEntry, BotzoneEntry, FixedEntry };

QString dataOf(const MapChoice& choice) {
    return QString::fromStdString(choice.toText());
}

} // namespace

MapChoiceBox::MapChoiceBox() {
    setFont(fontFor(TextStyle::Body));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    addItem(QString(), dataOf({}));
    addItem(QString(), dataOf(MapChoice::botzone()));
    addItem(QString());
    connect(this, &QComboBox::activated, this, &MapChoiceBox::take);
    keepTranslated(this, [this] {
        nameComboBox(this, tr("Maps"));
        setItemText(UsualEntry, tr("Usual maps"));
        setItemText(BotzoneEntry, tr("Botzone's shapes"));
        setItemText(count() - 1, tr("From a file…"));
    });
}

void MapChoiceBox::setChoice(const MapChoice& choice) {
    choice_ = choice;
    if (findData(dataOf(choice)) < 0) {
        if (count() - 1 > FixedEntry) {
            removeItem(FixedEntry);
        }
        const GridSize size = mapFromLayout(choice.toText()).size;
        insertItem(FixedEntry, QString("%1 × %2").arg(size.height).arg(size.width), dataOf(choice));
    }
    setCurrentIndex(findData(dataOf(choice)));
}

void MapChoiceBox::take(int index) {
    if (index == count() - 1) {
        setChoice(choice_); // Which stands until a file has been read.
        askForFile();
    } else if (itemData(index) != dataOf(choice_)) {
        choice_ = MapChoice::fromText(itemData(index).toString().toStdString());
        emit choiceChanged();
    }
}

void MapChoiceBox::askForFile() {
    auto* dialog = new QFileDialog(this, tr("Open a map"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    askForPath(dialog, [this](const QString& path) {
        attempt(this, tr("The map cannot be opened"), QDir::toNativeSeparators(path), [&] {
            setChoice(MapChoice::fixed(readMapFile(path)));
            setItemText(FixedEntry, QFileInfo(path).fileName());
            emit choiceChanged();
        });
    });
}

} // namespace quartet::duel
