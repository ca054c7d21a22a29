#pragma once

#include "common/ui/widgets/page_parts.h"
#include "games/duel/ui/match_model.h"

class QComboBox;

namespace quartet::duel {

/// Every match, the newest first, to filter, watch and delete.
class MatchesPage : public CentredPage {
    Q_OBJECT

public:
    explicit MatchesPage(Store& store);

signals:
    void watchRequested(const quartet::Replay& replay);
    void newMatchRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    MatchFilter filter() const;
    QList<qint64> chosenIds() const;
    void reload();
    void loadMatches();
    void followSelection();
    void watch();
    void askToDelete();

    Store& store_;
    MatchModel model_;
    /// The filter's entries, after the one for everybody.
    QList<Participant> participants_;

    QLabel* count_;
    QComboBox* filter_;
    QPushButton* delete_;
    QPushButton* watch_;
    QTableView* table_;
    Panel* list_;
    EmptyNote* empty_;
};

} // namespace quartet::duel
