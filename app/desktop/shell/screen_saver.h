#pragma once

#include <memory>

namespace quartet {

/// Keeps the desktop's screen saver from starting, for as long as it lives.
class ScreenSaverHold {
public:
    virtual ~ScreenSaverHold() = default;

    /// X11's own saver knows no hold, and has to be told again and again that somebody is there.
    virtual void renew() = 0;
};

/// Null on a system where Quartet cannot hold it.
std::unique_ptr<ScreenSaverHold> holdScreenSaver();

} // namespace quartet
