#pragma once

#include "common/ui/input/key_actions.h"

namespace quartet {

/// What one person steers with: a set of keys, or a gamepad.
struct InputDevice {
    enum class Kind { Keyboard, Pad };

    Kind kind = Kind::Keyboard;
    /// From 0.
    int number = 0;

    static InputDevice keys(KeySet set) { return {Kind::Keyboard, static_cast<int>(set)}; }
    static InputDevice pad(int number) { return {Kind::Pad, number}; }
    bool isPad() const { return kind == Kind::Pad; }

    bool operator==(const InputDevice&) const = default;
};

/// A page on which people join a game by pressing a button of their own gamepad.
class JoinListener {
public:
    virtual ~JoinListener() = default;

    /// Returns whether it has joined just now. Otherwise the button does what it always does.
    virtual bool join(InputDevice control) = 0;
    virtual void leave(InputDevice control) = 0;
};

} // namespace quartet
