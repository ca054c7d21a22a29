#pragma once

#include "common/core/daily.h"
#include "common/core/session.h"

#include <QList>

/// Real games, by scripted players in a person's seat, that earn each medal or just fail to.
namespace quartet::testing {

using Games = QList<Replay>;

struct Trial {
    const char* medal = nullptr;
    Games earning;
    Games failing;
};

QList<Trial> snakeTrials();
QList<Trial> duelTrials();
QList<Trial> fishTrials();
QList<Trial> sokobanTrials();
/// In the order of the catalogue.
Games winGamesOf(Day day);

/// Asks a function for each action.
template <typename Game>
class Script final : public Player {
public:
    using Choose = std::function<std::optional<Action>(const Game&)>;

    explicit Script(Choose choose) : choose_(std::move(choose)) {}

    std::optional<Action> act(const Simulation& game) override {
        return choose_(static_cast<const Game&>(game));
    }

private:
    Choose choose_;
};

/// A game for one, with the actions of a track.
inline Replay playTrack(const GameRules& rules, const Setup& setup, std::string_view track) {
    Session session(rules, setup);
    session.seat(0, std::make_shared<RecordedPlayer>(Track::fromText(track)));
    session.run();
    return session.replay();
}

/// The game of the first seed that turns out as wanted.
template <typename Play, typename IsWanted>
Replay firstWhere(const Play& play, const IsWanted& isWanted) {
    constexpr std::uint64_t mostSeeds = 500;
    for (std::uint64_t seed = 1; seed <= mostSeeds; ++seed) {
        if (const Replay replay = play(seed); isWanted(replay)) {
            return replay;
        }
    }
    qFatal("no seed gives the game that is wanted");
}

template <typename Play>
Replay firstThatEnds(Outcome outcome, const Play& play) {
    return firstWhere(play, [=](const Replay& game) { return game.result().outcome == outcome; });
}

} // namespace quartet::testing
