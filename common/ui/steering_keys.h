#pragma once

#include "common/core/grid.h"

#include <QKeyEvent>
#include <QStringList>

#include <optional>

namespace quartet {

/// The arrows, and the four keys that are W, A, S and D on a US keyboard, wherever they lead and
/// whatever the player's layout prints on them.
class SteeringKeys {
public:
    struct Key {
        Direction direction = Direction::Up;
        bool isArrow = true;

        bool operator==(const Key&) const = default;
    };

    SteeringKeys();

    /// Empty for any other key, and for a shortcut such as Ctrl+W.
    static std::optional<Key> steeredBy(const QKeyEvent& event);

    /// Notes a steering key as held. On systems that cannot be asked, this also learns its label.
    void press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    void releaseAll() { held_.clear(); }

    bool isHeld(Direction direction) const;

    /// Both in the order up, left, down, right, as in "WASD".
    static QStringList arrowLabels();
    QStringList letterLabels() const;

private:
    static std::optional<Key> keyOf(const QKeyEvent& event);

    QList<Key> held_;
    /// In the order of Direction.
    QStringList letters_;
};

} // namespace quartet
