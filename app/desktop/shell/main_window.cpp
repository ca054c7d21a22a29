#include "app/desktop/shell/main_window.h"

#include "app/desktop/home/home_page.h"
#include "app/desktop/play/play_page.h"
#include "app/desktop/play/setup_dialog.h"
#include "app/desktop/profiles/profile_menu.h"
#include "app/desktop/records/leaderboard_page.h"
#include "app/desktop/settings/settings_dialog.h"
#include "app/desktop/shell/about_dialog.h"
#include "app/desktop/shell/help_dialog.h"
#include "app/desktop/shell/main_menu.h"
#include "app/desktop/shell/navigation_bar.h"
#include "app/desktop/shell/notice_banner.h"
#include "app/desktop/shell/save_watch.h"
#include "app/desktop/shell/tab_order.h"
#include "app/desktop/shell/window_keys.h"
#include "common/storage/cause.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QRandomGenerator>
#include <QScreen>
#include <QStackedWidget>

namespace quartet {
namespace {

constexpr QSize smallestSize(800, 600);
constexpr QSize usualSize(1100, 760);

/// It leaves some of the screen's `room` for the window's frame.
QSize grownWithText(QSize size, QSize room) {
    return QSize(scaledByFont(size.width()), scaledByFont(size.height())).boundedTo(room * 0.95);
}

/// Where the player left a puzzle's board. Other games start afresh when they are chosen.
std::optional<Replay> savedPosition(Store& store, const GameRules& rules, const Setup& setup) {
    auto saved =
        rules.genre == Genre::Puzzle ? store.savedGame(rules, setup.category) : std::nullopt;
    // The slot of a series may hold the board before this one.
    if (!saved || saved->setup.category.board != setup.category.board) {
        return std::nullopt;
    }
    // The same board may have been played under another title, from another collection.
    saved->setup.category = setup.category;
    saved->setup.source = setup.source;
    return saved;
}

} // namespace

MainWindow::MainWindow(Context context, Appearance& appearance)
    : context_(std::move(context)), appearance_(appearance), tabs_(listPages()),
      tabPages_(tabs_.size()), menu_(new MainMenu(appearance, context_.preferences, tabs_)),
      profiles_(new ProfileMenu(context_)), navigation_(new NavigationBar(tabs_, profiles_)),
      stack_(new QStackedWidget), banner_(new NoticeBanner), home_(new HomePage(context_)),
      pile_(*stack_), opener_(context_, *this) {
    context_.launcher = this;
    context_.preferences.keys().declare(allKeyGroups(context_.games, tabs_));
    setWindowTitle("Quartet");
    setMenuBar(menu_);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(navigation_);
    column->addWidget(stack_, 1);
    column->addWidget(banner_);
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    const QSize room = screen()->availableSize();
    setMinimumSize(grownWithText(smallestSize, room).expandedTo(smallestSize).boundedTo(room));
    if (!restoreGeometry(context_.preferences.windowGeometry())) {
        resize(grownWithText(usualSize, room));
    }
    connectActions();
    showHome();
    saveWatch_ = new SaveWatch(context_.store, context_.preferences.settings(), *banner_, this);
}

MainWindow::~MainWindow() {
    // The pages refer to context_, which would otherwise go first.
    menu_->setPlayActions({});
    delete takeCentralWidget();
}

QList<PageEntry> MainWindow::listPages() {
    QList<PageEntry> pages{
        {PageEntry::Place::Home, [] { return tr("Home"); },
         [this](Store&, Launcher&) { return home_; }},
        {PageEntry::Place::Leaderboard, [] { return tr("Leaderboard"); },
         [this](Store&, Launcher&) { return leaderboard_ = new LeaderboardPage(context_); }}};
    for (const auto& game : context_.games) {
        for (const PageEntry& page : game->pages()) {
            pages.insert(std::ranges::upper_bound(pages, page.place, {}, &PageEntry::place), page);
        }
    }
    return pages;
}

void MainWindow::connectActions() {
    const MainMenu::Actions& actions = menu_->windowActions();
    connect(actions.newGame, &QAction::triggered, this, [this] { askForSetup(currentGame()); });
    connect(actions.open, &QAction::triggered, &opener_, &FileOpener::askForFile);
    connect(actions.quit, &QAction::triggered, this, &QWidget::close);
    for (int tab = 0; tab < tabs_.size(); ++tab) {
        connect(actions.pages[tab], &QAction::triggered, this, [this, tab] { showTab(tab); });
    }
    connect(actions.fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(actions.settings, &QAction::triggered, this, [this] { openDialog(makeSettings()); });
    connect(actions.help, &QAction::triggered, this, &MainWindow::showHelp);
    connect(actions.about, &QAction::triggered, this,
            [this] { openDialog(new AboutDialog(context_.store.folder().path, this)); });

    const Preferences* preferences = &context_.preferences;
    connect(preferences, &Preferences::themeChanged, this,
            [=, this] { appearance_.setTheme(preferences->theme()); });
    connect(preferences, &Preferences::languageChanged, this,
            [=, this] { appearance_.setLanguage(preferences->language()); });

    connect(&pile_, &PageStack::topChanged, this, &MainWindow::showFront);
    connect(navigation_, &NavigationBar::pageChosen, this, &MainWindow::showTab);
    connect(profiles_, &ProfileMenu::profileChanged, this, [this] {
        // A page reads its data when it is shown.
        stack_->currentWidget()->hide();
        stack_->currentWidget()->show();
        showTab(tab_);
    });
    connect(home_, &HomePage::newGameRequested, this, &MainWindow::askForSetup);
    connect(home_, &HomePage::continueRequested, this, [this](const GameModule& game) {
        if (const auto saved = context_.store.latestSavedGame(game.rules())) {
            resume(game, *saved);
        } else {
            askForSetup(game); // Another window has finished it.
        }
    });
}

const GameModule& MainWindow::currentGame() const {
    if (const auto top = pile_.top()) {
        return *top->game;
    }
    if (play_ != nullptr) {
        return play_->game();
    }
    if (const GameModule* owner = tabs_[tab_].owner) {
        return *owner;
    }
    return leaderboard_ != nullptr && tabPages_[tab_] == leaderboard_ ? leaderboard_->currentGame()
                                                                      : home_->currentGame();
}

void MainWindow::showFront() {
    const auto top = pile_.top();
    QWidget* page = tabPages_[tab_];
    QList<QAction*> actions;
    if (top) {
        page = top->page;
        actions = top->page->menuActions();
    } else if (play_ != nullptr) {
        page = play_;
        actions = play_->menuActions();
    }
    stack_->setCurrentWidget(page);
    menu_->setPlayActions(actions);
    navigation_->setVisible(page == tabPages_[tab_]);
    if (navigation_->isHidden()) {
        page->setFocus();
    }
    showResultIfDue();
}

void MainWindow::showTab(int tab) {
    pile_.clear([this, tab, &game = currentGame()] { turnTo(tab, game); });
}

void MainWindow::turnTo(int tab, const GameModule& game) {
    QWidget*& page = tabPages_[tab];
    if (page == nullptr) {
        page = tabs_[tab].make(context_.store, *this);
        stack_->addWidget(page);
    }
    tab_ = tab;
    leaveGame();
    showFront();
    navigation_->setCurrent(tab);
    if (page == home_) {
        home_->refresh(game);
    } else if (page == leaderboard_) {
        leaderboard_->showGame(game);
    }
}

void MainWindow::showPage(const GameModule& game, std::unique_ptr<FullPage> page) {
    pile_.push(game, std::move(page));
}

void MainWindow::watch(const Replay& record) {
    attempt(this, tr("The replay cannot be opened"), {}, [&] { opener_.watch(record); });
}

void MainWindow::askForSetup(const GameModule& game) {
    const Setup lastChoice = context_.preferences.lastChoice(game.firstOffer());
    if (game.showSetupPage(lastChoice, context_.services())) {
        return;
    }
    auto* dialog = new SetupDialog(game, lastChoice, context_.services(), this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, &game] { play(game, dialog->choice()); });
    // The window's own keys do not reach a dialog, but this is where a newcomer wants the rules.
    auto* help = new QAction(dialog);
    context_.preferences.keys().bind(*help, "window/help");
    dialog->addAction(help);
    connect(help, &QAction::triggered, dialog, [this, dialog, &game] {
        openWithOverlay(new HelpDialog(game, context_.preferences.keys(), dialog));
    });
    openDialog(dialog);
}

void MainWindow::play(const GameModule& game, const Setup& wanted) {
    pile_.clear([this, &game, setup = game.setupFor(wanted, context_.services())] {
        leaveGame();
        if (const auto saved = savedPosition(context_.store, game.rules(), setup)) {
            resume(game, *saved);
        } else {
            startFresh(game, setup);
        }
    });
}

void MainWindow::resume(const GameModule& game, const Replay& saved) {
    try {
        game.rules().check(saved.setup);
        auto page = std::make_unique<PlayPage>(game, saved.setup, context_);
        page->controller().restore(saved);
        enter(std::move(page));
        play_->controller().play();
    } catch (const InvalidData& error) {
        banner_->showUnplayableSave(causeOf(error));
        startFresh(game, game.setupFor(saved.setup, context_.services()));
    }
}

void MainWindow::startFresh(const GameModule& game, Setup setup) {
    setup.seed = context_.seed.value_or(QRandomGenerator::system()->generate());
    enter(std::make_unique<PlayPage>(game, setup, context_));
}

void MainWindow::enter(std::unique_ptr<PlayPage> page) {
    PlayPage* next = page.release();
    stack_->addWidget(next);
    leaveGame();
    play_ = next;
    showFront();
    context_.preferences.setLastChoice(play_->setup());

    connect(play_, &PlayPage::homeRequested, this, &MainWindow::showHome);
    connect(play_, &PlayPage::newGameRequested, this, [this] { askForSetup(play_->game()); });
    connect(play_, &PlayPage::replacementRequested, this,
            [this] { play(play_->game(), play_->setup()); });
    connect(&play_->controller(), &PlayController::concluded, this, [this] {
        isResultDue_ = true;
        showResultIfDue();
    });
}

void MainWindow::leaveGame() {
    if (PlayPage* page = std::exchange(play_, nullptr)) {
        isResultDue_ = false;
        page->controller().pause(); // Which saves it.
        page->controller().disconnect(this);
        page->deleteLater(); // One of its own buttons may be why we are here.
    }
}

void MainWindow::openDialog(QDialog* dialog) {
    if (play_ != nullptr) {
        play_->controller().interrupt();
    }
    dialog_ = dialog;

    // Queued, so that whatever the dialog's answer starts has happened first.
    connect(dialog, &QDialog::finished, this, &MainWindow::showResultIfDue, Qt::QueuedConnection);
    openWithOverlay(dialog);
}

SettingsDialog* MainWindow::makeSettings() {
    return new SettingsDialog(
        context_.preferences, appearance_, [this] { return allKeyGroups(context_.games, tabs_); },
        this);
}

void MainWindow::showHelp() {
    auto* dialog = new HelpDialog(currentGame(), context_.preferences.keys(), this);
    dialog->offerRebinding([this] {
        SettingsDialog* settings = makeSettings();
        settings->showPage(SettingsDialog::Keys);
        openDialog(settings);
    });
    openDialog(dialog);
}

void MainWindow::showResultIfDue() {
    if (!isResultDue_ || pile_.top() || (dialog_ != nullptr && dialog_->isVisible())) {
        return;
    }
    isResultDue_ = false;
    auto* dialog = new ScoreDialog(play_->game(), play_->result(), context_.clock,
                                   context_.preferences.reducesMotion(), this);
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        const GameModule& game = play_->game();
        const Setup setup = play_->setup();
        switch (dialog->answer()) {
        case ScoreDialog::Answer::Home:
            showHome();
            break;
        case ScoreDialog::Answer::WatchReplay:
            watch(play_->controller().record());
            isResultDue_ = true; // Again, after the replay.
            break;
        case ScoreDialog::Answer::PlayAgain:
            play(game, setup);
            break;
        case ScoreDialog::Answer::NextLevel:
            play(game, game.nextLevel(setup, context_.services()).value_or(setup));
            break;
        }
    });
    openDialog(dialog);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        menu_->windowActions().fullScreen->setChecked(isFullScreen());
    } else if (event->type() == QEvent::ThemeChange) {
        appearance_.setTheme(appearance_.theme());
    }
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return tabThrough(*this, next) || QMainWindow::focusNextPrevChild(next);
}

void MainWindow::saveEverything() {
    if (play_ != nullptr) {
        play_->controller().interrupt();
    }
    pile_.rescueWork();
    context_.preferences.setWindowGeometry(saveGeometry());
    context_.store.flush();
    saveWatch_->saveSettings();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (pile_.hasUnsavedWork()) {
        event->ignore();
        pile_.clear([this] { close(); });
        return;
    }
    context_.preferences.setWindowGeometry(saveGeometry());
    QMainWindow::closeEvent(event);
}

/// Outside dialogs Qt's buttons answer only to Space, but players expect Enter too.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && button != nullptr && !event->isAutoRepeat()) {
        button->click();
    } else if (event->matches(QKeySequence::Paste)) {
        opener_.paste();
    } else if (context_.preferences.keys().matches("page/back", *event) &&
               navigation_->isVisible() && tab_ != 0) {
        showHome();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace quartet
