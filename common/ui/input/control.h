#pragma once

#include "common/ui/input/key_actions.h"

namespace quartet {

/// What one person steers with: a set of keys, or a gamepad.
struct Control {
    enum class Device { Keyboard, Pad };

    Device device = Device::Keyboard;
    /// From 0.
    int number = 0;

    static Control keys(KeySet set) { return {Device::Keyboard, static_cast<int>(set)}; }
    static Control pad(int number) { return {Device::Pad, number}; }
    bool isPad() const { return device == Device::Pad; }

    bool operator==(const Control&) const = default;
};

/// A page on which people join a game by pressing a button of their own gamepad.
class JoinListener {
public:
    virtual ~JoinListener() = default;

    /// Returns whether it has joined just now. Otherwise the button does what it always does.
    virtual bool join(Control control) = 0;
    virtual void leave(Control control) = 0;
};

} // namespace quartet
