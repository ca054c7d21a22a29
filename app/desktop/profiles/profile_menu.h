#pragma once

#include "app/desktop/shell/context.h"

#include <QPushButton>

namespace quartet {

/// Shows who is playing, and creates, renames and switches profiles.
/// Making it signs in whoever was signed in last.
class ProfileMenu : public QPushButton {
    Q_OBJECT

public:
    explicit ProfileMenu(Context& context);

    QSize sizeHint() const override;

signals:
    void profileChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Player> profiles() const;
    void fill(QMenu& menu);
    void signIn(const Participant& player);
    void askForName(const Participant& profile);

    Context& context_;
};

} // namespace quartet
