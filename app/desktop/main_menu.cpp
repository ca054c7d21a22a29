#include "app/desktop/main_menu.h"

#include "common/ui/widget_helpers.h"

#include <QActionGroup>

namespace quartet {
namespace {

QAction* addEntry(QMenu* menu, const QList<QKeySequence>& shortcuts) {
    QAction* action = menu->addAction(QString());
    action->setShortcuts(shortcuts);
    action->setAutoRepeat(false);
    return action;
}

} // namespace

/// Adds one entry for each of an enumeration's three values.
template <typename Value, typename Choose>
QList<QAction*> MainMenu::addChoices(QMenu* menu, Value current, Choose choose) {
    auto* group = new QActionGroup(menu);
    for (const int index : {0, 1, 2}) {
        const auto value = static_cast<Value>(index);
        QAction* action = group->addAction(menu->addAction(QString()));
        action->setCheckable(true);
        action->setChecked(value == current);
        connect(action, &QAction::triggered, this, [choose, value] { choose(value); });
    }
    return group->actions();
}

MainMenu::MainMenu(Appearance& appearance, Preferences& preferences, const QList<PageEntry>& pages)
    : game_(addMenu(QString())) {
    actions_.newGame = addEntry(game_, {Qt::CTRL | Qt::Key_N});
    actions_.open = addEntry(game_, {Qt::CTRL | Qt::Key_O});
    beforeQuit_ = game_->addSeparator();
    actions_.quit = addEntry(game_, {Qt::CTRL | Qt::Key_Q});

    QMenu* view = addMenu(QString());
    for (const PageEntry& page : pages) {
        QList<QKeySequence> keys{Qt::CTRL |
                                 static_cast<Qt::Key>(Qt::Key_1 + actions_.pages.size())};
        if (page.place == PageEntry::Place::Home) {
            keys = QList<QKeySequence>{Qt::ALT | Qt::Key_Left, Qt::ALT | Qt::Key_Home} + keys;
        } else if (page.place == PageEntry::Place::Leaderboard) {
            keys.prepend(Qt::CTRL | Qt::Key_H);
        }
        QAction* action = addEntry(view, keys);
        actions_.pages << action;
        keepTranslated(this, [action, title = page.title] { action->setText(title()); });
    }
    view->addSeparator();
    actions_.fullScreen = addEntry(view, {Qt::Key_F11});
    actions_.fullScreen->setCheckable(true);

    QMenu* settings = addMenu(QString());
    QMenu* theme = settings->addMenu(QString());
    const QList<QAction*> themes = addChoices(theme, appearance.theme(), [&](ThemeChoice choice) {
        preferences.setTheme(choice);
        appearance.setTheme(choice);
    });
    QMenu* language = settings->addMenu(QString());
    const QList<QAction*> languages =
        addChoices(language, appearance.language(), [&](Language choice) {
            preferences.setLanguage(choice);
            appearance.setLanguage(choice);
        });
    // A language goes by its own name, so that it can be found from any other.
    languages[1]->setText("English");
    languages[2]->setText("简体中文");

    QMenu* help = addMenu(QString());
    actions_.help = addEntry(help, {Qt::Key_F1});

    keepTranslated(this, [=, this] {
        game_->setTitle(tr("&Game"));
        actions_.newGame->setText(tr("&New game…"));
        actions_.open->setText(tr("&Open replay or levels…"));
        actions_.quit->setText(tr("&Quit"));
        view->setTitle(tr("&View"));

        actions_.fullScreen->setText(tr("&Full screen"));
        settings->setTitle(tr("&Settings"));
        theme->setTitle(tr("&Theme"));
        themes[0]->setText(tr("Follow the &system"));
        themes[1]->setText(tr("&Dark"));
        themes[2]->setText(tr("&Light"));
        language->setTitle(tr("&Language"));
        languages[0]->setText(tr("Follow the &system"));
        help->setTitle(tr("&Help"));
        actions_.help->setText(tr("&How to play"));
    });
}

void MainMenu::setPlayActions(const QList<QAction*>& actions) {
    for (QAction* action : std::exchange(playActions_, actions)) {
        game_->removeAction(action);
    }
    game_->insertActions(beforeQuit_, actions);
}

} // namespace quartet
