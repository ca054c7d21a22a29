#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/widgets/dialogs.h"

namespace quartet {

/// Asks which of two games is to have a save's slot. Its result is an Answer.
class SaveQuestion : public FormDialog {
    Q_OBJECT

public:
    enum Answer { Cancel = Rejected, PlaySaved = Accepted, Replace = Accepted + 1 };

    /// Before a new game takes the place of one that holds progress.
    static SaveQuestion* beforeNewGame(const GameModule& game, const Replay& saved,
                                       QWidget* parent);
    /// When another window has saved a game where this one's belongs.
    static SaveQuestion* afterOtherWindow(const GameModule& game, const Replay& saved,
                                          QWidget* parent);

private:
    SaveQuestion(const QString& title, const GameModule& game, const Replay& saved,
                 QWidget* parent);

    void offer(const QString& text, const QString& playSaved, const QString& replace);
};

} // namespace quartet
