#include "common/ui/input/native_keys.h"

#include <QGuiApplication>

#ifdef QUARTET_HAS_XKB
#include <memory>
#include <xkbcommon/xkbcommon-x11.h>
#elif defined(Q_OS_WIN)
#include <windows.h>
#endif

namespace quartet::nativeKeys {
namespace {

// A US keyboard in the order of the positions, with a space for each key that does not matter.
#ifdef Q_OS_MACOS
constexpr std::string_view usKeys = "ASDFHGZXCV BQWERYT             OU IP LJ K    NM";
constexpr quint32 firstPosition = 0;
#else
constexpr std::string_view usKeys = "QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
constexpr quint32 firstPosition = 16;
#else
constexpr quint32 firstPosition = 24;
#endif
#endif

} // namespace

std::optional<quint32> positionOf(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    // Cocoa has no scan codes, but its virtual keys are positions; 0 is a real one.
    const bool isNative = event.nativeModifiers() != 0;
    return isNative ? std::optional(event.nativeVirtualKey()) : std::nullopt;
#else
    return event.nativeScanCode() != 0 ? std::optional(event.nativeScanCode()) : std::nullopt;
#endif
}

quint32 usPositionOf(Qt::Key key) {
    return firstPosition + static_cast<quint32>(usKeys.find(static_cast<char>(key)));
}

std::optional<Qt::Key> usKeyOf([[maybe_unused]] const QKeyEvent& event) {
#ifndef Q_OS_MACOS // There the system does this itself.
    const quint32 index = event.nativeScanCode() - firstPosition;
    if (index < usKeys.size() && usKeys[index] != ' ') {
        return static_cast<Qt::Key>(usKeys[index]);
    }
#endif
    return std::nullopt;
}

#ifdef QUARTET_HAS_XKB

QHash<quint32, QString> labelsByPosition() {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    // The offscreen platform offers the interface too, with nothing behind it.
    if (x11 == nullptr || x11->connection() == nullptr) {
        return {};
    }
    xcb_connection_t* connection = x11->connection();
    const int keyboard = xkb_x11_get_core_keyboard_device_id(connection);
    const std::shared_ptr<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES),
                                               xkb_context_unref);
    if (keyboard < 0 || !context) {
        return {};
    }
    const std::shared_ptr<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), connection, keyboard,
                                       XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    const std::shared_ptr<xkb_state> state(
        keymap ? xkb_x11_state_new_from_device(keymap.get(), connection, keyboard) : nullptr,
        xkb_state_unref);
    if (!state) {
        return {};
    }
    QHash<quint32, QString> labels;
    for (quint32 position = xkb_keymap_min_keycode(keymap.get());
         position <= xkb_keymap_max_keycode(keymap.get()); ++position) {
        const char32_t character =
            xkb_keysym_to_utf32(xkb_state_key_get_one_sym(state.get(), position));
        if (QChar::isPrint(character)) {
            labels[position] = QString::fromUcs4(&character, 1);
        }
    }
    return labels;
}

#elif defined(Q_OS_WIN)

QHash<quint32, QString> labelsByPosition() {
    QHash<quint32, QString> labels;
    if (QGuiApplication::platformName() != "windows") {
        return labels;
    }
    for (quint32 position = firstPosition; position < firstPosition + usKeys.size(); ++position) {
        const UINT key = MapVirtualKeyW(position, MAPVK_VSC_TO_VK);
        if (const QChar character(LOWORD(MapVirtualKeyW(key, MAPVK_VK_TO_CHAR)));
            character.isPrint()) {
            labels[position] = character;
        }
    }
    return labels;
}

#else

QHash<quint32, QString> labelsByPosition() {
    return {};
}

#endif

QString nameOf(QKeyCombination keys) {
#ifdef Q_OS_MACOS
    return QKeySequence(keys).toString(QKeySequence::NativeText);
#else
    // Not NativeText, in which Qt would translate names that every keyboard prints in English.
    return QKeySequence(keys).toString(QKeySequence::PortableText);
#endif
}

} // namespace quartet::nativeKeys
