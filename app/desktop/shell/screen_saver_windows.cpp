#include "app/desktop/shell/screen_saver.h"

#include <windows.h>

namespace quartet {
namespace {

class DisplayHold : public ScreenSaverHold {
public:
    DisplayHold() { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED); }
    ~DisplayHold() override { SetThreadExecutionState(ES_CONTINUOUS); }

    void renew() override {}
};

} // namespace

std::unique_ptr<ScreenSaverHold> holdScreenSaver() {
    return std::make_unique<DisplayHold>();
}

} // namespace quartet
