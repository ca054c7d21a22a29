#pragma once

#include "common/storage/store.h"
#include "common/ui/widgets/dialogs.h"

class QLineEdit;

namespace quartet {
class TileGroup;
}

namespace quartet::duel {

class Warning;

/// Writes a starter into a folder and registers it.
class NewBotDialog : public FormDialog {
    Q_OBJECT

public:
    NewBotDialog(Store& store, QWidget* parent);

    /// Creates the bot and closes, or says why not.
    void accept() override;

signals:
    void created(const QString& name);

private:
    QString freeName() const;
    std::optional<QString> create();
    void browse();

    Store& store_;
    TileGroup* language_;
    QLineEdit* name_;
    QLineEdit* folder_;
    Warning* problem_;
};

} // namespace quartet::duel
