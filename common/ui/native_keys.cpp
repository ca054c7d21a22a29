#include "common/ui/native_keys.h"

#include <QGuiApplication>

#ifdef QUARTET_HAS_XKB
#include <memory>
#include <xkbcommon/xkbcommon-x11.h>
#endif

namespace quartet::nativeKeys {

std::optional<quint32> positionOf(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    // Cocoa has no scan codes, but its virtual keys are positions; 0 is a real one.
    const bool isNative = event.nativeModifiers() != 0;
    return isNative ? std::optional(event.nativeVirtualKey()) : std::nullopt;
#else
    return event.nativeScanCode() != 0 ? std::optional(event.nativeScanCode()) : std::nullopt;
#endif
}

std::array<quint32, 4> steeringPositions() {
#ifdef Q_OS_MACOS
    return {13, 2, 1, 0};
#elif defined(Q_OS_WIN)
    return {17, 32, 31, 30};
#else
    return {25, 40, 39, 38};
#endif
}

#ifdef QUARTET_HAS_XKB

std::optional<QStringList> labelsAt(const std::array<quint32, 4>& positions) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    // The offscreen platform offers the interface too, with nothing behind it.
    if (x11 == nullptr || x11->connection() == nullptr) {
        return std::nullopt;
    }
    xcb_connection_t* connection = x11->connection();
    const int keyboard = xkb_x11_get_core_keyboard_device_id(connection);
    const std::shared_ptr<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES),
                                               xkb_context_unref);
    if (keyboard < 0 || !context) {
        return std::nullopt;
    }
    const std::shared_ptr<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), connection, keyboard,
                                       XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    const std::shared_ptr<xkb_state> state(
        keymap ? xkb_x11_state_new_from_device(keymap.get(), connection, keyboard) : nullptr,
        xkb_state_unref);
    if (!state) {
        return std::nullopt;
    }
    QStringList labels;
    for (const quint32 position : positions) {
        const char32_t character =
            xkb_keysym_to_utf32(xkb_state_key_get_one_sym(state.get(), position));
        if (!QChar::isPrint(character)) {
            return std::nullopt;
        }
        labels << QString::fromUcs4(&character, 1).toUpper();
    }
    return labels;
}

#else

std::optional<QStringList> labelsAt(const std::array<quint32, 4>& /*positions*/) {
    return std::nullopt;
}

#endif

} // namespace quartet::nativeKeys
