#include "games/sokoban/ui/solutions/name_dialog.h"

#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace quartet::sokoban {

void askForName(QWidget* parent, const QString& title, const QString& proposed,
                const std::function<void(const QString&)>& use) {
    constexpr int longestName = 100;
    auto* dialog = new FormDialog(title, parent);
    auto* name = new QLineEdit(proposed);
    name->setFont(fontFor(TextStyle::Strong));
    name->setAccessibleName(QCoreApplication::translate("NameDialog", "Name"));
    name->setMaxLength(longestName);
    name->selectAll();
    dialog->column().addWidget(name);
    QPushButton* save = dialog->addButtons(QCoreApplication::translate("NameDialog", "Save"));
    name->setFocus();
    QObject::connect(name, &QLineEdit::textChanged, save,
                     [save](const QString& text) { save->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [name, use] { use(name->text().simplified()); });
    openWithOverlay(dialog);
}

} // namespace quartet::sokoban
