#pragma once

#include "games/snake/levels/level_progress.h"

#include <QAbstractButton>

namespace quartet::snake {

/// One level on the map: its number or a lock, over its stars. The focus makes it the checked one.
class LevelStone : public QAbstractButton {
    Q_OBJECT

public:
    LevelStone(const LevelCollection& collection, const LevelEntry& entry,
               const LevelProgress& progress, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class State { Open, Won, Locked, Broken };

    int number_;
    int stars_;
    State state_ = State::Open;
};

} // namespace quartet::snake
