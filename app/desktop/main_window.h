#pragma once

#include "app/desktop/appearance.h"
#include "app/desktop/context.h"

#include <QDialog>
#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace quartet {

class HomePage;
class LeaderboardPage;
class MainMenu;
class NavigationBar;
class NoticeBanner;
class PlayPage;
class ProfileMenu;
class ReplayPage;

/// The launcher: it leads from the pages on the top bar into a game or a replay, and back.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Context context, Appearance& appearance);
    ~MainWindow() override;

    /// Goes straight to the board. A puzzle opens at its saved position.
    void play(const GameModule& game, const Setup& wanted);
    void openReplay(const QString& path);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<PageEntry> listPages();
    void connectActions();
    void watchStore();
    const GameModule& currentGame() const;

    void showTab(int tab);
    void showHome() { showTab(0); }

    void askForSetup(const GameModule& game);
    void resume(const GameModule& game, const Record& saved);
    void startFresh(const GameModule& game, Setup setup);
    void enter(std::unique_ptr<PlayPage> page);
    void leaveGame();

    /// Shows the replay over the current page. Throws InvalidData if it does not verify.
    void watch(const Record& record);
    void watchStored(const Record& record);
    void closeReplay();
    void dropReplay();

    void openDialog(QDialog* dialog);
    void showResultIfDue();

    Context context_;
    Appearance& appearance_;
    QList<PageEntry> tabs_;
    /// One for each tab; null until first shown.
    QList<QWidget*> tabPages_;
    int tab_ = 0;

    MainMenu* menu_;
    ProfileMenu* profiles_;
    NavigationBar* navigation_;
    QStackedWidget* pages_;
    NoticeBanner* banner_;
    HomePage* home_;
    LeaderboardPage* leaderboard_ = nullptr;
    /// Each is null unless it is open.
    PlayPage* play_ = nullptr;
    ReplayPage* replay_ = nullptr;
    QPointer<QDialog> dialog_;
    bool isResultDue_ = false;
};

} // namespace quartet
