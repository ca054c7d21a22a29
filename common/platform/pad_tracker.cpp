#include "common/platform/pad_tracker.h"

#include <algorithm>
#include <cmath>

namespace quartet::media {

using enum PadEvent::Kind;

/// A direction is easier to keep than to take, so that a trembling thumb presses nothing.
PadTracker::Stick PadTracker::stickOf(const PadState& state, const Stick& before) {
    constexpr double mainTilt = 0.5;
    constexpr double lesserTilt = 0.38;
    constexpr double grip = 0.15;
    struct Axis {
        PadButton way;
        double tilt;
    };
    Axis main{state.x < 0 ? PadButton::Left : PadButton::Right, std::abs(state.x)};
    Axis lesser{state.y < 0 ? PadButton::Up : PadButton::Down, std::abs(state.y)};
    const auto gripped = [](const Axis& axis, std::optional<PadButton> held) {
        return axis.tilt + (axis.way == held ? grip : 0);
    };
    if (gripped(lesser, before.main) > gripped(main, before.main)) {
        std::swap(main, lesser);
    }
    if (gripped(main, before.main) < mainTilt) {
        return {};
    }
    return {main.way,
            gripped(lesser, before.lesser) < lesserTilt ? std::nullopt : std::optional(lesser.way)};
}

std::vector<PadEvent> PadTracker::follow(Pad& pad, const PadState& state) {
    const Pad before = pad;
    pad.stick = stickOf(state, before.stick);
    std::vector<PadEvent> events;
    for (std::size_t index = 0; index < padButtonCount; ++index) {
        const auto button = static_cast<PadButton>(index);
        const bool wasDown = before.down[index];
        const bool wasLeaning = !wasDown && before.stick.lesser == button;
        pad.down[index] = state.buttons[index] || pad.stick.main == button;
        if (pad.down[index]) {
            if (!wasDown) {
                events.push_back({Pressed, pad.seat, button});
                pad.repeating = button;
                pad.untilRepeat = repeatDelay;
            }
            continue;
        }
        if (pad.repeating == button) {
            pad.repeating.reset();
        }
        if (pad.stick.lesser != button && (wasDown || wasLeaning)) {
            events.push_back({Released, pad.seat, button});
        } else if (pad.stick.lesser == button && !wasDown && !wasLeaning) {
            events.push_back({Leaned, pad.seat, button});
        }
    }
    // A lean goes with a press, and so comes after it.
    std::ranges::sort(events, {},
                      [](const PadEvent& event) { return std::pair(event.kind, event.button); });
    return events;
}

void PadTracker::plugIn(const PadState& state) {
    Pad pad{.id = state.id};
    while (std::ranges::count(pads_, pad.seat, &Pad::seat) > 0) {
        ++pad.seat;
    }
    follow(pad, state);
    pad.repeating.reset();
    pads_.push_back(pad);
}

std::vector<PadEvent> PadTracker::update(const std::vector<PadState>& states,
                                         std::chrono::milliseconds elapsed) {
    std::vector<PadEvent> events;
    std::erase_if(pads_, [&](const Pad& pad) {
        const bool isGone = std::ranges::count(states, pad.id, &PadState::id) == 0;
        if (isGone) {
            events.push_back({Unplugged, pad.seat});
        }
        return isGone;
    });
    for (const PadState& state : states) {
        const auto pad = std::ranges::find(pads_, state.id, &Pad::id);
        if (pad == pads_.end()) {
            plugIn(state);
            continue;
        }
        pad->untilRepeat -= elapsed;
        std::ranges::copy(follow(*pad, state), std::back_inserter(events));
        if (const auto button = pad->repeating; button && pad->untilRepeat.count() <= 0) {
            events.push_back({Repeated, pad->seat, *button});
            pad->untilRepeat = repeatInterval;
            if (const auto lesser = pad->stick.lesser) {
                events.push_back({Leaned, pad->seat, *lesser});
            }
        }
    }
    return events;
}

void PadTracker::catchUp(const std::vector<PadState>& states) {
    update(states, {});
    for (Pad& pad : pads_) {
        pad.repeating.reset();
    }
}

} // namespace quartet::media
