#pragma once

#include "common/ui/widgets/full_page.h"
#include "games/sokoban/ui/library/collection_menu.h"
#include "games/sokoban/ui/library/level_model.h"

#include <QAction>

class QLabel;
class QLineEdit;
class QPushButton;

namespace quartet::sokoban {

class FilterBar;
class LevelGrid;
class ShelfPanel;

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
    QLayout* makeLevels();
    QWidget* makeClaimOffer();
    void connectLevels();
    void retranslate();

    void loadLibrary();
    void showShelf();
    /// Null for the lists that reach across collections.
    const Catalogue::Volume* volume() const;
    QString subtitle();
    void showLevels();
    void followChoice();
    QString whyEmpty() const;
    /// The chosen level, read from its collection. Throws InvalidData.
    Entry chosenEntry();

    void play();
    void playNextUnsolved();
    void toggleFavourite();
    void askForFolder();

    SokobanContext context_;
    /// What is chosen on the left, and the chosen level.
    LevelQuery shelf_;
    Place place_;
    LevelModel model_;
    CollectionMenu menu_{context_, *this};

    QAction back_;
    QAction open_;
    QAction importFolder_;
    QAction paste_;
    QAction newLevel_;
    QAction find_;
    QAction favourite_;

    QLabel* title_;
    QLabel* subtitle_;
    ShelfPanel* shelves_;
    QLineEdit* search_;
    QPushButton* searchAll_;
    QPushButton* filter_;
    QPushButton* nextUnsolved_;
    QPushButton* collection_;
    FilterBar* filters_;
    QWidget* claimOffer_;
    LevelGrid* grid_;
    QLabel* details_;
    QPushButton* edit_;
    QPushButton* play_;
};

} // namespace quartet::sokoban
