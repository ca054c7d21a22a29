#include "games/sokoban/editor/save_dialog.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace quartet::sokoban::editor {

SaveDialog::SaveDialog(const SaveChoice& proposal, const QList<Library::Shelf>& shelves, Save save,
                       QWidget* parent)
    : FormDialog(tr("Save the level"), parent), save_(std::move(save)),
      originId_(proposal.collectionId), title_(new QLineEdit(proposal.title)),
      author_(new QLineEdit(proposal.author)),
      replace_(new QCheckBox(tr("Replace the saved level instead of adding a copy"))),
      collection_(new QComboBox), newName_(new QLineEdit) {
    for (const Library::Shelf& shelf : shelves) {
        if (shelf.isOwn) {
            collection_->addItem(shelf.title, shelf.id);
        }
    }
    if (collection_->count() == 0) {
        newName_->setText(tr("My levels"));
    }
    collection_->addItem(tr("New collection…"));
    collection_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const int home = collection_->findData(originId_);
    collection_->setCurrentIndex(std::max(0, home));

    addField(tr("Title"), title_);
    addField(tr("Author"), author_);
    addField(tr("Collection"), collection_);
    nameComboBox(collection_, tr("Collection"));
    newNameField_ = addField(tr("Name of the new collection"), newName_);
    column().addWidget(replace_);
    addObjectionLine();
    saveButton_ = addButtons(tr("Save"));

    refresh();
    connect(collection_, &QComboBox::currentIndexChanged, this, &SaveDialog::refresh);
    connect(newName_, &QLineEdit::textChanged, this, &SaveDialog::refresh);
    title_->setFocus();
    title_->selectAll();
}

QWidget* SaveDialog::addField(const QString& name, QWidget* field) {
    auto* labelled = new QWidget;
    auto* lines = new QVBoxLayout(labelled);
    lines->setContentsMargins({});
    lines->setSpacing(Theme::spacing / 2);
    lines->addWidget(makeLabel(TextStyle::Caption, Emphasis::Secondary, name));
    lines->addWidget(field);
    field->setAccessibleName(name);
    column().addWidget(labelled);
    return labelled;
}

SaveChoice SaveDialog::choice() const {
    return {.title = title_->text().simplified(),
            .author = author_->text().simplified(),
            .collectionId = collection_->currentData().toString(),
            .newCollection = newName_->text().simplified(),
            .replaces = !replace_->isHidden() && replace_->isChecked()};
}

void SaveDialog::refresh() {
    const SaveChoice chosen = choice();
    const bool isNew = chosen.collectionId.isEmpty();
    newNameField_->setVisible(isNew);
    replace_->setVisible(!isNew && chosen.collectionId == originId_);
    saveButton_->setEnabled(!isNew || !chosen.newCollection.isEmpty());
}

void SaveDialog::accept() {
    const std::optional<QString> cause = save_(choice());
    acceptUnless(cause ? tr("The level was not saved: %1").arg(*cause) : QString());
}

} // namespace quartet::sokoban::editor
