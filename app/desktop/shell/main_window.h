#pragma once

#include "app/desktop/play/game_starter.h"
#include "app/desktop/profiles/profile_actions.h"
#include "app/desktop/shell/appearance.h"
#include "app/desktop/shell/backup_actions.h"
#include "app/desktop/shell/file_opener.h"
#include "app/desktop/shell/page_stack.h"
#include "app/desktop/shell/zoom.h"
#include "common/ui/input/latin_shortcuts.h"
#include "common/ui/play/cue_listener.h"

#include <QDialog>
#include <QMainWindow>

class QStackedWidget;

namespace quartet {

class HomePage;
class LeaderboardPage;
class MainMenu;
class MatchesPage;
class NavigationBar;
class NoticeBanner;
class PlayPage;
class ProfileMenu;
class ProfilePage;
class SaveWatch;
class SettingsDialog;
class TodayPage;
struct DailyGame;

/// The launcher: it leads from the pages on the top bar into a game or a replay, and back.
class MainWindow : public QMainWindow, public Launcher, public CueListener {
    Q_OBJECT

public:
    MainWindow(AppServices services, Appearance& appearance);
    ~MainWindow() override;

    void askForSetup(const GameModule& game) override { starter_.askForSetup(game); }
    void askForMode(const GameModule& game) override { starter_.askForMode(game); }
    void play(const GameModule& game, const Setup& wanted) override { starter_.play(game, wanted); }
    void playOn(const GameModule& game, const Setup& setup,
                const std::vector<Track>& tracks) override {
        starter_.playOn(game, setup, tracks);
    }
    void playOverNetwork(const GameModule& game, std::shared_ptr<net::Link> link) override {
        starter_.playOverNetwork(game, link);
    }
    void race(const Replay& ghost) override { starter_.race(ghost); }
    void watch(const Replay& replay) override;
    void watchResult(qint64 id) override;
    void showPage(const GameModule& game, std::unique_ptr<FullPage> page) override;
    void askForFile() override { opener_.askForFile(); }
    void open(const QString& path) { opener_.open({path}); }
    /// From the Today page, to which the game then leads back.
    void open(const DailyGame& daily);
    void hear(Cue cue) override { emit sounded(cue); }

    /// Pauses the game and waits until all is on disk, since the process may be ended at any
    /// moment.
    void saveEverything();

signals:
    void sounded(quartet::Cue cue);
    /// The window is to be closed, and opened again once this backup has been restored.
    void restoreDue(const QString& path);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<PageEntry> listPages();
    void connectActions();

    const GameModule& currentGame() const;

    /// Shows the top of the stack of pages, or else the game, or else the tab.
    void showFront();
    void showTab(int tab);
    void turnTo(int tab, const GameModule& game);
    void showHome() { showTab(0); }
    void showToday();
    bool isPlayingFromToday() const;
    void offerNewGame();

    void enter(PlayPage* page);
    void leaveGame();

    void openDialog(QDialog* dialog);
    SettingsDialog* makeSettings();
    void showHelp();

    AppServices services_;
    Appearance& appearance_;
    Zoom zoom_;
    LatinShortcuts latinShortcuts_;
    ProfileActions profiles_;
    QList<PageEntry> tabs_;
    /// One for each tab; null until first shown.
    QList<QWidget*> tabPages_;
    int tab_ = 0;

    MainMenu* menu_;
    ProfileMenu* profileMenu_;
    NavigationBar* navigation_;
    QStackedWidget* stack_;
    NoticeBanner* banner_;
    SaveWatch* saveWatch_ = nullptr;
    HomePage* home_;
    /// These four are null until first shown.
    TodayPage* today_ = nullptr;
    MatchesPage* matches_ = nullptr;
    LeaderboardPage* leaderboard_ = nullptr;
    ProfilePage* profilePage_ = nullptr;
    /// Null outside play.
    PlayPage* play_ = nullptr;
    PageStack pages_;
    GameStarter starter_;
    FileOpener opener_;
    BackupActions backups_;
    bool mayLoseWrites_ = false;
};

} // namespace quartet
