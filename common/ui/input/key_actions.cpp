#include "common/ui/input/key_actions.h"

#include "common/ui/input/key_map.h"
#include "common/ui/input/native_keys.h"

namespace quartet {
namespace {

constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

QList<BoundKey> defaultsOf(const SteeringKey& key) {
    if (!key.direction) {
        return key.set == KeySet::First ? QList<BoundKey>{Qt::Key_Space}
                                        : QList<BoundKey>{Qt::Key_Return, Qt::Key_Enter};
    }
    const auto way = static_cast<std::size_t>(*key.direction);
    if (key.set == KeySet::Second) {
        return {arrows.at(way)};
    }
    constexpr std::array<std::string_view, allKeySets.size()> letters{"WDSA", "", "ILKJ", "THGF"};
    const auto letter = static_cast<Qt::Key>(letters.at(static_cast<std::size_t>(key.set)).at(way));
    return {BoundKey(letter, nativeKeys::usPositionOf(letter))};
}

KeyGroup steeringGroup(KeySet set, const QString& scope, const QString& title) {
    const QStringList ways{KeyMap::tr("Up"), KeyMap::tr("Right"), KeyMap::tr("Down"),
                           KeyMap::tr("Left")};
    KeyGroup group{scope, title, {}};
    for (const SteeringKey& key : SteeringKey::allOf(set)) {
        const QString name =
            key.direction ? ways[static_cast<int>(*key.direction)] : KeyMap::tr("Start, or act");
        group.actions.append({key.id(), name, defaultsOf(key)});
    }
    return group;
}

} // namespace

QString BoundKey::label() const {
    if (combination.keyboardModifiers() == Qt::NoModifier) {
        const Qt::Key key = combination.key();
        if (const auto arrow = std::ranges::find(arrows, key) - arrows.begin();
            arrow < std::ssize(arrows)) {
            return QString("↑→↓←").at(arrow);
        }
        switch (key) {
        case Qt::Key_Return:
            return KeyMap::tr("Enter");
        case Qt::Key_Enter:
            return KeyMap::tr("Keypad Enter");
        case Qt::Key_Space:
            return KeyMap::tr("Space");
        default:
            break;
        }
    }
    return nativeKeys::nameOf(combination);
}

bool BoundKey::operator==(const BoundKey& other) const {
    return position && other.position ? position == other.position
                                      : combination == other.combination;
}

QList<SteeringKey> SteeringKey::allOf(KeySet set) {
    QList<SteeringKey> keys;
    for (const auto way : {Direction::Up, Direction::Left, Direction::Down, Direction::Right}) {
        keys.append({set, way});
    }
    if (set <= KeySet::Second) {
        keys.append({set});
    }
    return keys;
}

QString SteeringKey::id() const {
    constexpr std::array ways{"up", "right", "down", "left"};
    return QString("steer%1/").arg(static_cast<int>(set) + 1) +
           (direction ? ways.at(static_cast<std::size_t>(*direction)) : "action");
}

bool SteeringKey::isId(const QString& id) {
    return id.startsWith("steer");
}

QList<KeyGroup> playKeyGroups() {
    const KeyGroup play{
        "play",
        KeyMap::tr("Every game"),
        {{"play/pause", KeyMap::tr("Pause or resume"), {Qt::Key_P, Qt::Key_Escape, Qt::Key_Pause}},
         {"play/restart", KeyMap::tr("Restart"), {Qt::CTRL | Qt::Key_R}}}};
    return {steeringGroup(KeySet::First, "play", KeyMap::tr("Steering, first player")),
            steeringGroup(KeySet::Second, "play", KeyMap::tr("Steering, second player")), play};
}

QList<KeyGroup> crowdKeyGroups() {
    return {steeringGroup(KeySet::Third, "play/crowd", KeyMap::tr("Steering, third player")),
            steeringGroup(KeySet::Fourth, "play/crowd", KeyMap::tr("Steering, fourth player"))};
}

} // namespace quartet
