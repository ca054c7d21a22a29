#pragma once

#include "common/ui/widgets/dialogs.h"
#include "games/sokoban/levels/library.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace quartet::sokoban::editor {

struct SaveChoice {
    QString title;
    QString author;
    /// Empty for a collection that is yet to be made, under `newCollection`.
    QString collectionId;
    QString newCollection{};
    /// Whether the level takes the place of the one that was opened.
    bool replaces = false;
};

/// Asks for a level's title, author and collection. It stays open if they cannot be saved.
class SaveDialog : public FormDialog {
    Q_OBJECT

public:
    /// Returns why it failed, or nothing.
    using Save = std::function<std::optional<QString>(const SaveChoice&)>;

    /// With a collection in `proposal`, the player may also replace the level that is there.
    SaveDialog(const SaveChoice& proposal, const QList<Library::Shelf>& shelves, Save save,
               QWidget* parent);

    void accept() override;

private:
    QWidget* addField(const QString& name, QWidget* field);
    SaveChoice choice() const;
    void refresh();

    Save save_;
    QString originId_;
    QLineEdit* title_;
    QLineEdit* author_;
    QCheckBox* replace_;
    QComboBox* collection_;
    QLineEdit* newName_;
    QWidget* newNameField_ = nullptr;
    QPushButton* saveButton_ = nullptr;
};

} // namespace quartet::sokoban::editor
