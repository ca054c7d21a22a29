#include "app/desktop/shell/screen_saver.h"

namespace quartet {

std::unique_ptr<ScreenSaverHold> holdScreenSaver() {
    return nullptr;
}

} // namespace quartet
