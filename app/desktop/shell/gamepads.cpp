#include "app/desktop/shell/gamepads.h"

#include "app/desktop/settings/key_prompt.h"
#include "app/desktop/shell/focus_walk.h"
#include "common/ui/input/key_map.h"
#include "common/ui/play/game_view.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace quartet {
namespace {

using media::PadButton;
using Kind = media::PadEvent::Kind;

struct Command {
    PadButton button;
    QString action;
    bool repeats = false;
};

QList<Command> commandsWhilePaused() {
    return {{PadButton::East, "window/home"},
            {PadButton::West, "play/restart"},
            {PadButton::North, "window/new"}};
}

QList<Command> commandsOf(const GameView& view) {
    const PadActions own = view.padActions();
    const bool repeats = view.pace().driver == Pace::Driver::Moves; // For undo and the like.
    QList<Command> commands{{PadButton::Start, "play/pause"},
                            {PadButton::East, own.east, repeats},
                            {PadButton::West, own.west, repeats},
                            {PadButton::North, own.north},
                            {PadButton::LeftShoulder, own.leftShoulder, repeats},
                            {PadButton::RightShoulder, own.rightShoulder, repeats}};
    if (view.frame().phase == Phase::Ready) {
        commands.append({PadButton::East, "window/home"});
    }
    return view.frame().phase == Phase::Paused ? commandsWhilePaused() + commands : commands;
}

QList<Command> commandsOnPages() {
    return {{PadButton::South, "replay/play"},
            {PadButton::Start, "replay/play"},
            {PadButton::Start, "play/pause"},
            {PadButton::Left, "replay/step-back", true},
            {PadButton::Right, "replay/step-forward", true},
            {PadButton::Up, "replay/faster"},
            {PadButton::Down, "replay/slower"},
            {PadButton::North, "window/help"}};
}

/// The button does the first of its actions that is at hand. Returns whether there was one.
bool run(const QList<Command>& commands, const media::PadEvent& event, const KeyMap& keys) {
    return std::ranges::any_of(commands, [&](const Command& command) {
        const bool isDue =
            event.kind == Kind::Pressed || (event.kind == Kind::Repeated && command.repeats);
        return command.button == event.button && isDue && keys.trigger(command.action);
    });
}

/// The D-pad's buttons come first, in the order of Direction.
std::optional<Direction> directionOf(PadButton button) {
    return button <= PadButton::Left ? std::optional(static_cast<Direction>(button)) : std::nullopt;
}

KeySet keySetOf(const media::PadEvent& event) {
    return event.seat % 2 == 0 ? KeySet::First : KeySet::Second;
}

/// Offers the event to a page on which people join. Returns whether that has used it up.
bool joins(const media::PadEvent& event) {
    for (QWidget* page = QApplication::focusWidget(); page != nullptr;
         page = page->parentWidget()) {
        if (auto* listener = dynamic_cast<JoinListener*>(page)) {
            if (event.kind == Kind::Unplugged) {
                listener->leave(InputDevice::pad(event.seat));
            }
            return event.kind == Kind::Pressed && event.button != PadButton::East &&
                   listener->join(InputDevice::pad(event.seat));
        }
    }
    return false;
}

} // namespace

Gamepads::Gamepads(std::unique_ptr<media::PadReader> reader, QMainWindow& window, KeyMap& keys)
    : reader_(std::move(reader)), window_(window), keys_(keys), timer_(this) {
    setParent(&window);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Gamepads::poll);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &Gamepads::followActivity);
    followActivity(QGuiApplication::applicationState());
    qApp->installEventFilter(this);
}

/// A real key, which unlike those that stand in for buttons comes by way of a QWindow.
bool Gamepads::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && watched->isWindowType()) {
        // Of two players, only the one whose key it is has left the pad.
        const auto* view = qobject_cast<GameView*>(QApplication::focusWidget());
        const auto key = keys_.steeringKeyOf(*static_cast<QKeyEvent*>(event));
        const bool isShared = view != nullptr && view->session().people() > 1;
        keys_.useKeyboard(key && isShared ? std::optional(key->set) : std::nullopt);
    }
    return false;
}

void Gamepads::followActivity(Qt::ApplicationState state) {
    if (state == Qt::ApplicationActive) {
        tracker_.catchUp(reader_->read());
        schedule();
    } else {
        timer_.stop();
    }
}

void Gamepads::schedule() {
    const auto interval = tracker_.hasPads() ? frameIntervalOf(window_) : searchInterval;
    if (!timer_.isActive() || timer_.intervalAsDuration() != interval) {
        timer_.start(interval);
    }
}

