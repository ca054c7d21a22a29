#pragma once

#include "games/duel/arena/bot_player.h"

#include <QStandardItemModel>
#include <QWidget>

class QTableView;

namespace quartet::duel {

class BoardDiagram;
class NotesView;

/// One bot's turns in a match: a list of them, and the board and the words of the chosen one.
class TranscriptView : public QWidget {
    Q_OBJECT

public:
    TranscriptView();

    /// Empties the list, for a match in which the bot has this side.
    void begin(const Game& opening, Side side, Protocol protocol);
    /// In the place of the first turn.
    void showRefusal(const QString& heading, const QString& text);
    /// The view follows along, unless an earlier turn is chosen.
    void addTurn(const BySide<Answer>& answers);

private:
    void fillRow(int row);
    void showChosenTurn();

    /// With all the turns so far played.
    Game game_{Map{}, RuleSet::Arena};
    Side side_ = Side::Blue;
    Protocol protocol_ = Protocol::Botzone;
    /// A heading and its text.
    std::pair<QString, QString> refusal_;
    QList<Answer> answers_;
    QStandardItemModel rows_;
    QTableView* turns_;
    BoardDiagram* board_;
    NotesView* details_;
};

} // namespace quartet::duel
