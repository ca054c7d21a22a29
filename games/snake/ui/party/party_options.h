#pragma once

#include "common/core/setup.h"

#include <QWidget>

class QComboBox;

namespace quartet {
class TileGroup;
}

namespace quartet::snake {

/// How long a party lasts, and where it is played.
class PartyOptions : public QWidget {
    Q_OBJECT

public:
    explicit PartyOptions(const Category& last);

    void fillIn(Category& category) const;

private:
    TileGroup* targets_;
    QComboBox* arenas_;
};

} // namespace quartet::snake
