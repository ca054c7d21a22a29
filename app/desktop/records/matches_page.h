#pragma once

#include "app/desktop/records/match_model.h"
#include "common/ui/widgets/page_parts.h"

class QComboBox;

namespace quartet {

class PlayerFilter;

/// Every finished game, the newest first, to filter, watch and delete.
class MatchesPage : public CentredPage {
    Q_OBJECT

public:
    explicit MatchesPage(const AppServices& services);

    /// Null while all games are listed.
    const GameModule* chosenGame() const;

signals:
    void newGameRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Matches matches() const;
    QList<qint64> chosenIds() const;
    void listGames();
    void listModes();
    void reload();
    bool isFiltered() const;
    void clearFilters();
    void loadMatches();
    void followSelection();
    void watch();
    void askToDelete();

    const AppServices& services_;
    MatchModel model_;

    QLabel* count_;
    QComboBox* games_;
    QComboBox* modes_;
    PlayerFilter* players_;
    QPushButton* delete_;
    QPushButton* watch_;
    QTableView* table_;
    Panel* list_;
    EmptyNote* empty_;
};

} // namespace quartet
