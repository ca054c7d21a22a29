// For a build without SDL2.

#include "common/platform/hardware.h"

namespace quartet::media {

Hardware loadHardware() {
    return {};
}

} // namespace quartet::media