void Gamepads::poll() {
    const auto events = tracker_.update(reader_->read(), timer_.intervalAsDuration());
    schedule();
    for (const media::PadEvent& event : events) {
        if (event.kind == Kind::Pressed) {
            keys_.usePad(keySetOf(event));
            emit used();
        } else if (event.kind == Kind::Unplugged) {
            keys_.useKeyboard(keySetOf(event));
        }
        handle(event);
    }
    if (keys_.isPadInUse()) {
        showButtons();
    }
}

void Gamepads::showButtons() {
    const auto views = window_.findChildren<GameView*>();
    const auto played = std::ranges::find_if(views, [](const GameView* view) {
        return view->isVisible() && !view->session().isWatching();
    });
    QList<Command> commands = played != views.end() ? commandsOf(**played) : commandsOnPages();
    KeyMap::PadButtons buttons{{SteeringKey{KeySet::First}.id(), PadButton::South},
                               {SteeringKey{KeySet::Second}.id(), PadButton::South}};
    commands.removeIf([](const Command& command) { return command.action.isEmpty(); });
    for (const Command& command : std::as_const(commands)) {
        const auto first = std::ranges::find(commands, command.button, &Command::button);
        if (first->action == command.action && !buttons.contains(command.action)) {
            buttons[command.action] = command.button;
        }
    }
    keys_.setPadButtons(buttons);
}

void Gamepads::handle(const media::PadEvent& event) {
    const bool isInMenu = QApplication::activePopupWidget() != nullptr;
    const bool isOnPage = !isInMenu && QApplication::activeModalWidget() == nullptr;
    auto* view = isOnPage ? qobject_cast<GameView*>(QApplication::focusWidget()) : nullptr;
    if (event.kind == Kind::Pressed && event.button == PadButton::Back && isOnPage) {
        window_.menuBar()->setActiveAction(window_.menuBar()->actions().constFirst());
    } else if (view != nullptr) {
        play(*view, event);
    } else if (!isOnPage || (!joins(event) && !run(commandsOnPages(), event, keys_))) {
        browse(event);
    }
}

void Gamepads::play(GameView& view, const media::PadEvent& event) {
    const Phase phase = view.frame().phase;
    const SteeringKey key{keySetOf(event), directionOf(event.button)};
    const bool isStart = event.button == PadButton::Start && phase == Phase::Ready;
    if (event.kind == Kind::Unplugged) {
        view.padUnplugged(InputDevice::pad(event.seat));
    } else if (!key.direction && event.button != PadButton::South && !isStart) {
        run(commandsOf(view), event, keys_);
    } else if (key.direction && phase == Phase::Paused && event.kind == Kind::Pressed) {
        focusWalk::leave(*key.direction); // For the buttons above and below the board.
    } else if (event.kind == Kind::Released) {
        view.releaseSteering(key);
    } else if (event.kind != Kind::Leaned || view.pace().driver == Pace::Driver::Time) {
        // As a repeat, a lean counts where keys are held, and not where a press is a turn.
        view.pressSteering(key, InputDevice::pad(event.seat), event.kind != Kind::Pressed);
    }
}

void Gamepads::browse(const media::PadEvent& event) {
    // It would take the keys that stand in for buttons as the player's answer.
    if (qobject_cast<KeyPrompt*>(QApplication::activeModalWidget()) != nullptr &&
        event.button != PadButton::East) {
        return;
    }
    const auto direction = directionOf(event.button);
    if (direction && (event.kind == Kind::Pressed || event.kind == Kind::Repeated)) {
        focusWalk::go(*direction);
    } else if (event.kind != Kind::Pressed) {
        return;
    } else if (event.button == PadButton::South) {
        focusWalk::choose();
    } else if (event.button == PadButton::Start) {
        focusWalk::type(Qt::Key_Return);
    } else if (event.button == PadButton::East || event.button == PadButton::Back) {
        goBack();
    } else if (event.button == PadButton::LeftShoulder) {
        focusWalk::type(Qt::SHIFT | Qt::Key_Backtab);
    } else if (event.button == PadButton::RightShoulder) {
        focusWalk::type(Qt::Key_Tab);
    }
}

void Gamepads::goBack() {
    if (QApplication::activePopupWidget() != nullptr ||
        QApplication::activeModalWidget() != nullptr) {
        focusWalk::type(Qt::Key_Escape);
        if (QApplication::activePopupWidget() == nullptr && window_.menuBar()->hasFocus()) {
            focusWalk::type(Qt::Key_Escape); // The bar would keep the focus.
        }
    } else if (!keys_.trigger("page/back")) {
        keys_.trigger("window/home");
    }
}

} // namespace quartet
