#pragma once

#include "app/desktop/shell/appearance.h"
#include "common/ui/play/game_parts.h"

#include <QMenuBar>

namespace quartet {

/// The menus, and the actions that exist on every page.
class MainMenu : public QMenuBar {
    Q_OBJECT

public:
    struct Actions {
        QAction* newGame;
        QAction* quit;
        QAction* open;
        QAction* backUp;
        QAction* restore;
        /// One for each page on the top bar.
        QList<QAction*> pages;
        QAction* fullScreen;
        QAction* settings;
        QAction* help;
        QAction* about;
    };

    MainMenu(const Appearance& appearance, Preferences& preferences, const QList<PageEntry>& pages);

    const Actions& windowActions() const { return actions_; }

    /// Replaces the entries of the game in play.
    void setPlayActions(const QList<QAction*>& actions);

private:
    QAction* addEntry(QMenu* menu, const QString& id);
    void addSettingsMenu(const Appearance& appearance);

    Preferences& preferences_;
    Actions actions_{};
    QMenu* game_;
    QAction* beforeQuit_ = nullptr;
    QList<QAction*> playActions_;
};

} // namespace quartet
