// MinGW frees a thread's thread_local objects and calls their destructors from two separate hooks,
// in the order in which each was first needed. Left to itself that is the wrong order: Qt's
// destructors then crash on freed memory, and the process hangs at its end. So this asks for the
// destructors' hook before anything has used such an object.

#include <cxxabi.h>
#include <process.h>
#include <windows.h>

namespace {

[[gnu::constructor(101)]] void destroyBeforeFreeing() {
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}

} // namespace

/// The linker puts this in the place of exit(). It skips the unloading of libraries, where
/// libstdc++ at times still waits for a lock that an ended thread has kept.
void exitWithoutUnloading(int status) __asm__("__wrap_exit");

void exitWithoutUnloading(int status) {
    _cexit();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}
