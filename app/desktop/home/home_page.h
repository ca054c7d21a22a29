#pragma once

#include "common/ui/play/game_module.h"

class QLabel;

namespace quartet {

class GameCard;
class ProfileActions;
class ProfileStrip;

/// The players, and a card for each game. The arrows move between them, and Enter plays.
class HomePage : public QWidget {
    Q_OBJECT

public:
    HomePage(const AppServices& services, ProfileActions& profiles);

    /// Reads the player's progress again, and puts the focus on a game's card.
    void refresh(const GameModule& focused);

    /// The game whose card has the focus, or had it last.
    const GameModule& currentGame() const;

signals:
    void newGameRequested(const quartet::GameModule& game);
    void continueRequested(const quartet::GameModule& game, const quartet::Category& saved);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    qsizetype currentIndex() const;
    void greet();

    const AppServices& services_;
    QLabel* heading_;
    ProfileStrip* players_;
    QList<GameCard*> cards_;
};

} // namespace quartet
