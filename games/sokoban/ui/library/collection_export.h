#pragma once

#include "games/sokoban/formats/collection.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace quartet::sokoban {

class CollectionExport {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::CollectionExport)

public:
    /// Asks for a file, named after `title` at first, and writes what `make` gives.
    static void ask(QWidget* parent, const QString& title, std::function<Collection()> make);
};

} // namespace quartet::sokoban
