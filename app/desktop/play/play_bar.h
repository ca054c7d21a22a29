#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/play/game_view.h"
#include "common/ui/widgets/bar.h"

namespace quartet {

class BarButton;
class FigureStrip;

/// The bar over a game in play: the way home, its title, its live figures and its buttons.
class PlayBar : public Bar {
public:
    /// Of `turns`, which share the last place, the one that is visible shows.
    PlayBar(const GameModule& game, const Category& category, QAction& home,
            const QList<BarAction>& buttons, const QList<BarAction>& turns);

    void setFigures(const QList<Figure>& figures);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    BarButton* addButton(QLayout& layout, const BarAction& entry);

    FigureStrip* figures_;
    QList<BarButton*> namedButtons_;
};

} // namespace quartet
