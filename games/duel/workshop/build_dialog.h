#pragma once

#include "common/platform/task.h"
#include "common/ui/widgets/dialogs.h"
#include "games/duel/arena/entrant.h"

class QLabel;
class QPlainTextEdit;

namespace quartet::duel {

/// Builds a bot, and shows all that stands in the way of its playing. It can be accepted once
/// nothing does. Closing it stops the build.
class BuildDialog : public FormDialog {
    Q_OBJECT

public:
    BuildDialog(Entrant bot, const QString& acceptText, QWidget* parent);

    /// A sentence to show once the bot is ready.
    void setAdvice(const QString& advice) { advice_ = advice; }

    void build();
    void showProblem(const QString& problem);

private:
    void addSource(const QString& file);
    void showReady();

    Entrant bot_;
    QString advice_;
    QLabel* status_;
    QPlainTextEdit* problem_;
    QPushButton* again_;
    QPushButton* proceed_ = nullptr;
    Task task_;
};

} // namespace quartet::duel
