#pragma once

#include "common/core/cue.h"

#include <QWidget>

namespace quartet {

/// A window that has the cues of everything in it played.
class CueListener {
public:
    virtual ~CueListener() = default;
    virtual void hear(Cue cue) = 0;
};

/// Passes a cue to the widget's window. What is not on screen is silent, such as a saved game
/// that is being brought to where it left off.
inline void sound(const QWidget& source, Cue cue) {
    auto* listener = dynamic_cast<CueListener*>(source.window());
    if (listener != nullptr && source.isVisible()) {
        listener->hear(cue);
    }
}

} // namespace quartet
