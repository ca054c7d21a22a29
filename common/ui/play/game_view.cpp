#include "common/ui/play/game_view.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/play/preferences.h"
#include "common/ui/widgets/accessibility.h"

#include <QApplication>
#include <QtMath>

namespace quartet {

GameView::GameView(const Session& session) : session_(session), keyMap_(new KeyMap(nullptr, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleRole(this, QAccessible::Canvas);
    connect(this, &GameView::described, this,
            [this](const QString& text) { tellScreenReader(this, text); });
}

void GameView::follow(Preferences& preferences) {
    if (keyMap_->parent() == this) {
        delete keyMap_;
    }
    keyMap_ = &preferences.keys();
    keyMap_->readLayout();
    for (QAction* action : actions()) {
        if (!action->objectName().isEmpty()) {
            keyMap_->bind(*action, action->objectName());
        }
    }
    const auto refresh = [this, &preferences] {
        reducesMotion_ = preferences.reducesMotion();
        present(frame_);
    };
    connect(keyMap_, &KeyMap::changed, this, refresh);
    connect(&preferences, &Preferences::motionChanged, this, refresh);
    refresh();
}

void GameView::offer(QAction& action, const QString& id) {
    addAction(&action);
    keyMap_->bind(action, id);
}

void GameView::present(const Frame& frame) {
    const bool playsOn = frame_.phase == Phase::Playing && frame.phase == Phase::Playing;
    frame_ = frame;
    frame_.reducedMotion = reducesMotion_;
    if (!acceptsInput()) {
        keys_.releaseAll();
        releaseControls();
    }
    presented();
    update(playsOn ? movingArea() : rect());
}

QList<KeyHint> GameView::steeringHint(const QString& meaning) const {
    return keyMap_->steeringHint(meaning);
}

QRectF GameView::fromDevice(const QRectF& rect) const {
    return {rect.topLeft() / devicePixelRatioF(), rect.size() / devicePixelRatioF()};
}

bool GameView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // Some layouts put a shortcut's letter on a steering key; steering wins.
        if (steeredBy(*static_cast<QKeyEvent*>(event))) {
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

/// Empty for any other key, and for a shortcut such as Ctrl+W.
std::optional<SteeringKey> GameView::steeredBy(const QKeyEvent& event) const {
    const bool isShortcut =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return isShortcut ? std::nullopt : keyMap_->steeringKeyOf(event, session_.mode().seats.most);
}

void GameView::pressSteering(const SteeringKey& key, InputDevice control, bool isRepeat) {
    if (key.direction) {
        // A key that is still down from the dialog before must not start the game.
        const bool isLeftOver = isRepeat && frame_.phase == Phase::Ready;
        if (acceptsInput() && !isLeftOver) {
            keys_.press(key);
            steer({*key.direction, key.set, control}, isRepeat);
        }
    } else if (!isRepeat && frame_.phase == Phase::Playing) {
        keys_.press(key);
        act(key.set);
    } else if (!isRepeat) {
        emit playRequested();
    }
}

void GameView::keyPressEvent(QKeyEvent* event) {
    if (const auto key = steeredBy(*event)) {
        keyMap_->learnLabel(*event);
        pressSteering(*key, InputDevice::keys(key->set), event->isAutoRepeat());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (const auto key = keyMap_->steeringKeyOf(*event, session_.mode().seats.most);
        key && !event->isAutoRepeat()) {
        releaseSteering(*key);
    }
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
    paintLabels(painter);
    paintOverlay(painter);
}

QList<KeyHint> GameView::keysWhilePaused() const {
    if (!keyMap_->isPadInUse()) {
        return {keyMap_->hint("play/pause", tr("or click to carry on"))};
    }
    return {keyMap_->hint("play/pause", tr("carry on")),
            keyMap_->hint("play/restart", tr("restart")),
            keyMap_->hint("window/new", tr("new game")), keyMap_->hint("window/home", tr("home"))};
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
        paintHint({tr("Paused"), keysWhilePaused()});
        break;
    case Phase::Countdown: {
        const int number = qCeil(frame_.countdown);
        const double age = frame_.reducedMotion ? 1 : number - frame_.countdown;
        overlays::paintCountdown(painter, number, age, rect(), pieces(), theme);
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
