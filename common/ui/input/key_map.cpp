#include "common/ui/input/key_map.h"

#include "common/ui/graphics/pad_symbols.h"
#include "common/ui/input/native_keys.h"
#include "common/ui/input/stored_keys.h"

#include <QApplication>
#include <QMenu>

#include <span>

namespace quartet {
namespace {

bool contains(const QString& outerScope, const QString& scope) {
    return outerScope.isEmpty() || scope == outerScope || scope.startsWith(outerScope + '/');
}

/// Whether a widget on screen offers the action, itself or in its menus.
bool isAtHand(const QAction& action) {
    QObjectList holders = action.associatedObjects();
    while (!holders.isEmpty()) {
        const auto* holder = qobject_cast<QWidget*>(holders.takeLast());
        if (const auto* menu = qobject_cast<const QMenu*>(holder)) {
            holders += menu->menuAction()->associatedObjects();
        } else if (holder != nullptr && holder->isEnabled() &&
                   (holder->isVisible() || holder->inherits("QMenuBar"))) {
            return true;
        }
    }
    return false;
}

/// What is printed under the digit, for when Num Lock is on.
std::optional<BoundKey> keypadArrowOf(const QKeyEvent& event) {
    constexpr std::array arrows{
        std::pair(Qt::Key_8, Qt::Key_Up), std::pair(Qt::Key_4, Qt::Key_Left),
        std::pair(Qt::Key_2, Qt::Key_Down), std::pair(Qt::Key_6, Qt::Key_Right)};
    for (const auto& [digit, arrow] : arrows) {
        if (event.key() == digit && event.modifiers().testFlag(Qt::KeypadModifier)) {
            return arrow;
        }
    }
    return std::nullopt;
}

} // namespace

KeyMap::KeyMap(QSettings* settings, QObject* parent) : QObject(parent), settings_(settings) {
    declare(playKeyGroups());
}

void KeyMap::declare(const QList<KeyGroup>& groups) {
    for (const KeyGroup& group : groups) {
        for (const KeyAction& action : group.actions) {
            if (indexOf(action.id) < 0) {
                const auto stored =
                    settings_ != nullptr ? storedKeys::load(*settings_, action.id) : std::nullopt;
                entries_.append({action.id, group.scope, action.defaults, action.defaults,
                                 stored.value_or(action.defaults)});
            }
        }
    }
    publish();
}

qsizetype KeyMap::indexOf(const QString& id) const {
    const auto found = std::ranges::find(entries_, id, &Entry::id);
    return found == entries_.end() ? -1 : found - entries_.begin();
}

QList<BoundKey> KeyMap::keysOf(const QString& id) const {
    return entries_.value(indexOf(id)).keys;
}

void KeyMap::setKeys(const QString& id, const QList<BoundKey>& keys) {
    if (indexOf(id) < 0) {
        return;
    }
    entries_[indexOf(id)].keys = keys;
    if (settings_ != nullptr && isDefault(id)) {
        storedKeys::remove(*settings_, id);
    } else if (settings_ != nullptr) {
        storedKeys::save(*settings_, id, keys);
    }
    publish();
}

bool KeyMap::isDefault(const QString& id) const {
    const Entry entry = entries_.value(indexOf(id));
    return entry.keys == entry.defaults;
}

void KeyMap::reset(const QString& id) {
    setKeys(id, entries_.value(indexOf(id)).defaults);
}

void KeyMap::resetAll() {
    for (Entry& entry : entries_) {
        entry.keys = entry.defaults;
    }
    if (settings_ != nullptr) {
        storedKeys::removeAll(*settings_);
    }
    publish();
}

QStringList KeyMap::rivals(const QString& id, const BoundKey& key) const {
    const QString scope = entries_.value(indexOf(id)).scope;
    QStringList ids;
    for (const Entry& other : entries_) {
        if (other.id != id && other.keys.contains(key) &&
            (contains(other.scope, scope) || contains(scope, other.scope))) {
            ids << other.id;
        }
    }
    return ids;
}

/// Qt answers a shortcut that two actions share with neither, so the loser goes without.
QList<QKeySequence> KeyMap::shortcutsOf(const QStringList& ids) const {
    QList<QKeySequence> shortcuts;
    for (const QString& id : ids) {
        const auto wins = [&](const QString& rival) {
            return !SteeringKey::isId(rival) && indexOf(rival) < indexOf(id);
        };
        for (const BoundKey& key : keysOf(id)) {
            if (std::ranges::none_of(rivals(id, key), wins)) {
                shortcuts << QKeySequence(key.combination);
            }
        }
    }
    return shortcuts;
}

void KeyMap::bind(QAction& action, const QString& id, const QString& secondId) {
    bindings_.removeIf([&](const Binding& binding) {
        return binding.action.isNull() || binding.action == &action;
    });
    bindings_.append({&action, {id, secondId}});
    action.setObjectName(id);
    apply(bindings_.last());
}

void KeyMap::apply(const Binding& binding) const {
    binding.action->setShortcuts(shortcutsOf(binding.ids));
    const auto button = padButtonOf(binding.ids.first());
    binding.action->setData(button ? QVariant::fromValue(*button) : QVariant());
}

/// Steering goes by position, so a layout may put a game's letter there, as Colemak does with R.
/// That letter trades places with one of W, A, S and D, which the layout has then left free.
void KeyMap::keepClearOfSteering() {
    QList<BoundKey> freed;
    QList<BoundKey> taken;
    for (const Direction way : allDirections) {
        const Entry& steering = entries_.at(indexOf(SteeringKey{KeySet::First, way}.id()));
        freed << steering.declared.first().combination;
        taken << steering.defaults.first().combination;
    }
    for (const BoundKey& key : QList(taken)) {
        if (freed.removeOne(key)) {
            taken.removeOne(key);
        }
    }
    for (Entry& entry : entries_) {
        if (contains("play", entry.scope) && !SteeringKey::isId(entry.id)) {
            QList<BoundKey> fitted;
            for (const BoundKey& key : std::as_const(entry.declared)) {
                fitted << freed.value(taken.indexOf(key), key);
            }
            entry.keys = entry.keys == entry.defaults ? fitted : entry.keys;
            entry.defaults = fitted;
        }
    }
}

void KeyMap::publish() {
    keepClearOfSteering();
    for (const Binding& binding : std::as_const(bindings_)) {
        if (!binding.action.isNull()) {
            apply(binding);
        }
    }
    emit changed();
}

bool KeyMap::trigger(const QString& id) const {
    const auto found = std::ranges::find_if(bindings_, [&](const Binding& binding) {
        const QAction* action = binding.action;
        return action != nullptr && binding.ids.contains(id) && action->isEnabled() &&
               action->isVisible() && isAtHand(*action);
    });
    if (found == bindings_.end() || QApplication::activeModalWidget() != nullptr) {
        return false;
    }
    found->action->trigger();
    return true;
}

bool KeyMap::matches(const QString& id, const QKeyEvent& event) const {
    return keysOf(id).contains(BoundKey(QKeyCombination(event.modifiers() & ~Qt::KeypadModifier,
                                                        static_cast<Qt::Key>(event.key()))));
}

std::optional<SteeringKey> KeyMap::steeringKeyOf(const QKeyEvent& event, int seats) const {
    QList<SteeringKey> keys;
    for (const KeySet set : std::span(allKeySets).first(seats > 2 ? allKeySets.size() : 2)) {
        keys << SteeringKey::allOf(set);
    }
    const BoundKey pressed(static_cast<Qt::Key>(event.key()), nativeKeys::positionOf(event));
    for (const BoundKey& meant : {pressed, keypadArrowOf(event).value_or(pressed)}) {
        for (const SteeringKey& key : std::as_const(keys)) {
            if (keysOf(key.id()).contains(meant)) {
                return key;
            }
        }
    }
    return std::nullopt;
}

QString KeyMap::label(const QString& id) const {
    const auto button = padButtonOf(id);
    return button ? padButtonName(*button) : keyLabel(id);
}

QString KeyMap::keyLabel(const QString& id) const {
    const QList<BoundKey> keys = keysOf(id);
    return keys.isEmpty() ? "–" : keys.first().label();
}

KeyHint KeyMap::hint(const QString& id, const QString& meaning) const {
    const auto button = padButtonOf(id);
    return {button ? QStringList() : QStringList{label(id)}, meaning, button};
}

KeyHint KeyMap::steeringHint(KeySet set, const QString& meaning) const {
    return padSets_.contains(set) ? KeyHint{{}, meaning, media::PadButton::Up}
                                  : KeyHint{capsOf(set), meaning};
}

QStringList KeyMap::capsOf(KeySet set) const {
    QStringList caps;
    for (const SteeringKey& key : SteeringKey::allOf(set)) {
        if (key.direction) {
            caps << keyLabel(key.id());
        }
    }
    return caps;
}

KeyHint KeyMap::actionHint(KeySet set, const QString& meaning) const {
    return padSets_.contains(set) ? KeyHint{{}, meaning, media::PadButton::South}
                                  : KeyHint{{keyLabel(SteeringKey{set}.id())}, meaning};
}

QList<KeyHint> KeyMap::steeringHint(const QString& meaning) const {
    if (isPadInUse()) {
        return {{{}, meaning, media::PadButton::Up}};
    }
    return {steeringHint(KeySet::Second, {}), steeringHint(KeySet::First, meaning)};
}

void KeyMap::usePad(KeySet set) {
    if (padSets_.insert(set).second) {
        publish();
    }
}

void KeyMap::useKeyboard(std::optional<KeySet> set) {
    if (std::erase_if(padSets_, [set](KeySet held) { return held == set.value_or(held); }) > 0) {
        publish();
    }
}

void KeyMap::setPadButtons(const PadButtons& buttons) {
    if (std::exchange(padButtons_, buttons) != buttons && isPadInUse()) {
        publish();
    }
}

std::optional<media::PadButton> KeyMap::padButtonOf(const QString& id) const {
    return isPadInUse() && padButtons_.contains(id) ? std::optional(padButtons_[id]) : std::nullopt;
}

bool KeyMap::relabel(quint32 position, const QString& text) {
    if (text.size() != 1 || !text[0].isPrint()) {
        return false;
    }
    const QKeyCombination printed(static_cast<Qt::Key>(text[0].toUpper().unicode()));
    bool hasChanged = false;
    for (Entry& entry : entries_) {
        for (QList<BoundKey>* keys : {&entry.keys, &entry.defaults}) {
            for (BoundKey& key : *keys) {
                if (key.position == position && key.combination != printed) {
                    key.combination = printed;
                    hasChanged = true;
                }
            }
        }
    }
    return hasChanged;
}

void KeyMap::readLayout() {
    bool hasChanged = false;
    const QHash<quint32, QString> labels = nativeKeys::labelsByPosition();
    for (auto label = labels.begin(); label != labels.end(); ++label) {
        hasChanged |= relabel(label.key(), label.value());
    }
    if (hasChanged) {
        publish();
    }
}

void KeyMap::learnLabel(const QKeyEvent& event) {
    const auto position = nativeKeys::positionOf(event);
    if (position && !event.modifiers().testFlag(Qt::ShiftModifier) &&
        relabel(*position, event.text())) {
        publish();
    }
}

} // namespace quartet
