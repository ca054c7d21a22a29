#pragma once

#include "app/desktop/records/rating_table_model.h"
#include "app/desktop/records/score_table_model.h"
#include "common/ui/play/game_module.h"
#include "common/ui/widgets/page_parts.h"

#include <QButtonGroup>

#include <list>

class QComboBox;

namespace quartet {

/// The ratings from matches and, beside them, the top ten of every category in the other games.
class LeaderboardPage : public CentredPage {
    Q_OBJECT

public:
    explicit LeaderboardPage(const AppServices& services);

    /// Reads everything again, and turns to a game's records, if it keeps any, at the category that
    /// was played last.
    void showGame(const GameModule& game);
    const GameModule& currentGame() const { return *scoringGames_.at(tabs_.checkedId()); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// One for each game that is rated.
    struct RatingList {
        const GameModule* game = nullptr;
        RatingTableModel model;
    };

    QLayout* makeRatings(const GameModule& game);
    QWidget* makeRecords();
    void loadRatings();
    void loadCategories();
    void loadScores();
    std::optional<qint64> chosenScore() const;
    void watch();

    const AppServices& services_;

    std::list<RatingList> ratingLists_;

    QList<const GameModule*> scoringGames_;
    QList<Score> recordHolders_;
    ScoreTableModel scores_;
    QButtonGroup tabs_;
    QComboBox* categories_;
    QPushButton* watch_;
    QTableView* scoreTable_;
    Panel* scoreList_;
    EmptyNote* noRecords_;
};

} // namespace quartet
