#pragma once

#include "common/core/setup.h"
#include "common/ui/input/input_device.h"
#include "common/ui/input/key_map.h"

namespace quartet::snake {

/// By seat. A bot has none.
using Controls = std::vector<std::optional<InputDevice>>;

/// The value of a party's option, such as "keys2,pad1,-,-".
std::string toText(const Controls& controls);
/// A person for whom the set-up names none has the set of keys with the seat's number.
Controls controlsOf(const Setup& setup, int seats);

/// Its key caps, or a pad's symbol, before `meaning`.
KeyHint hintFor(InputDevice control, const KeyMap& keys, const QString& meaning);

} // namespace quartet::snake
