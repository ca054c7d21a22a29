#include "common/ui/steering_keys.h"

#include "common/ui/native_keys.h"

namespace quartet {
namespace {

template <typename Code>
std::optional<Direction> directionIn(const std::array<Code, 4>& codes, Code code) {
    const auto found = std::ranges::find(codes, code);
    if (found == codes.end()) {
        return std::nullopt;
    }
    return static_cast<Direction>(found - codes.begin());
}

} // namespace

SteeringKeys::SteeringKeys()
    : letters_(nativeKeys::labelsAt(nativeKeys::steeringPositions())
                   .value_or(QStringList{"W", "D", "S", "A"})) {}

std::optional<SteeringKeys::Key> SteeringKeys::keyOf(const QKeyEvent& event) {
    if (const auto arrow = directionIn<int>({Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left},
                                            event.key())) {
        return Key{*arrow, true};
    }
    const auto position = nativeKeys::positionOf(event);
    const auto letter =
        position ? directionIn(nativeKeys::steeringPositions(), *position)
                 : directionIn<int>({Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A}, event.key());
    return letter ? std::optional(Key{*letter, false}) : std::nullopt;
}

std::optional<SteeringKeys::Key> SteeringKeys::steeredBy(const QKeyEvent& event) {
    const bool isShortcut =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return isShortcut ? std::nullopt : keyOf(event);
}

void SteeringKeys::press(const QKeyEvent& event) {
    const auto key = keyOf(event);
    if (!key || held_.contains(*key)) {
        return;
    }
    held_.append(*key);
    if (!key->isArrow && !event.text().isEmpty()) {
        letters_[static_cast<int>(key->direction)] = event.text().toUpper();
    }
}

void SteeringKeys::release(const QKeyEvent& event) {
    if (const auto key = keyOf(event); key && !event.isAutoRepeat()) {
        held_.removeAll(*key);
    }
}

bool SteeringKeys::isHeld(Direction direction) const {
    return held_.contains(Key{direction, true}) || held_.contains(Key{direction, false});
}

QStringList SteeringKeys::arrowLabels() {
    return {"↑", "←", "↓", "→"};
}

QStringList SteeringKeys::letterLabels() const {
    return {letters_[0], letters_[3], letters_[2], letters_[1]};
}

} // namespace quartet
