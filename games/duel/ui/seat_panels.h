#pragma once

#include "common/ui/play/app_services.h"
#include "games/duel/ui/seat_panel.h"

#include <QCoreApplication>

namespace quartet::duel {

class View;

/// The two panels beside a view's board, and what they say.
class SeatPanels {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::SeatPanels)

public:
    static constexpr int margin = 3 * Theme::spacing / 2;

    /// The view becomes their parent. Without services, they show no faces or ratings.
    SeatPanels(View& view, const AppServices* services);

    /// Of each. It is 0 while they are hidden.
    int width() const;
    /// Returns whether they have changed, and so must be placed anew.
    bool refresh();
    /// Each stands by its own snake's corner of the board.
    void place(const QRect& board);

private:
    QList<KeyHint> keysOf(Side side) const;
    SeatPanel::Content describe(Side side) const;
    QString statusOf(Side side) const;

    const View& view_;
    BySide<std::optional<double>> ratings_;
    BySide<SeatPanel*> panels_;
};

} // namespace quartet::duel
