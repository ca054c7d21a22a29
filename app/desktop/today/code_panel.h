#pragma once

#include "app/desktop/today/sharing.h"
#include "common/ui/widgets/page_parts.h"

class QLineEdit;

namespace quartet {

/// Takes a friend's code, or says what is wrong with it.
class CodePanel : public Panel {
    Q_OBJECT

public:
    explicit CodePanel(const GameModules& games);

    /// Opens what is on the clipboard.
    void paste();

signals:
    void accepted(const quartet::DailyGame& daily);

private:
    void submit();

    Sharing sharing_;
    QLabel* note_;
    QLineEdit* code_;
};

} // namespace quartet
