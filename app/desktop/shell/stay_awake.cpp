#include "app/desktop/shell/stay_awake.h"

#include "common/ui/play/game_view.h"

#include <QCoreApplication>

namespace quartet {

StayAwake::StayAwake(Hold hold) : makeHold_(std::move(hold)), timer_(this) {
    connect(&timer_, &QTimer::timeout, this, &StayAwake::review);
    QCoreApplication::instance()->installEventFilter(this);
}

bool StayAwake::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        const auto* view = qobject_cast<GameView*>(watched);
        if (view != nullptr &&
            (view->frame().phase == Phase::Playing || view->frame().phase == Phase::Replay)) {
            noteActivity();
        }
    }
    return false;
}

void StayAwake::noteActivity() {
    wasActive_ = true;
    if (!timer_.isActive()) {
        hold_ = makeHold_();
        timer_.start(interval);
        review();
    }
}

void StayAwake::review() {
    if (!std::exchange(wasActive_, false)) {
        timer_.stop();
        hold_.reset();
    } else if (hold_) {
        hold_->renew();
    }
}

} // namespace quartet
