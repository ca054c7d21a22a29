#include "app/desktop/shell/main_window.h"

#include "app/desktop/home/home_page.h"
#include "app/desktop/play/play_page.h"
#include "app/desktop/profiles/profile_menu.h"
#include "app/desktop/profiles/profile_page.h"
#include "app/desktop/records/leaderboard_page.h"
#include "app/desktop/records/matches_page.h"
#include "app/desktop/settings/settings_dialog.h"
#include "app/desktop/shell/about_dialog.h"
#include "app/desktop/shell/help_dialog.h"
#include "app/desktop/shell/main_menu.h"
#include "app/desktop/shell/navigation_bar.h"
#include "app/desktop/shell/notice_banner.h"
#include "app/desktop/shell/save_watch.h"
#include "app/desktop/shell/tab_order.h"
#include "app/desktop/shell/unsaved_dialog.h"
#include "app/desktop/shell/window_keys.h"
#include "app/desktop/today/today_page.h"
#include "common/ui/widgets/dialogs.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QScreen>
#include <QStackedWidget>

namespace quartet {
namespace {

constexpr QSize smallestSize(800, 600);
constexpr QSize usualSize(1100, 760);

/// What a window's title bar and borders may take, which cannot be asked before it is shown.
constexpr QSize windowFrame(16, 48);

QSize grownWithText(QSize size) {
    return {scaledByFont(size.width()), scaledByFont(size.height())};
}

} // namespace

MainWindow::MainWindow(AppServices services, Appearance& appearance)
    : services_(std::move(services)), appearance_(appearance), profiles_(services_, *this),
      tabs_(listPages()), tabPages_(tabs_.size()),
      menu_(new MainMenu(appearance, services_.preferences, tabs_)),
      profileMenu_(new ProfileMenu(services_, profiles_)),
      navigation_(new NavigationBar(tabs_, profileMenu_)), stack_(new QStackedWidget),
      banner_(new NoticeBanner), home_(new HomePage(services_, profiles_)), pages_(*stack_),
      starter_(services_, pages_, *this), opener_(services_, *this),
      backups_(services_.store, *this, [this] { saveEverything(); }) {
    services_.launcher = this;
    services_.preferences.keys().declare(allKeyGroups(services_.games, tabs_));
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

    const QSize room = screen()->availableSize() - windowFrame;
    setMinimumSize(grownWithText(smallestSize).boundedTo(room));
    if (!restoreGeometry(services_.preferences.windowGeometry())) {
        resize(grownWithText(usualSize).boundedTo(room));
    }
    connectActions();
    showHome();
    saveWatch_ = new SaveWatch(services_.store, services_.preferences.settings(), *banner_, this);
    for (const auto& game : services_.games) {
        if (const auto* keeper = game->part<WorkKeeper>()) {
            // Queued, so that the window is on screen first.
            QMetaObject::invokeMethod(
                this, [this, keeper] { keeper->offerLeftWork(*this, services_); },
                Qt::QueuedConnection);
        }
    }
}

MainWindow::~MainWindow() {
    // The pages refer to services_, which would otherwise go first.
    menu_->setPlayActions({});
    delete takeCentralWidget();
}

QList<PageEntry> MainWindow::listPages() {
    QList<PageEntry> pages{
        {PageEntry::Place::Home, [] { return tr("Home"); },
         [this](const AppServices&) { return home_; }},
        {PageEntry::Place::Today, [] { return tr("Today"); },
         [this](const AppServices&) { return today_ = new TodayPage(services_); }},
        {PageEntry::Place::Results, [] { return tr("Matches"); },
         [this](const AppServices&) {
             matches_ = new MatchesPage(services_);
             connect(matches_, &MatchesPage::newGameRequested, this,
                     [this] { askForSetup(currentGame()); });
             return matches_;
         }},
        {PageEntry::Place::Leaderboard, [] { return tr("Leaderboard"); },
         [this](const AppServices&) { return leaderboard_ = new LeaderboardPage(services_); }},
        {PageEntry::Place::Profile, [] { return tr("My profile"); },
         [this](const AppServices&) {
             return profilePage_ = new ProfilePage(services_, profiles_);
         }}};
    for (const auto& game : services_.games) {
        const auto* provider = game->part<PageProvider>();
        for (const PageEntry& page : provider != nullptr ? provider->pages() : QList<PageEntry>()) {
            pages.insert(std::ranges::upper_bound(pages, page.place, {}, &PageEntry::place), page);
        }
    }
    return pages;
}

void MainWindow::connectActions() {
    const MainMenu::Actions& actions = menu_->windowActions();
    connect(actions.newGame, &QAction::triggered, this, &MainWindow::offerNewGame);
    connect(actions.open, &QAction::triggered, &opener_, &FileOpener::askForFile);
    connect(actions.backUp, &QAction::triggered, &backups_, &BackupActions::backUp);
    connect(actions.restore, &QAction::triggered, this,
            [this] { pages_.clear([this] { backups_.restore(); }); });
    connect(&backups_, &BackupActions::restoreDue, this, &MainWindow::restoreDue);
    connect(actions.quit, &QAction::triggered, this, &QWidget::close);
    for (int tab = 0; tab < tabs_.size(); ++tab) {
        connect(actions.pages[tab], &QAction::triggered, this, [this, tab] { showTab(tab); });
    }
    connect(actions.fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(actions.settings, &QAction::triggered, this, [this] { openDialog(makeSettings()); });
    connect(actions.help, &QAction::triggered, this, &MainWindow::showHelp);
    connect(actions.about, &QAction::triggered, this,
            [this] { openDialog(new AboutDialog(services_.store.folder().path, this)); });

    const Preferences* preferences = &services_.preferences;
    connect(preferences, &Preferences::themeChanged, this,
            [=, this] { appearance_.setTheme(preferences->theme()); });
    connect(preferences, &Preferences::languageChanged, this,
            [=, this] { appearance_.setLanguage(preferences->language()); });

    connect(&pages_, &PageStack::topChanged, this, &MainWindow::showFront);
    connect(navigation_, &NavigationBar::pageChosen, this, &MainWindow::showTab);
    connect(profileMenu_, &ProfileMenu::pageRequested, actions.pages.last(), &QAction::trigger);
    connect(&profiles_, &ProfileActions::changed, this, [this] {
        // A page reads its data when it is shown.
        stack_->currentWidget()->hide();
        stack_->currentWidget()->show();
        showTab(tab_);
    });
    connect(home_, &HomePage::newGameRequested, this, &MainWindow::askForSetup);
    connect(home_, &HomePage::continueRequested, &starter_, &GameStarter::continueSaved);

    connect(&starter_, &GameStarter::aboutToStart, this, [this] {
        if (play_ != nullptr) {
            play_->controller().pause(); // Which saves it.
        }
    });
    connect(&starter_, &GameStarter::started, this, &MainWindow::enter);
    connect(&starter_, &GameStarter::dialogDue, this, &MainWindow::openDialog);
    connect(&starter_, &GameStarter::saveUnplayable, banner_, &NoticeBanner::showUnplayableSave);
    connect(&starter_, &GameStarter::saveGone, this, &MainWindow::showHome);
}

const GameModule& MainWindow::currentGame() const {
    if (const auto top = pages_.top()) {
        return *top->game;
    }
    if (play_ != nullptr) {
        return play_->game();
    }
    if (const GameModule* owner = tabs_[tab_].owner) {
        return *owner;
    }
    const QWidget* page = tabPages_[tab_];
    if (page == nullptr || page == home_) {
        return home_->currentGame();
    }
    if (page == today_) {
        return today_->currentGame();
    }
    if (page == leaderboard_) {
        return leaderboard_->currentGame();
    }
    if (page == profilePage_) {
        return profilePage_->currentGame();
    }
    const GameModule* chosen = page == matches_ ? matches_->chosenGame() : nullptr;
    return chosen != nullptr ? *chosen : home_->currentGame();
}

void MainWindow::showFront() {
    const auto top = pages_.top();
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
}

void MainWindow::showTab(int tab) {
    pages_.clear([this, tab, &game = currentGame()] { turnTo(tab, game); });
}

void MainWindow::showToday() {
    const auto tab = std::ranges::find(tabs_, PageEntry::Place::Today, &PageEntry::place);
    showTab(static_cast<int>(tab - tabs_.begin()));
}

/// Only a game of the day that has a tile can have come from the set-up dialog instead.
bool MainWindow::isPlayingFromToday() const {
    if (play_ == nullptr) {
        return false;
    }
    const Mode& mode = play_->controller().session().mode();
    return mode.seedSource == SeedSource::Date &&
           (!mode.isOffered || tabs_[tab_].place == PageEntry::Place::Today);
}

void MainWindow::offerNewGame() {
    isPlayingFromToday() && !pages_.top() ? showToday() : askForSetup(currentGame());
}

void MainWindow::open(const DailyGame& daily) {
    showToday();
    today_->open(daily);
}

void MainWindow::turnTo(int tab, const GameModule& game) {
    QWidget*& page = tabPages_[tab];
    if (page == nullptr) {
        page = tabs_[tab].make(services_);
        stack_->addWidget(page);
    }
    tab_ = tab;
    leaveGame();
    showFront();
    navigation_->setCurrent(tab);
    if (page == home_) {
        home_->refresh(game);
    } else if (page == today_) {
        today_->showGame(game);
    } else if (page == leaderboard_) {
        leaderboard_->showGame(game);
    } else if (page == profilePage_) {
        profilePage_->showGame(game);
    }
    profiles_.catchUp();
}

void MainWindow::showPage(const GameModule& game, std::unique_ptr<FullPage> page) {
    pages_.push(game, std::move(page));
}

void MainWindow::watch(const Replay& replay) {
    attempt(this, tr("The replay cannot be opened"), {}, [&] { opener_.watch(replay); });
}

void MainWindow::watchResult(qint64 id) {
    attempt(this, tr("The replay cannot be opened"), {}, [&] { opener_.watchResult(id); });
}

void MainWindow::enter(PlayPage* page) {
    stack_->addWidget(page);
    leaveGame();
    play_ = page;
    showFront();
    if (!play_->isOverNetwork() && play_->controller().session().mode().isOffered &&
        !isPlayingFromToday()) {
        services_.preferences.setLastChoice(play_->game().rules(), play_->setup());
    }

    connect(play_, &PlayPage::homeRequested, this, &MainWindow::showHome);
    connect(play_, &PlayPage::newGameRequested, this, &MainWindow::offerNewGame);
    connect(play_, &PlayPage::playRequested, this,
            [this](const Setup& setup) { play(play_->game(), setup); });
    connect(&play_->controller(), &PlayController::overtaken, this,
            [this] { starter_.askAboutOtherWindow(*play_); });
}

void MainWindow::leaveGame() {
    if (PlayPage* page = std::exchange(play_, nullptr)) {
        page->disconnect(this);     // The second half of a double click may be queued already.
        page->controller().pause(); // Which saves it.
        page->controller().disconnect(this);
        page->deleteLater(); // One of its own buttons may be why we are here.
    }
}

void MainWindow::openDialog(QDialog* dialog) {
    if (play_ != nullptr) {
        play_->controller().interrupt();
    }
    openWithOverlay(dialog);
}

SettingsDialog* MainWindow::makeSettings() {
    return new SettingsDialog(
        services_.preferences, appearance_, [this] { return allKeyGroups(services_.games, tabs_); },
        this);
}

void MainWindow::showHelp() {
    auto* dialog = new HelpDialog(currentGame(), services_.preferences.keys(), this);
    dialog->offerRebinding([this] {
        SettingsDialog* settings = makeSettings();
        settings->showPage(SettingsDialog::Keys);
        openDialog(settings);
    });
    openDialog(dialog);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        menu_->windowActions().fullScreen->setChecked(isFullScreen());
    } else if (event->type() == QEvent::ThemeChange) {
        appearance_.setTheme(appearance_.theme());
    } else if (event->type() == QEvent::Resize) {
        zoom_.fitTo(size());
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
    pages_.rescueWork();
    services_.preferences.setWindowGeometry(saveGeometry());
    services_.store.flush();
    saveWatch_->saveSettings();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (pages_.hasUnsavedWork()) {
        event->ignore();
        pages_.clear([this] { close(); });
        return;
    }
    if (play_ != nullptr) {
        play_->controller().interrupt();
    }
    if (!mayLoseWrites_ && !services_.store.flush(std::chrono::milliseconds(500))) {
        event->ignore();
        auto* dialog = new UnsavedDialog(services_.store, this);
        connect(
            dialog, &QDialog::accepted, this,
            [this] {
                mayLoseWrites_ = true;
                close();
            },
            Qt::QueuedConnection);
        openDialog(dialog);
        return;
    }
    services_.preferences.setWindowGeometry(saveGeometry());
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
    } else if (services_.preferences.keys().matches("page/back", *event) &&
               navigation_->isVisible() && tab_ != 0) {
        showHome();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace quartet
