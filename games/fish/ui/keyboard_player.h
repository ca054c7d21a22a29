#pragma once

#include "common/core/player.h"
#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// A person who steers one parent, with keys, a pad or the pointer.
class KeyboardPlayer final : public Player {
public:
    /// `heldWay` tells which way the keys that are down lead. In Classic the pointer only sets a
    /// point, from which the keys move on; otherwise it leads until a key takes over.
    KeyboardPlayer(std::function<Point()> heldWay, bool isClassic)
        : heldWay_(std::move(heldWay)), isClassic_(isClassic) {}

    void pointAt(Point place) { control_.pointer = place; }
    void dash() { control_.dashes = true; }
    void finish() { isFinishing_ = true; }
    void release() { control_ = {}; }

    std::optional<Action> act(const Simulation& game) override {
        control_.keys = heldWay_();
        control_.finishes = isFinishing_;
        if (control_.keys != Point{} && !isClassic_) {
            control_.pointer.reset();
        }
        Action action = static_cast<const Sea&>(game).actionOf(control_);
        control_ = {.pointer = isClassic_ ? std::nullopt : control_.pointer};
        return action;
    }

private:
    std::function<Point()> heldWay_;
    bool isClassic_;
    /// What has been asked for since the last step.
    Control control_;
    bool isFinishing_ = false;
};

} // namespace quartet::fish
