#pragma once

#include "common/ui/input/key_map.h"

#include <QCoreApplication>

namespace quartet::sokoban {

/// The names and standard keys of all that Sokoban, its library and its editor can be told to do.
class Keys {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Keys)

public:
    static QList<KeyGroup> groups() { return {game(), library(), editor()}; }

    /// Gives the action the name and the keys of `id`, for as long as `holder` shows.
    static void bind(QAction& action, const QString& id, KeyMap& keys, QWidget& holder);

private:
    static KeyGroup game();
    static KeyGroup library();
    static KeyGroup editor();
    static QString nameOf(const QString& id);
};

} // namespace quartet::sokoban
