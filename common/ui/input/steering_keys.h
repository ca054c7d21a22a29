#pragma once

#include "common/ui/input/input_device.h"

namespace quartet {

/// Which steering keys are down, on the keyboard or on a gamepad.
class SteeringKeys {
public:
    /// A key that steers somewhere.
    struct Key {
        Direction direction = Direction::Up;
        /// A gamepad stands in for the first or the second.
        KeySet set = KeySet::First;
        InputDevice control{};
    };

    void press(const SteeringKey& key) {
        release(key);
        held_.append(key);
    }
    void release(const SteeringKey& key) { held_.removeAll(key); }
    void releaseAll() { held_.clear(); }

    bool isHeld(const SteeringKey& key) const { return held_.contains(key); }
    /// In either set.
    bool isHeld(Direction direction) const {
        return isHeld({KeySet::First, direction}) || isHeld({KeySet::Second, direction});
    }

private:
    QList<SteeringKey> held_;
};

} // namespace quartet
