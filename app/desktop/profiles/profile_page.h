#pragma once

#include "app/desktop/profiles/medal_case.h"
#include "app/desktop/profiles/profile_actions.h"
#include "common/storage/history.h"
#include "common/ui/play/portraits.h"
#include "common/ui/widgets/page_parts.h"

#include <QButtonGroup>

class QComboBox;

namespace quartet {

class HistoryPlot;
class MedalList;
class MedalRow;
class TileGroup;

/// Who is signed in, how far they have come in every game, their results over time, and medals.
class ProfilePage : public CentredPage {
    Q_OBJECT

public:
    ProfilePage(const AppServices& services, ProfileActions& actions);

    const GameModule& currentGame() const;
    void showGame(const GameModule& game);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Tab : quint8 { ResultsTab, GameMedalsTab, SuiteMedalsTab };

    QLayout* makeHeading(ProfileActions& actions);
    QLayout* makeTabs();
    void reload();
    void listFigures();
    void plot();
    /// Brings the tabs and the chosen one's content up to date.
    void showTab();

    const AppServices& services_;
    Portraits portraits_;
    MedalCase medals_;
    int game_ = 0;
    int gamesPlayed_ = 0;
    /// One for each entry of `figures_`.
    QList<std::function<QList<Moment>()>> histories_;

    QLabel* name_;
    QLabel* summary_;
    QWidgetList forProfiles_;
    QPushButton* create_;
    /// Made anew whenever the page is read.
    TileGroup* games_ = nullptr;
    QButtonGroup tabs_;
    MedalRow* medalRow_;
    MedalList* medalList_;
    QComboBox* figures_;
    HistoryPlot* plot_;
    Panel* chart_;
    EmptyNote* empty_;
};

} // namespace quartet
