#include "common/ui/game_view.h"

#include "common/ui/painting.h"

#include <QApplication>
#include <QScreen>
#include <QtMath>

namespace quartet {

GameView::GameView() {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
}

std::chrono::milliseconds GameView::frameInterval() const {
    return std::chrono::milliseconds(
        static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 60.0, 144.0)));
}

void GameView::present(const Frame& frame) {
    frame_ = frame;
    if (!acceptsInput()) {
        keys_.releaseAll();
        releaseControls();
    }
    presented();
    update();
}

QList<KeyHint> GameView::steeringHint(const QString& meaning) const {
    return {{SteeringKeys::arrowLabels()}, {keys_.letterLabels(), meaning}};
}

QRectF GameView::fromDevice(const QRectF& rect) const {
    return {rect.topLeft() / devicePixelRatioF(), rect.size() / devicePixelRatioF()};
}

bool GameView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // Some layouts put a shortcut's letter on a steering key; steering wins.
        if (SteeringKeys::steeredBy(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusOut: // Dialogs, menus and other windows all take the focus.
    case QEvent::Hide:
        keys_.releaseAll();
        emit focusLost();
        break;
    case QEvent::FocusIn:
        emit focusRegained();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void GameView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const auto steering = SteeringKeys::steeredBy(*event)) {
        // A key that is still down from the dialog before must not start the game.
        const bool isLeftOver = event->isAutoRepeat() && frame_.phase == Phase::Ready;
        if (acceptsInput() && !isLeftOver) {
            keys_.press(*event);
            steer(*steering, event->isAutoRepeat());
        }
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (!event->isAutoRepeat()) {
            emit playRequested();
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    keys_.release(*event);
}

void GameView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && frame_.phase == Phase::Paused) {
        emit playRequested();
    }
}

void GameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    {
        const PainterScope scope(painter);
        paintScene(painter, useDevicePixels(painter, size()));
    }
    paintOverlay(painter);
}

void GameView::paintOverlay(QPainter& painter) {
    const Theme theme = Theme::of(palette());
    const auto paintHint = [&](const Hint& shown) {
        overlays::paintHint(painter, shown,
                            overlays::clearSpot(overlays::hintSize(shown), rect(), pieces()),
                            theme);
    };
    switch (frame_.phase) {
    case Phase::Ready:
        paintHint(hint());
        break;
    case Phase::Paused:
        // The board of a game that only waits for moves stays in view under a menu.
        if (pace().driver == Pace::Driver::Moves && QApplication::activePopupWidget() != nullptr) {
            break;
        }
        painter.fillRect(rect(), withAlpha(theme.isDark ? theme.window : theme.text, 0.3));
        paintHint({tr("Paused"), {{{"P"}, tr("or click to carry on")}}});
        break;
    case Phase::Countdown: {
        const int number = qCeil(frame_.countdown);
        overlays::paintCountdown(painter, number, number - frame_.countdown, rect(), pieces(),
                                 theme);
        break;
    }
    case Phase::Playing:
    case Phase::Over:
        paintCaptions(painter);
        break;
    case Phase::Replay:
        break;
    }
}

} // namespace quartet
