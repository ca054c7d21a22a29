#pragma once

#include "common/core/replay.h"
#include "common/core/step_clock.h"

#include <QDate>

#include <functional>
#include <memory>

namespace quartet {

namespace net {
class Link;
}

class FullPage;
class GameModule;
class Preferences;
class Store;

/// In the order of the cards on Home.
using GameModules = std::vector<std::unique_ptr<GameModule>>;

/// What a game's pages may ask of the window.
class Launcher {
public:
    virtual ~Launcher() = default;

    /// With the page of levels that the player was last on, or else as askForMode() does.
    virtual void askForSetup(const GameModule& game) = 0;
    /// With the set-up dialog.
    virtual void askForMode(const GameModule& game) = 0;
    /// Goes straight to the board. A level opens at its saved position.
    virtual void play(const GameModule& game, const Setup& wanted) = 0;
    /// Starts a game of exactly this set-up at the position that the tracks lead to.
    virtual void playOn(const GameModule& game, const Setup& setup,
                        const std::vector<Track>& tracks) = 0;
    /// Plays the link's latest game, and any after it.
    virtual void playOverNetwork(const GameModule& game, std::shared_ptr<net::Link> link) = 0;
    /// Starts a game on the replay's seed, in which it runs along as a ghost.
    virtual void race(const Replay& ghost) = 0;
    virtual void watch(const Replay& replay) = 0;
    /// A stored game, by its id, with whatever was kept beside its replay.
    virtual void watchResult(qint64 id) = 0;
    /// Lays the page over whatever is on screen.
    virtual void showPage(const GameModule& game, std::unique_ptr<FullPage> page) = 0;
    /// Asks for a replay or a file of levels, and opens it.
    virtual void askForFile() = 0;
};

/// What the window, its pages and the games work with. All that it refers to outlives them.
struct AppServices {
    const GameModules& games;
    Store& store;
    Preferences& preferences;
    Clock clock = steadyTime;
    /// The seed that every new game is to start from, if the command line gave one.
    std::optional<std::uint64_t> seed{};
    /// Tests supply a calendar of their own.
    std::function<QDate()> today = QDate::currentDate;
    /// The profile that is signed in, or the guest.
    Participant signedIn{};
    /// The window, once there is one.
    Launcher* launcher = nullptr;

    /// Throws InvalidData, naming the games that there are, for an unknown id.
    const GameModule& game(std::string_view id) const;
};

} // namespace quartet
