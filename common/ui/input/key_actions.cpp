#include "common/ui/input/key_actions.h"

#include "common/ui/input/key_map.h"
#include "common/ui/input/native_keys.h"

namespace quartet {
namespace {

constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

QList<BoundKey> defaultsOf(const SteeringKey& key) {
    constexpr std::array letters{Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A};
    const bool isFirst = key.set == KeySet::First;
    if (!key.direction) {
        return isFirst ? QList<BoundKey>{Qt::Key_Space}
                       : QList<BoundKey>{Qt::Key_Return, Qt::Key_Enter};
    }
    const auto way = static_cast<std::size_t>(*key.direction);
    return {isFirst ? BoundKey(letters.at(way), nativeKeys::steeringPositions().at(way))
                    : BoundKey(arrows.at(way))};
}

KeyGroup steeringGroup(KeySet set, const QString& title) {
    const QStringList ways{KeyMap::tr("Up"), KeyMap::tr("Right"), KeyMap::tr("Down"),
                           KeyMap::tr("Left")};
    KeyGroup group{"play", title, {}};
    for (const SteeringKey& key : SteeringKey::all()) {
        if (key.set == set) {
            const QString name = key.direction ? ways[static_cast<int>(*key.direction)]
                                               : KeyMap::tr("Start, or act");
            group.actions.append({key.id(), name, defaultsOf(key)});
        }
    }
    return group;
}

} // namespace

QString BoundKey::label() const {
    if (combination.keyboardModifiers() == Qt::NoModifier) {
        const Qt::Key key = combination.key();
        if (const auto* arrow = std::ranges::find(arrows, key); arrow != arrows.end()) {
            return QString("↑→↓←").at(arrow - arrows.begin());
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

QList<SteeringKey> SteeringKey::all() {
    QList<SteeringKey> keys;
    for (const KeySet set : {KeySet::First, KeySet::Second}) {
        for (const auto way : {Direction::Up, Direction::Left, Direction::Down, Direction::Right}) {
            keys.append({set, way});
        }
        keys.append({set});
    }
    return keys;
}

QString SteeringKey::id() const {
    constexpr std::array ways{"up", "right", "down", "left"};
    return QString(set == KeySet::First ? "steer1/" : "steer2/") +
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
    return {steeringGroup(KeySet::First, KeyMap::tr("Steering, first player")),
            steeringGroup(KeySet::Second, KeyMap::tr("Steering, second player")), play};
}

} // namespace quartet
