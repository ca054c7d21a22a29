#pragma once

#include <QObject>

namespace quartet {

/// Makes shortcuts work where the only layout has no Latin letters, such as Russian. A letter that
/// nobody has had a use for is pressed again, as the one that a US keyboard has in its place.
class LatinShortcuts : public QObject {
public:
    LatinShortcuts();

    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace quartet
