#include "common/platform/termination_watch.h"

namespace quartet {

// Other systems end a session through QGuiApplication::commitDataRequest.
TerminationWatch::TerminationWatch(const std::function<void()>& /*respond*/) {}

TerminationWatch::~TerminationWatch() = default;

} // namespace quartet
