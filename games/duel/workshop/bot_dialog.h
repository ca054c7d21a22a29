#pragma once

#include "common/ui/widgets/dialogs.h"
#include "games/duel/arena/roster.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace quartet::duel {

class Warning;

/// Registers a program as a bot, or changes one that is registered.
class BotDialog : public FormDialog {
    Q_OBJECT

public:
    /// A bot with id 0 is new.
    BotDialog(Store& store, const OutsideBot& bot, QWidget* parent);

    /// Saves the bot and closes, or says why not.
    void accept() override;

signals:
    void saved(const QString& name);

private:
    void browse();
    Protocol protocol() const;
    void followCommand();
    void followProtocol();

    Store& store_;
    std::int64_t id_;
    BotProgram former_;
    /// What was last suggested. A field that holds something else is the user's choice, and stays.
    Protocol usualProtocol_;
    std::chrono::milliseconds usualMoveLimit_;
    QLineEdit* name_;
    QLineEdit* command_;
    QSpinBox* moveLimit_;
    QSpinBox* memoryLimit_;
    QComboBox* protocol_;
    QCheckBox* keepsInputOpen_;
    Warning* problem_;
};

} // namespace quartet::duel
