#pragma once

#include "common/core/record.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace quartet {

class GameModule;
class Store;

/// What the launcher lets a game know.
struct Lobby {
    Q_DECLARE_TR_FUNCTIONS(quartet::Lobby)

public:
    Store& store;
    /// The profile that is signed in, or the guest.
    Contender player{};

    /// In the player's language, for a guest or a built-in bot.
    static QString nameOf(const Contender& contender);
};

/// What a page on the top bar may ask the launcher for.
struct Launcher {
    std::function<void(const GameModule&)> askForSetup;
    std::function<void(const Record&)> watch;
};

/// A page on the top bar. It is made when first chosen, and reads its data whenever it is shown.
struct PageEntry {
    /// In order, from the left.
    enum class Place { Home, Results, Leaderboard, Tools };

    Place place = Place::Tools;
    std::function<QString()> title;
    std::function<QWidget*(Store&, const Launcher&)> make;
    /// The game that New game and Help mean on this page, if it belongs to one.
    const GameModule* owner = nullptr;
};

} // namespace quartet
