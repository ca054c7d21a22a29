// For a build without SDL2.

#include "common/media/hardware.h"

namespace quartet::media {

Hardware loadHardware() {
    return {};
}

} // namespace quartet::media
