#pragma once

#include "common/core/action.h"

#include <cstdint>

namespace quartet {

/// One seat's actions, one a step, kept as the text that a replay shows: `uur12d[undo]3[40,200]`.
///
/// An action stands in square brackets, unless it is `-` or a letter that may be followed by `+`.
/// A number before it says for how many steps it is repeated.
class Track {
public:
    static constexpr int maxSteps = 10'000'000;

    /// An action and how many steps it lasts.
    struct Run {
        Action action;
        int steps = 0;

        bool operator==(const Run&) const = default;
    };

    /// Goes through a copy of a track from its start.
    class Reader {
    public:
        explicit Reader(const Track& track) : text_(track.toText()) {}

        /// Empty at the end.
        std::optional<Action> next();

    private:
        std::string text_;
        std::size_t position_ = 0;
        Run run_;
    };

    /// Ignores white space between actions.
    /// Throws InvalidData for malformed text, or for more than maxSteps.
    static Track fromText(std::string_view text);

    /// Throws InvalidData if the track would grow beyond maxSteps.
    void append(const Action& action, std::int64_t steps = 1);

    int steps() const { return steps_; }
    std::string toText() const;

    /// The text of all but the last run. Appending only ever adds to it, so that a game can be
    /// saved a piece at a time.
    const std::string& settledText() const { return settled_; }
    const Run& lastRun() const { return last_; }

    bool operator==(const Track&) const = default;

private:
    std::string settled_;
    Run last_;
    int steps_ = 0;
};

} // namespace quartet
