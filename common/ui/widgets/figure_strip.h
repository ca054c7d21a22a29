#pragma once

#include "common/ui/play/game_view.h"

#include <QLabel>

namespace quartet {

/// A game's live figures, side by side, each under its label.
class FigureStrip : public QWidget {
    Q_OBJECT

public:
    FigureStrip();

    void setFigures(const QList<Figure>& figures);

private:
    struct Column {
        QLabel* label;
        QLabel* value;
    };

    void addColumn();

    QList<Column> columns_;
};

} // namespace quartet
