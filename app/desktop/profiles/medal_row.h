#pragma once

#include "app/desktop/profiles/medal_case.h"

#include <QWidget>

namespace quartet {

/// A shelf's medals side by side, small and without words. It only repeats what a MedalList says,
/// so it takes no focus.
class MedalRow : public QWidget {
    Q_OBJECT

public:
    void setShelf(MedalShelf shelf);
    QSize sizeHint() const override;

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    MedalShelf shelf_;
};

} // namespace quartet
