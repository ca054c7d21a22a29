#pragma once

#include "games/sokoban/ui/library/level_model.h"

#include <QListView>

namespace quartet::sokoban {

/// Cards with thumbnails. A thumbnail is painted only when its card first comes into view.
class LevelGrid : public QListView {
    Q_OBJECT

public:
    explicit LevelGrid(LevelModel& model);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace quartet::sokoban
