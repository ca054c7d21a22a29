#pragma once

#include "common/core/grid.h"

#include <QKeySequence>
#include <QList>

#include <optional>

namespace quartet {

/// A key, with any modifiers, that an action can be bound to.
struct BoundKey {
    BoundKey(Qt::Key plain) : combination(plain) {}
    BoundKey(QKeyCombination keys, std::optional<quint32> place = std::nullopt)
        : combination(keys), position(place) {}

    QKeyCombination combination;
    /// Set for a steering key that is known by where it lies, whatever the layout prints on it.
    std::optional<quint32> position;

    /// For a key cap.
    QString label() const;
    /// Whether one press means both.
    bool operator==(const BoundKey& other) const;
};

/// Something that a key can do.
struct KeyAction {
    /// Such as "play/pause". The settings file keeps the player's keys under it.
    QString id;
    QString name;
    /// The first is the one that buttons and hints show.
    QList<BoundKey> defaults{};
};

/// Actions that are at hand together.
struct KeyGroup {
    /// Where they work, as a path: "" is everywhere, "play" in any game, "play/ID" in one,
    /// "page/replay" on one full page. Keys can only conflict if one scope contains the other.
    QString scope;
    QString title;
    QList<KeyAction> actions;
};

/// One player may use either set of steering keys; two have one each.
/// Unless they are rebound, the first is W, A, S, D and Space, the second the arrows and Enter.
/// The last two, I, J, K, L and T, F, G, H, steer only in modes for more, and have no action key.
enum class KeySet { First, Second, Third, Fourth };

inline constexpr std::array allKeySets{KeySet::First, KeySet::Second, KeySet::Third,
                                       KeySet::Fourth};

/// One of the keys of a set.
struct SteeringKey {
    KeySet set = KeySet::First;
    /// Empty for the action key.
    std::optional<Direction> direction{};

    static QList<SteeringKey> allOf(KeySet set);
    /// Such as "steer1/up" or "steer2/action".
    QString id() const;
    /// Whether the action with this id is a steering key.
    static bool isId(const QString& id);

    bool operator==(const SteeringKey&) const = default;
};

/// What every game has: the two steering sets, "play/pause" and "play/restart".
QList<KeyGroup> playKeyGroups();
/// The third and fourth sets, for a game to declare that seats so many.
QList<KeyGroup> crowdKeyGroups();

} // namespace quartet
