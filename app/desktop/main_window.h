#pragma once

#include "app/desktop/appearance.h"
#include "app/desktop/context.h"

#include <QDialog>
#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace quartet {

class HomePage;
class MainMenu;
class NavigationBar;
class NoticeBanner;
class PlayPage;
class RecordsPage;

/// The launcher: it leads from Home through the dialogs into a game, and back.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Context context, Appearance& appearance);
    ~MainWindow() override;

    /// Goes straight to the board. A puzzle opens at its saved position.
    void play(const GameModule& game, const Category& wanted);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectActions();
    const GameModule& currentGame() const;

    void showHome();
    void showRecords();
    void showPage(QWidget* page);

    void askForSetup(const GameModule& game);
    void resume(const GameModule& game, const Record& saved);
    void startFresh(const GameModule& game, Setup setup);
    void enter(std::unique_ptr<PlayPage> page);
    void leaveGame();

    void openDialog(QDialog* dialog);
    void showResultIfDue();

    Context context_;
    Appearance& appearance_;
    MainMenu* menu_;
    NavigationBar* navigation_;
    QStackedWidget* pages_;
    NoticeBanner* banner_;
    HomePage* home_;
    /// Made when first shown.
    RecordsPage* records_ = nullptr;
    /// Null outside play.
    PlayPage* play_ = nullptr;
    QPointer<QDialog> dialog_;
    bool isResultDue_ = false;
};

} // namespace quartet
