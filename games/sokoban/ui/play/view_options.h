#pragma once

#include "games/sokoban/ui/play/view.h"

class QMenu;
class QSettings;

namespace quartet::sokoban {

/// How the board is shown: its aids, the speed of moves, and which way up it is. All are
/// remembered, the last only for the latest board that was turned.
class ViewOptions : public QObject {
    Q_OBJECT

public:
    /// The keys work while `holder` is shown.
    ViewOptions(View& view, QSettings& settings, QWidget& holder);

    void fill(QMenu& menu);

private:
    static QString nameOf(Speed speed);

    void applyAids();
    void setSpeed(int number);
    void orient(Orientation change);

    View& view_;
    QSettings& settings_;
    QAction deadSquares_;
    QAction warnings_;
    QAction turn_;
    QAction mirror_;
    QAction slower_;
    QAction faster_;
};

} // namespace quartet::sokoban
