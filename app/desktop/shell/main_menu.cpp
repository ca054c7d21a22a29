#include "app/desktop/shell/main_menu.h"

#include "app/desktop/shell/window_keys.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QActionGroup>

namespace quartet {
namespace {

/// Adds entries of which one is ticked: the one whose value is `current()` when the menu opens.
template <typename Value, typename Current, typename Choose>
QList<QAction*> addChoices(QMenu* menu, const QList<Value>& values, Current current,
                           Choose choose) {
    auto* group = new QActionGroup(menu);
    for (const Value& value : values) {
        QAction* action = group->addAction(menu->addAction(QString()));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [=] { action->setChecked(value == current()); });
        QObject::connect(action, &QAction::triggered, menu, [choose, value] { choose(value); });
    }
    return group->actions();
}

} // namespace

MainMenu::MainMenu(const Appearance& appearance, Preferences& preferences,
                   const QList<PageEntry>& pages)
    : preferences_(preferences), game_(addMenu(QString())) {
    actions_.newGame = addEntry(game_, "window/new");
    actions_.open = addEntry(game_, "window/open");
    beforeQuit_ = game_->addSeparator();
    actions_.backUp = addEntry(game_, "window/back-up");
    actions_.restore = addEntry(game_, "window/restore");
    game_->addSeparator();
    actions_.quit = addEntry(game_, "window/quit");

    QMenu* view = addMenu(QString());
    for (const PageEntry& page : pages) {
        QAction* action = addEntry(view, actionIdOf(page));
        actions_.pages << action;
        keepTranslated(this, [action, title = page.title] { action->setText(title()); });
    }
    view->addSeparator();
    actions_.fullScreen = addEntry(view, "window/full-screen");
    actions_.fullScreen->setCheckable(true);

    addSettingsMenu(appearance);

    QMenu* help = addMenu(QString());
    actions_.help = addEntry(help, "window/help");
    actions_.about = addEntry(help, "window/about");

    keepTranslated(this, [=, this] {
        game_->setTitle(tr("&Game"));
        actions_.newGame->setText(tr("&New game…"));
        actions_.open->setText(tr("&Open replay or levels…"));
        actions_.backUp->setText(tr("&Back up…"));
        actions_.restore->setText(tr("R&estore a backup…"));
        actions_.quit->setText(tr("&Quit"));
        view->setTitle(tr("&View"));
        actions_.fullScreen->setText(tr("&Full screen"));
        help->setTitle(tr("&Help"));
        actions_.help->setText(tr("&How to play"));
        actions_.about->setText(tr("&About Quartet"));
    });
}

QAction* MainMenu::addEntry(QMenu* menu, const QString& id) {
    QAction* action = menu->addAction(QString());
    preferences_.keys().bind(*action, id);
    action->setAutoRepeat(false);
    return action;
}

void MainMenu::addSettingsMenu(const Appearance& appearance) {
    QMenu* settings = addMenu(QString());
    QMenu* theme = settings->addMenu(QString());
    const QList<QAction*> themes = addChoices(
        theme, QList{ThemeChoice::System, ThemeChoice::Dark, ThemeChoice::Light},
        [&appearance] { return appearance.theme(); },
        [this](ThemeChoice choice) { preferences_.setTheme(choice); });

    QMenu* language = settings->addMenu(QString());
    const QStringList ids = QStringList{Appearance::systemLanguage} + Appearance::languages();
    const QList<QAction*> languages = addChoices(
        language, ids, [&appearance] { return appearance.language(); },
        [this](const QString& choice) { preferences_.setLanguage(choice); });
    for (qsizetype index = 1; index < ids.size(); ++index) {
        languages[index]->setText(Appearance::nameOf(ids[index]));
    }

    QAction* mute = addEntry(settings, "window/mute");
    mute->setCheckable(true);
    mute->setChecked(preferences_.isMuted());
    connect(mute, &QAction::triggered, &preferences_, &Preferences::setMuted);
    connect(&preferences_, &Preferences::soundChanged, mute,
            [this, mute] { mute->setChecked(preferences_.isMuted()); });
    settings->addSeparator();
    actions_.settings = addEntry(settings, "window/settings");

    keepTranslated(this, [=, this] {
        settings->setTitle(tr("&Settings"));
        theme->setTitle(tr("&Theme"));
        themes[0]->setText(tr("Follow the &system"));
        themes[1]->setText(tr("&Dark"));
        themes[2]->setText(tr("&Light"));
        language->setTitle(tr("&Language"));
        languages[0]->setText(tr("Follow the &system"));
        mute->setText(tr("&Mute"));
        actions_.settings->setText(tr("All &settings…"));
    });
}

void MainMenu::setPlayActions(const QList<QAction*>& actions) {
    for (QAction* action : std::exchange(playActions_, actions)) {
        game_->removeAction(action);
    }
    game_->insertActions(beforeQuit_, actions);
}

} // namespace quartet
