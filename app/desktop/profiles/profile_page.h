#pragma once

#include "app/desktop/profiles/profile_actions.h"
#include "common/storage/history.h"
#include "common/ui/play/portraits.h"
#include "common/ui/widgets/page_parts.h"

class QComboBox;

namespace quartet {

class HistoryPlot;
class TileGroup;

/// Who is signed in, how far they have come in every game, and their results over time.
class ProfilePage : public CentredPage {
    Q_OBJECT

public:
    ProfilePage(const AppServices& services, ProfileActions& actions);

    const GameModule& currentGame() const;
    void showGame(const GameModule& game);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeading(ProfileActions& actions);
    void reload();
    void listFigures();
    void plot();

    const AppServices& services_;
    Portraits portraits_;
    int game_ = 0;
    /// One for each entry of `figures_`.
    QList<std::function<QList<Moment>()>> histories_;

    QLabel* name_;
    QLabel* summary_;
    QWidgetList forProfiles_;
    QPushButton* create_;
    /// Made anew whenever the page is read.
    TileGroup* games_ = nullptr;
    QComboBox* figures_;
    HistoryPlot* plot_;
    Panel* chart_;
    EmptyNote* empty_;
};

} // namespace quartet
