#include "common/platform/synth.h"

#include "common/core/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace quartet::media {
namespace {

constexpr double pi = std::numbers::pi;

struct Instrument {
    /// The shares of the first four harmonics, which add up to 1.
    std::array<double, 4> harmonics{};
    double attackSeconds = 0;
    /// Over the whole note, the level falls by e to this power.
    double decay = 0;
    /// How far from its pitch a note begins, as a share of it.
    double bend = 0;
    /// In hertz; 0 for a clean tone.
    double noiseWidth = 0;
};

Instrument instrumentFor(Timbre timbre) {
    switch (timbre) {
    case Timbre::Bell:
        return {{0.78, 0.14, 0.05, 0.03}, 0.005, 3.5};
    case Timbre::Pluck:
        return {{0.82, 0.14, 0.04, 0}, 0.005, 3, -0.2};
    case Timbre::Wood:
        return {{0.72, 0.08, 0, 0.2}, 0.004, 4.5};
    case Timbre::Reed:
        return {{0.72, 0.04, 0.24, 0}, 0.015, 1.2};
    case Timbre::Thud: // Small loudspeakers play little but its overtones.
        return {{0.55, 0.27, 0.12, 0.06}, 0.005, 3.5, 0.3};
    case Timbre::Breath:
        return {{0.8, 0.2, 0, 0}, 0.025, 1.5, 0, 700};
    }
    return {};
}

std::vector<Note> tuneOf(Sound sound) {
    using enum Timbre;
    switch (sound) {
    case Sound::Count:
        return {{Bell, 3, 0, 160, 0.22}};
    case Sound::Go:
        return {{Bell, 8, 0, 380, 0.22}, {Bell, 5, 0, 380, 0.1}};
    case Sound::Eat:
        return {{Pluck, 4, 0, 140, 0.28}};
    case Sound::Bonus:
        return {{Bell, 5, 0, 140, 0.18}, {Bell, 7, 55, 140, 0.18}, {Bell, 10, 110, 300, 0.18}};
    case Sound::Bank:
        return {{Pluck, 3, 0, 130, 0.24}, {Bell, 5, 80, 280, 0.24}};
    case Sound::Grow:
        return {{Pluck, 0, 0, 160, 0.22},
                {Pluck, 3, 80, 160, 0.22},
                {Pluck, 5, 160, 160, 0.22},
                {Bell, 8, 240, 380, 0.2}};
    case Sound::Dash:
        return {{Breath, 5, 0, 120, 0.16}, {Breath, 9, 50, 160, 0.14}};
    case Sound::Warning:
        return {{Reed, 4, 0, 110, 0.16}, {Reed, 4, 170, 110, 0.16}};
    case Sound::Hurt:
        return {{Reed, 1, 0, 100, 0.18}, {Thud, -1, 70, 200, 0.28}};
    case Sound::Crash:
        return {{Thud, -5, 0, 340, 0.34}, {Breath, 0, 0, 240, 0.16}};
    case Sound::Step:
        return {{Wood, 0, 0, 60, 0.11}};
    case Sound::Bump:
        return {{Thud, -2, 0, 110, 0.18}, {Breath, 1, 0, 120, 0.06}};
    case Sound::Goal:
        return {{Wood, 0, 0, 80, 0.14}, {Bell, 5, 30, 320, 0.24}};
    case Sound::Blocked:
        return {{Thud, -4, 0, 90, 0.2}};
    case Sound::Undo:
        return {{Wood, 3, 0, 60, 0.11}, {Wood, 1, 45, 70, 0.11}};
    case Sound::Hint:
        return {{Bell, 9, 0, 200, 0.14}, {Bell, 11, 90, 340, 0.14}};
    // A result starts late, to let the move that brought it be heard.
    case Sound::Win:
        return {{Bell, 5, 200, 220, 0.2},
                {Bell, 7, 300, 220, 0.2},
                {Bell, 8, 400, 220, 0.2},
                {Bell, 10, 500, 480, 0.2},
                {Bell, 0, 500, 480, 0.12}};
    case Sound::Lose:
        return {{Reed, 2, 300, 170, 0.14}, {Reed, 0, 460, 170, 0.14}, {Reed, -1, 620, 360, 0.14}};
    case Sound::Draw:
        return {{Bell, 3, 300, 220, 0.2}, {Bell, 3, 500, 420, 0.16}, {Bell, 1, 500, 420, 0.12}};
    case Sound::NewBest:
        return {{Bell, 8, 0, 160, 0.16},    {Bell, 10, 70, 160, 0.16},  {Bell, 12, 140, 160, 0.15},
                {Bell, 10, 260, 160, 0.15}, {Bell, 13, 340, 560, 0.14}, {Bell, 5, 340, 560, 0.14}};
    }
    return {};
}

/// From 0 to 1 without a corner at either end.
double ease(double share) {
    return share >= 1 ? 1 : 0.5 - 0.5 * std::cos(pi * share);
}

/// Between -1 and 1, with a new value at every whole position.
double noiseAt(double position) {
    const auto index = static_cast<std::uint64_t>(position);
    return std::lerp(Random(index).between(-1, 1), Random(index + 1).between(-1, 1),
                     ease(position - static_cast<double>(index)));
}

/// In hertz.
double pitchOf(int degree) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    constexpr int semitonesBelowA = 9;
    const int step = (degree % 5 + 5) % 5;
    const int semitone = (degree - step) / 5 * 12 + semitones.at(static_cast<std::size_t>(step));
    return 440 * std::exp2((semitone - semitonesBelowA) / 12.0);
}

} // namespace

std::vector<Note> notesOf(Cue cue) {
    const int rise = std::clamp(cue.rise, 0, highestRise);
    std::vector<Note> notes = tuneOf(cue.sound);
    for (Note& note : notes) {
        note.degree += rise;
        note.level *= 1 - 0.04 * rise; // The ear finds higher notes louder.
    }
    return notes;
}

Sample sampleOf(const Note& note, double seconds) {
    constexpr double bendSeconds = 0.008;
    constexpr double releaseShare = 0.4;
    const double time = seconds - note.startMs / 1000.0;
    const double share = time / (note.lengthMs / 1000.0);
    if (share <= 0 || share >= 1) {
        return {};
    }
    const Instrument instrument = instrumentFor(note.timbre);
    const double envelope = note.level * ease(time / instrument.attackSeconds) *
                            std::exp(-instrument.decay * share) * ease((1 - share) / releaseShare);
    const double bent = time + instrument.bend * bendSeconds * (1 - std::exp(-time / bendSeconds));
    const double phase = 2 * pi * pitchOf(note.degree) * bent;
    double wave = 0;
    double multiple = 0;
    for (const double harmonic : instrument.harmonics) {
        wave += harmonic * std::sin(++multiple * phase);
    }
    if (instrument.noiseWidth > 0) {
        wave *= noiseAt(time * instrument.noiseWidth);
    }
    return {wave * envelope, envelope};
}

} // namespace quartet::media
