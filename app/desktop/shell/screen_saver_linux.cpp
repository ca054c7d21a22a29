#include "app/desktop/shell/screen_saver.h"

#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QGuiApplication>

#include <xcb/xcb.h>

namespace quartet {
namespace {

QDBusPendingCall call(const QString& method, const QVariantList& arguments) {
    QDBusMessage message = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                                          "/org/freedesktop/ScreenSaver",
                                                          "org.freedesktop.ScreenSaver", method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message);
}

class DesktopHold : public ScreenSaverHold {
public:
    DesktopHold()
        : cookie_(
              call("Inhibit", {"Quartet", QCoreApplication::translate("quartet::ScreenSaverHold",
                                                                      "A game is running")})) {}
    ~DesktopHold() override {
        if (cookie_.isValid()) {
            call("UnInhibit", {cookie_.value()});
        }
    }
    Q_DISABLE_COPY_MOVE(DesktopHold)

    void renew() override {
        const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
        if (x11 != nullptr && x11->connection() != nullptr) {
            xcb_force_screen_saver(x11->connection(), XCB_SCREEN_SAVER_RESET);
        }
    }

private:
    QDBusPendingReply<uint> cookie_;
};

} // namespace

std::unique_ptr<ScreenSaverHold> holdScreenSaver() {
    return std::make_unique<DesktopHold>();
}

} // namespace quartet
