#pragma once

#include "common/core/replay.h"
#include "common/core/step_clock.h"

#include <QCoreApplication>
#include <QDate>

#include <functional>
#include <memory>

class QSettings;
class QWidget;

namespace quartet {

class FullPage;
class GameModule;
class Preferences;
class Store;

/// What a game's pages may ask of the window.
class Launcher {
public:
    virtual ~Launcher() = default;

    virtual void askForSetup(const GameModule& game) = 0;
    /// Goes straight to the board. A puzzle opens at its saved position.
    virtual void play(const GameModule& game, const Setup& wanted) = 0;
    virtual void watch(const Replay& record) = 0;
    /// Lays the page over whatever is on screen.
    virtual void showPage(const GameModule& game, std::unique_ptr<FullPage> page) = 0;
    /// Asks for a replay or a file of levels, and opens it.
    virtual void askForFile() = 0;
};

/// What the launcher shares with the games. All that it refers to outlives their widgets.
struct AppServices {
    Q_DECLARE_TR_FUNCTIONS(quartet::AppServices)

public:
    Store& store;
    /// A game keeps its own options under its id.
    QSettings& settings;
    /// The keys, and what else the player has chosen for all games.
    Preferences& preferences;
    Launcher& launcher;
    Clock clock;
    /// The profile that is signed in, or the guest.
    Participant player{};
    /// The seed that every new game is to start from, if the command line gave one.
    std::optional<std::uint64_t> seed{};
    /// Tests supply a calendar of their own.
    std::function<QDate()> today = QDate::currentDate;

    /// In the player's language, for a guest or a built-in bot.
    static QString nameOf(const Participant& participant);
};

/// A page on the top bar. It is made when first chosen, and reads its data whenever it is shown.
struct PageEntry {
    /// In order, from the left.
    enum class Place { Home, Results, Leaderboard, Tools };

    Place place = Place::Tools;
    std::function<QString()> title;
    std::function<QWidget*(Store&, Launcher&)> make;
    /// The game that New game and Help mean on this page, if it belongs to one.
    const GameModule* owner = nullptr;
};

} // namespace quartet
