#pragma once

#include <QApplication>
#include <QFont>

namespace quartet {

/// Lets the lettering grow in a large window, and with it all that is measured by scaledByFont().
/// It never makes it smaller than the desktop's own.
class Zoom {
public:
    Zoom() = default;
    ~Zoom() { setFont(desktopFont_); }
    Q_DISABLE_COPY_MOVE(Zoom)

    void fitTo(QSize window) const;

private:
    static void setFont(const QFont& font);

    QFont desktopFont_ = QApplication::font();
};

} // namespace quartet
