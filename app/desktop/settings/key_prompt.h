#pragma once

#include "common/ui/input/key_actions.h"
#include "common/ui/widgets/dialogs.h"

class QLabel;

namespace quartet {

/// Waits for the key that an action is to have. Escape cancels.
class KeyPrompt : public FormDialog {
    Q_OBJECT

public:
    /// A steering key is held, so it is a single key; Shift will do.
    enum class Use { Steering, Shortcut };

    KeyPrompt(const QString& action, Use use, QWidget* parent);

signals:
    void chosen(const quartet::BoundKey& key);

protected:
    bool event(QEvent* event) override;

private:
    void consider(const QKeyEvent& event);
    /// Why the key cannot be had; empty if it can.
    QString objectionTo(QKeyCombination keys) const;

    Use use_;
    QLabel* note_;
};

} // namespace quartet
