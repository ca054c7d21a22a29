#pragma once

#include "app/desktop/records/ranking_model.h"
#include "common/storage/ratings.h"
#include "common/ui/play/game_module.h"
#include "common/ui/widgets/page_parts.h"

#include <QButtonGroup>

class QComboBox;

namespace quartet {

class PlayerFilter;
class Podium;

/// One game's ratings, or the top ten of one of its categories.
class LeaderboardPage : public CentredPage {
    Q_OBJECT

public:
    explicit LeaderboardPage(const AppServices& services);

    /// Reads everything again, and turns to the category that was played last in this game or, if
    /// it has no entries, in one that has.
    void showGame(const GameModule& game);
    const GameModule& currentGame() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeHeading();
    bool hasEntries(const GameModule& game) const;
    void loadGame();
    void loadCategories();
    void loadLines();
    QList<Rating> ratings() const;
    QList<Ranked> ratingLines() const;
    QList<Ranked> scoreLines(const Category& category) const;
    std::optional<qint64> chosenProfile() const;
    std::optional<qint64> chosenResult() const;
    void fitToWidth();
    void watch();

    const AppServices& services_;
    RankingModel model_;
    /// One for each entry of `modes_`. That of the ratings is empty.
    QList<std::optional<Category>> categories_;

    QButtonGroup tabs_;
    QComboBox* modes_;
    PlayerFilter* players_;
    QPushButton* watch_;
    Podium* podium_;
    QTableView* table_;
    Panel* list_;
    EmptyNote* noRecords_;
};

} // namespace quartet
