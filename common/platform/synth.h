#pragma once

#include "common/core/cue.h"

#include <vector>

namespace quartet::media {

inline constexpr int sampleRate = 48'000;

/// A cue climbs this many steps of the scale at most.
inline constexpr int highestRise = 8;

enum class Timbre {
    Bell,   ///< Clear, and rings on.
    Pluck,  ///< Round, and scoops up into its pitch.
    Wood,   ///< A short knock.
    Reed,   ///< Hollow, and holds its level.
    Thud,   ///< Falls onto its pitch.
    Breath, ///< Noise around its pitch.
};

/// Every note is on the pentatonic scale of C major, so sounds that overlap are in tune.
struct Note {
    Timbre timbre = Timbre::Bell;
    /// Steps of the scale from middle C; five make an octave.
    int degree = 0;
    int startMs = 0;
    int lengthMs = 0;
    /// The most that its samples reach.
    double level = 0;
};

std::vector<Note> notesOf(Cue cue);

/// A note at one instant.
struct Sample {
    double value = 0;
    /// No less than the size of the value. It moves smoothly, from 0 and back to 0.
    double envelope = 0;
};

/// `seconds` count from the cue, not from the note's own start.
Sample sampleOf(const Note& note, double seconds);

} // namespace quartet::media
