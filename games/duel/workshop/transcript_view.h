#pragma once

#include "games/duel/arena/bot_player.h"

#include <QStandardItemModel>
#include <QWidget>

class QPlainTextEdit;
class QTableView;

namespace quartet::duel {

class BoardDiagram;

/// One bot's turns in a match: a list of them, and the board and the words of the chosen one.
class TranscriptView : public QWidget {
    Q_OBJECT

public:
    TranscriptView();

    /// Empties the list, for a match in which the bot has this side.
    void begin(const Game& opening, Side side);
    /// The view follows along, unless an earlier turn is chosen.
    void addTurn(const BySide<Answer>& answers);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fillRow(int row);
    void showChosenTurn();
    void addSection(const QString& heading, const QString& text, const QFont& font);

    /// With all the turns so far played.
    Game game_{Map{}, RuleSet::Arena};
    Side side_ = Side::Blue;
    QList<Answer> answers_;
    QStandardItemModel rows_;
    QTableView* turns_;
    BoardDiagram* board_;
    QPlainTextEdit* details_;
};

} // namespace quartet::duel
