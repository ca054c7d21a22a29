#pragma once

#include "games/sokoban/levels/level_finder.h"

#include <QWidget>

class QComboBox;

namespace quartet::sokoban {

/// The choices that narrow the library's levels down and put them in order.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Sets all that it has a choice for.
    void fillIn(LevelQuery& query) const;
    /// The chosen one stays chosen if it is among them.
    void offerAuthors(QStringList authors);
    void clear();

signals:
    /// By the player.
    void changed();

private:
    void retranslate();

    QComboBox* state_;
    QComboBox* size_;
    QComboBox* crates_;
    QComboBox* author_;
    QComboBox* order_;
};

} // namespace quartet::sokoban
