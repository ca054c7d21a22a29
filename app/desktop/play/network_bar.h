#pragma once

#include "common/ui/widgets/bar.h"

class QLabel;

namespace quartet {

namespace net {
class Link;
}

/// One line under a game over the network, about whatever it is waiting for.
class NetworkBar : public Bar {
    Q_OBJECT

public:
    /// The link outlives it. In a game by the clock, it matters who has paused.
    NetworkBar(const net::Link& link, bool isClocked);

private:
    QString text() const;
    void refresh();

    const net::Link& link_;
    bool isClocked_;
    bool wasLost_ = false;
    QLabel* line_;
};

} // namespace quartet
