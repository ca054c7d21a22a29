#pragma once

namespace quartet {

/// What a sound tells the player. Games share these, so that one meaning always sounds alike.
enum class Sound {
    Count,   ///< A beat of the countdown.
    Go,      ///< Play begins, or a new stage of it.
    Eat,     ///< Ordinary food.
    Bonus,   ///< Rare food, or a power.
    Bank,    ///< Points are banked.
    Grow,    ///< A milestone within a game.
    Dash,    ///< A burst of speed.
    Warning, ///< Danger is announced.
    Hurt,    ///< A setback that the game survives.
    Crash,   ///< The blow that ends a game.
    Step,    ///< A move in a game of turns.
    Bump,    ///< Something heavy moves or lands.
    Goal,    ///< A piece arrives where it belongs.
    Blocked, ///< A move that cannot be made.
    Undo,    ///< A move is taken back.
    Hint,    ///< Help has arrived.
    Win,
    Lose,
    Draw,
    NewBest,
};

/// A sound to be played now.
struct Cue {
    Sound sound = Sound::Eat;
    /// Steps up the scale, for a combo or a load. Any number will do: the pitch levels off.
    int rise = 0;

    bool operator==(const Cue&) const = default;
};

} // namespace quartet
