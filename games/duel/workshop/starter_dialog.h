#pragma once

#include "common/ui/widgets/dialogs.h"
#include "games/duel/arena/starter.h"

class QLabel;

namespace quartet::duel {

class Warning;

/// Says where a new bot's file is and what to do next. It is accepted to test the bot.
class StarterDialog : public FormDialog {
    Q_OBJECT

public:
    /// Shows the bot as being built, until it is told otherwise.
    StarterDialog(const QString& name, const Starter& starter, QWidget* parent);

    void showReady();
    void showProblem(const QString& problem);

private:
    void addCopyable(const QString& caption, const QString& text, QPushButton* button);

    bool needsBuilding_;
    QLabel* status_;
    Warning* problem_;
    QPushButton* test_;
};

} // namespace quartet::duel
