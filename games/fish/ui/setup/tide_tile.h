#pragma once

#include "common/ui/graphics/picture.h"
#include "games/fish/rules/rules.h"

#include <QAbstractButton>

namespace quartet::fish {

/// One tide on the map: its picture and name, with its stars or a lock.
class TideTile : public QAbstractButton {
    Q_OBJECT

public:
    explicit TideTile(TidePlace place);

    TidePlace place() const { return place_; }
    /// Also words it in the present language.
    void setProgress(bool isReached, int stars);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    TidePlace place_;
    int stars_ = 0;
    Picture picture_;
};

} // namespace quartet::fish
