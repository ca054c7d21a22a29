#include "app/desktop/main_window.h"

#include "app/desktop/help_dialog.h"
#include "app/desktop/home_page.h"
#include "app/desktop/main_menu.h"
#include "app/desktop/navigation_bar.h"
#include "app/desktop/notice_banner.h"
#include "app/desktop/play_page.h"
#include "app/desktop/records_page.h"
#include "app/desktop/setup_dialog.h"
#include "common/ui/veil.h"

#include <QAbstractButton>
#include <QRandomGenerator>
#include <QScreen>
#include <QStackedWidget>

namespace quartet {
namespace {

constexpr QSize smallestSize(800, 600);
constexpr QSize usualSize(1100, 760);

} // namespace

MainWindow::MainWindow(Context context, Appearance& appearance)
    : context_(std::move(context)), appearance_(appearance),
      menu_(new MainMenu(appearance, context_.preferences)), navigation_(new NavigationBar),
      pages_(new QStackedWidget), banner_(new NoticeBanner), home_(new HomePage(context_)) {
    setWindowTitle("Quartet");
    setMenuBar(menu_);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(navigation_);
    column->addWidget(pages_, 1);
    column->addWidget(banner_);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages_->addWidget(home_);

    const QSize room = screen()->availableSize();
    setMinimumSize(smallestSize.boundedTo(room));
    if (!restoreGeometry(context_.preferences.windowGeometry())) {
        resize(usualSize.boundedTo(room * 0.95));
    }
    connectActions();
    showHome();

    // The store may have met its problem before there was a window to tell.
    const auto showProblem = [this] {
        if (const auto problem = context_.store.problem()) {
            banner_->showProblem(*problem, context_.store.folder());
        }
    };
    if (context_.store.problem()) {
        showProblem();
    } else {
        connect(&context_.store, &Store::problemArose, this, showProblem);
    }
}

MainWindow::~MainWindow() {
    // The pages refer to context_, which would otherwise go first.
    menu_->setPlayActions({});
    delete takeCentralWidget();
}

void MainWindow::connectActions() {
    const MainMenu::Actions& actions = menu_->common();
    connect(actions.newGame, &QAction::triggered, this, [this] { askForSetup(currentGame()); });
    connect(actions.quit, &QAction::triggered, this, &QWidget::close);
    connect(actions.home, &QAction::triggered, this, &MainWindow::showHome);
    connect(actions.records, &QAction::triggered, this, &MainWindow::showRecords);
    connect(actions.fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(actions.help, &QAction::triggered, this,
            [this] { openDialog(new HelpDialog(currentGame(), this)); });

    connect(navigation_, &NavigationBar::pageChosen, this, [this](NavigationBar::Page page) {
        page == NavigationBar::Page::Home ? showHome() : showRecords();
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
    if (play_ != nullptr) {
        return play_->game();
    }
    return pages_->currentWidget() == home_ ? home_->currentGame() : records_->currentGame();
}

void MainWindow::showHome() {
    const GameModule& game = currentGame();
    showPage(home_);
    navigation_->setCurrent(NavigationBar::Page::Home);
    home_->refresh(game);
}

void MainWindow::showRecords() {
    const GameModule& game = currentGame();
    if (records_ == nullptr) {
        records_ = new RecordsPage(context_);
        pages_->addWidget(records_);
        connect(records_, &RecordsPage::newGameRequested, this, &MainWindow::askForSetup);
    }
    showPage(records_);
    navigation_->setCurrent(NavigationBar::Page::Records);
    records_->showGame(game);
}

void MainWindow::showPage(QWidget* page) {
    pages_->setCurrentWidget(page);
    leaveGame();
    navigation_->show();
}

void MainWindow::askForSetup(const GameModule& game) {
    auto* dialog = new SetupDialog(game, context_.preferences.lastChoice(game.defaultCategory()),
                                   context_.bestsIn(game), this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, &game] { play(game, dialog->choice()); });
    openDialog(dialog);
}

void MainWindow::play(const GameModule& game, const Category& wanted) {
    const Setup setup = game.setupFor(wanted, context_.bestsIn(game));
    const auto saved = game.rules().genre == Genre::Puzzle
                           ? context_.store.savedGame(game.rules(), setup.category)
                           : std::nullopt;
    if (saved) {
        resume(game, *saved);
    } else {
        startFresh(game, setup);
    }
}

void MainWindow::resume(const GameModule& game, const Record& saved) {
    try {
        game.rules().check(saved.setup);
        auto page = std::make_unique<PlayPage>(game, saved.setup, context_);
        page->controller().restore(saved);
        enter(std::move(page));
        play_->controller().play();
    } catch (const InvalidData& error) {
        banner_->showUnplayableSave(error.what());
        Category category = saved.setup.category;
        category.mode = game.rules().hasMode(category.mode) ? category.mode : game.rules().modes[0];
        startFresh(game, game.setupFor(category, {}));
    }
}

void MainWindow::startFresh(const GameModule& game, Setup setup) {
    setup.seed = context_.seed.value_or(QRandomGenerator::system()->generate());
    enter(std::make_unique<PlayPage>(game, setup, context_));
}

void MainWindow::enter(std::unique_ptr<PlayPage> page) {
    PlayPage* next = page.release();
    pages_->addWidget(next);
    pages_->setCurrentWidget(next);
    navigation_->hide();
    leaveGame();
    play_ = next;
    play_->setFocus();
    menu_->setPlayActions(play_->menuActions());
    context_.preferences.setLastChoice(play_->setup().category);

    connect(play_, &PlayPage::homeRequested, this, &MainWindow::showHome);
    connect(play_, &PlayPage::newGameRequested, this, [this] { askForSetup(play_->game()); });
    connect(play_, &PlayPage::replacementRequested, this,
            [this] { play(play_->game(), play_->setup().category); });
    connect(&play_->controller(), &PlayController::concluded, this, [this] {
        isResultDue_ = true;
        showResultIfDue();
    });
}

/// By now the page is hidden, which has paused and saved its game.
void MainWindow::leaveGame() {
    if (PlayPage* page = std::exchange(play_, nullptr)) {
        isResultDue_ = false;
        menu_->setPlayActions({});
        page->controller().disconnect(this);
        page->deleteLater(); // One of its own buttons may be why we are here.
    }
}

void MainWindow::openDialog(QDialog* dialog) {
    if (play_ != nullptr) {
        play_->controller().interrupt();
    }
    dialog_ = dialog;
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that whatever the dialog's answer starts has happened first.
    connect(dialog, &QDialog::finished, this, &MainWindow::showResultIfDue, Qt::QueuedConnection);
    new Veil(this, dialog);
    dialog->open();
}

void MainWindow::showResultIfDue() {
    if (!isResultDue_ || (dialog_ != nullptr && dialog_->isVisible())) {
        return;
    }
    isResultDue_ = false;
    auto* dialog = new ScoreDialog(play_->game(), play_->result(), context_.clock, this);
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        const GameModule& game = play_->game();
        const Setup setup = play_->setup();
        switch (dialog->answer()) {
        case ScoreDialog::Answer::Home:
            showHome();
            break;
        case ScoreDialog::Answer::PlayAgain:
            play(game, setup.category);
            break;
        case ScoreDialog::Answer::NextLevel:
            play(game, game.nextLevel(setup).value_or(setup).category);
            break;
        }
    });
    openDialog(dialog);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        menu_->common().fullScreen->setChecked(isFullScreen());
    } else if (event->type() == QEvent::ThemeChange) {
        appearance_.setTheme(appearance_.theme());
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    context_.preferences.setWindowGeometry(saveGeometry());
    QMainWindow::closeEvent(event);
}

/// Outside dialogs Qt's buttons answer only to Space, but players expect Enter too.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && button != nullptr && !event->isAutoRepeat()) {
        button->click();
    } else if (event->key() == Qt::Key_Escape && pages_->currentWidget() == records_) {
        showHome();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace quartet
