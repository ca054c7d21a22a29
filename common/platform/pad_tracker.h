#pragma once

#include "common/platform/hardware.h"

#include <chrono>
#include <optional>

namespace quartet::media {

struct PadEvent {
    enum class Kind {
        Pressed,
        /// The button that was pressed last is still down.
        Repeated,
        /// The lesser direction of a stick that is held diagonally. It repeats with the other.
        Leaned,
        Released,
        Unplugged,
    };

    Kind kind = Kind::Pressed;
    /// From 0. A pad takes the lowest that is free, and keeps it until it is unplugged.
    int seat = 0;
    PadButton button = PadButton::Up;

    bool operator==(const PadEvent&) const = default;
};

/// Turns the states of pads into events like a keyboard's. The stick counts as the D-pad.
class PadTracker {
public:
    static constexpr std::chrono::milliseconds repeatDelay{320};
    static constexpr std::chrono::milliseconds repeatInterval{110};

    /// Buttons that are down when a pad is first seen do nothing until they are pressed anew.
    std::vector<PadEvent> update(const std::vector<PadState>& states,
                                 std::chrono::milliseconds elapsed);
    /// Takes the states as they are, after a time in which nobody looked.
    void catchUp(const std::vector<PadState>& states);

    bool hasPads() const { return !pads_.empty(); }

private:
    struct Stick {
        std::optional<PadButton> main;
        std::optional<PadButton> lesser;
    };
    struct Pad {
        int id = 0;
        int seat = 0;
        std::bitset<padButtonCount> down{};
        Stick stick{};
        std::optional<PadButton> repeating{};
        std::chrono::milliseconds untilRepeat{};
    };

    static Stick stickOf(const PadState& state, const Stick& before);
    static std::vector<PadEvent> follow(Pad& pad, const PadState& state);
    void plugIn(const PadState& state);

    std::vector<Pad> pads_;
};

} // namespace quartet::media
