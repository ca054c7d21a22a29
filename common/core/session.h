#pragma once

#include "common/core/game_rules.h"
#include "common/core/player.h"
#include "common/core/replay.h"

namespace quartet {

/// One game: its simulation, a player in each seat, and the tracks of what they have done.
/// It has no clock and no widget. The window steps it from a timer, and a command simply runs it.
class Session {
public:
    /// A new game with empty seats. Throws InvalidData if the set-up cannot be played.
    Session(GameRules rules, Setup setup);

    const GameRules& rules() const { return rules_; }
    const Setup& setup() const { return setup_; }
    const Mode& mode() const { return rules_.modeOf(setup_.category); }
    int seats() const { return static_cast<int>(tracks_.size()); }
    /// How many of the seats are not taken by bots.
    int people() const;
    int steps() const { return tracks_.front().steps(); }
    /// By the rules, or at the limit of steps.
    bool isOver() const;

    /// Valid until watch().
    const Simulation& simulation() const { return *simulation_; }
    /// The same, as the type that the rules create.
    template <typename Game>
    const Game& game() const {
        return static_cast<const Game&>(*simulation_);
    }
    const Track& track(int seat) const { return tracks_.at(static_cast<std::size_t>(seat)); }
    std::vector<Result> results() const;
    /// The game so far.
    Replay replay() const;

    /// Whoever feeds the player, such as a view with keys, may keep a share in it.
    void seat(int seat, std::shared_ptr<Player> player);
    /// Null for an empty seat.
    Player* player(int seat) const { return players_.at(static_cast<std::size_t>(seat)).get(); }
    /// Empties the seats, which ends any thread or process of a bot.
    void dismissPlayers();
    /// Goes back to the start, with players that repeat a replay of this set-up.
    /// Throws InvalidData if it has another number of seats.
    void watch(const Replay& replay);
    bool isWatching() const { return isWatching_; }

    /// Lets the players think ahead about the next step.
    void prepare();
    /// Whether every seat has a player that is ready.
    bool isReady() const;
    /// False, and nothing has changed, if the game is over or has to wait for a player.
    /// Throws InvalidData for an action that the game does not have.
    bool step();
    /// Steps for as long as it can.
    void run(const std::function<void()>& afterStep = {});

    /// Brings a new game to where the replay ends, whoever is seated, and tells whether it ends as
    /// recorded. Throws InvalidData if it cannot be played.
    bool restore(const Replay& replay, const std::function<void()>& afterStep = {});
    /// Puts other actions in the place of all that were made. Throws InvalidData as restore() does.
    void rewrite(const std::vector<Track>& tracks);
    /// In a game with undo, takes what was undone out of the tracks.
    void dropDetours();

private:
    GameRules rules_;
    Setup setup_;
    std::unique_ptr<Simulation> simulation_;
    std::vector<Track> tracks_;
    std::vector<std::shared_ptr<Player>> players_;
    /// The actions of the step that is being made.
    std::vector<Action> actions_;
    bool isWatching_ = false;
};

/// Whether playing a replay from anywhere ends as it says. Throws InvalidData if it cannot be
/// played, or would take too long.
bool verify(const GameRules& rules, const Replay& replay);

} // namespace quartet
