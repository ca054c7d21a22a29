#pragma once

#include "app/desktop/shell/timed_animation.h"
#include "common/ui/play/game_module.h"

#include <QAbstractButton>

class QLabel;
class QMenu;
class QPushButton;

namespace quartet {

/// A game on Home. The whole card is a button that plays, or continues if a game is saved.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr Duration animationLength = std::chrono::seconds(3);

    GameCard(const GameModule& game, const AppServices& services);

    const GameModule& game() const { return game_; }

    /// Reads the player's progress again.
    void refresh();

signals:
    void newGameRequested();
    void continueRequested(const quartet::Category& saved);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeSavedNote();
    QList<Replay> recentSaves(int most) const;
    void listSaves(QMenu& menu);
    void fitToSize();
    bool isNarrow() const;
    QRect artRect() const;
    void setTexts();

    const GameModule& game_;
    const AppServices& services_;
    std::unique_ptr<Preview> preview_;
    TimedAnimation animation_;

    /// That of the game which Continue resumes.
    std::optional<Category> saved_;

    QLabel* name_;
    QLabel* pitch_;
    QLabel* progress_;
    /// These three stand in the place of the pitch while a game is saved.
    QLabel* savedMode_;
    QLabel* savedScore_;
    QPushButton* otherSaves_;
    QWidget* savedNote_;
    QPushButton* play_;
    QPushButton* newGame_;
};

} // namespace quartet
