#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace quartet::sokoban {

/// Asks what to call a solution or a position, and calls `use` unless the player cancels.
void askForName(QWidget* parent, const QString& title, const QString& proposed,
                const std::function<void(const QString&)>& use);

} // namespace quartet::sokoban
