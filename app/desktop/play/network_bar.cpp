#include "app/desktop/play/network_bar.h"

#include "common/net/link.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/elided_label.h"

namespace quartet {

NetworkBar::NetworkBar(const net::Link& link, bool isClocked)
    : Bar(Qt::BottomEdge), link_(link), isClocked_(isClocked),
      line_(new ElidedLabel(TextStyle::Strong)) {
    line_->setAlignment(Qt::AlignCenter);
    row().addWidget(line_, 1);
    connect(&link, &net::Link::changed, this, &NetworkBar::refresh);
    connect(&link, &net::Link::ended, this, &NetworkBar::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QString NetworkBar::text() const {
    const QString name = link_.othersName();
    if (link_.end()) {
        return link_.endText();
    }
    if (const std::optional<int> seconds = link_.secondsToResume()) {
        return tr("The connection is lost. The game waits for %n more second(s).", nullptr,
                  *seconds);
    }
    if (link_.hasAskedForRematch()) {
        return tr("Waiting for %1 to ask for a rematch too…").arg(name);
    }
    if (link_.others().wantsRematch) {
        return tr("%1 would like a rematch.").arg(name);
    }
    return isClocked_ && link_.others().isAway ? tr("Waiting for %1 to be ready…").arg(name)
                                               : tr("Playing %1 over the network").arg(name);
}

void NetworkBar::refresh() {
    const bool isLost = link_.secondsToResume().has_value();
    const bool isCountingDown = std::exchange(wasLost_, isLost) && isLost;
    if (text() != line_->text() && !isCountingDown) {
        tellScreenReader(line_, text());
    }
    line_->setText(text());
}

} // namespace quartet
