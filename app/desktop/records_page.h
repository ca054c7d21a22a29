#pragma once

#include "app/desktop/context.h"
#include "app/desktop/score_table_model.h"

#include <QButtonGroup>

class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace quartet {

/// The top ten of every mode, difficulty and board that has been played.
class RecordsPage : public QWidget {
    Q_OBJECT

public:
    explicit RecordsPage(const Context& context);

    /// Shows a game's records, with the category that was played last chosen.
    void showGame(const GameModule& game);
    const GameModule& currentGame() const { return *game_; }

signals:
    void newGameRequested(const quartet::GameModule& game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeTabs();
    QWidget* makeTables();
    QWidget* makeEmptyNote();
    void reload();

    const Context& context_;
    const GameModule* game_;
    QList<Score> bests_;
    ScoreTableModel scores_;

    QButtonGroup tabs_;
    QStackedWidget* content_;
    QListWidget* categories_;
    QLabel* emptyHeading_;
    QLabel* emptyNote_;
    QPushButton* play_;
};

} // namespace quartet
