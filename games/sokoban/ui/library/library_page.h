#pragma once

#include "common/ui/widgets/full_page.h"
#include "games/sokoban/ui/library/level_model.h"
#include "games/sokoban/ui/sokoban_context.h"

#include <QAction>

class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace quartet::sokoban {

class LevelGrid;

/// The picker for every level: the collections on the left, and the chosen one's levels.
class LibraryPage : public FullPage {
    Q_OBJECT

public:
    LibraryPage(SokobanContext context, Place place);

    QList<QAction*> menuActions() override { return {&importFolder_, &paste_, &newLevel_}; }

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeBar();
    QLayout* makeSeriesButtons();
    QLayout* makeLevels();
    void retranslate();

    void loadShelves();
    void loadLevels();
    void choose(int level);
    void followChoice();
    std::optional<Entry> chosenLevel() const;

    void play();
    void playNextUnsolved();
    void askForFolder();
    void fillCollectionMenu(QMenu& menu);
    void askToRemove(const Library::Shelf& shelf);
    void changeLibrary(const std::function<void(Library&)>& change);

    SokobanContext context_;
    Place place_;
    /// The bundled collection first.
    QList<Library::Shelf> shelves_;
    LevelModel model_;
    /// Why the chosen collection could not be read.
    QString failure_;

    QAction back_;
    QAction open_;
    QAction importFolder_;
    QAction paste_;
    QAction newLevel_;
    QAction find_;

    QLabel* title_;
    QLabel* subtitle_;
    QListWidget* shelfList_;
    QLabel* progressText_;
    QProgressBar* progress_;
    QLineEdit* search_;
    QPushButton* nextUnsolved_;
    QPushButton* collection_;
    LevelGrid* grid_;
    QLabel* details_;
    QPushButton* edit_;
    QPushButton* play_;
};

} // namespace quartet::sokoban
