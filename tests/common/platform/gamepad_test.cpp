#include "app/desktop/shell/focus_walk.h"
#include "app/desktop/shell/gamepads.h"
#include "common/ui/play/replay_controller.h"
#include "games/duel/ui/view.h"
#include "games/fish/ui/view.h"
#include "games/snake/ui/view.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/ui/play/view.h"
#include "tests/support/players.h"

#include <QApplication>
#include <QMenu>
#include <QRadioButton>
#include <QTest>
#include <QToolButton>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace quartet::testing {
namespace {

using media::PadButton;
using enum media::PadEvent::Kind;
using Events = std::vector<media::PadEvent>;

constexpr auto south = SDL_CONTROLLER_BUTTON_A;
constexpr auto east = SDL_CONTROLLER_BUTTON_B;
constexpr auto west = SDL_CONTROLLER_BUTTON_X;
constexpr auto north = SDL_CONTROLLER_BUTTON_Y;
constexpr auto start = SDL_CONTROLLER_BUTTON_START;
constexpr auto back = SDL_CONTROLLER_BUTTON_BACK;

SDL_GameControllerButton buttonFor(Direction direction) {
    constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT};
    return buttons.at(static_cast<std::size_t>(direction));
}

/// The real window, reading SDL2's pads whenever its clock moves.
class PadRig : public WindowRig {
public:
    PadRig() : gamepads_(openReader(), window(), preferences().keys()) {}

    QTimer& timer() { return *gamepads_.findChild<QTimer*>(); }
    void poll() { wait(1ms); }

private:
    static std::unique_ptr<media::PadReader> openReader() {
        auto reader = media::loadHardware().pads;
        if (!reader || !reader->open()) {
            qFatal("SDL2 has no gamepads: %s", SDL_GetError());
        }
        return reader;
    }

    Gamepads gamepads_;
};

/// One of SDL2's virtual pads, plugged in for as long as this lives.
class Pad {
public:
    explicit Pad(PadRig& rig)
        : rig_(rig), joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
                         SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                         SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0))) {
        rig_.poll();
    }
    ~Pad() {
        for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(joystick_);
        rig_.poll();
    }
    Pad(const Pad&) = delete;
    Pad& operator=(const Pad&) = delete;

    void hold(SDL_GameControllerButton button, bool isDown = true) {
        SDL_JoystickSetVirtualButton(joystick_, button, isDown ? 1 : 0);
        rig_.poll();
    }
    void tap(SDL_GameControllerButton button) {
        hold(button);
        hold(button, false);
    }
    void tap(Direction direction) { tap(buttonFor(direction)); }
    void tilt(double x, double y) {
        for (const auto& [axis, share] :
             {std::pair(SDL_CONTROLLER_AXIS_LEFTX, x), {SDL_CONTROLLER_AXIS_LEFTY, y}}) {
            SDL_JoystickSetVirtualAxis(joystick_, axis,
                                       static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        }
        rig_.poll();
    }

private:
    PadRig& rig_;
    SDL_Joystick* joystick_;
};

std::vector<Direction> solutionOnScreen(WindowRig& rig) {
    const auto key = rig.get<sokoban::View>().game().board().key();
    const auto& levels = sokoban::bundledLevels();
    return std::ranges::find(levels, key, [](const auto& level) { return level.board.key(); })
        ->solution;
}

/// A row of choices is one stop.
QWidget* stopOf(QWidget* control) {
    return qobject_cast<QRadioButton*>(control) != nullptr ? control->parentWidget() : control;
}

void leave(QWidget& control, Direction direction, Pad& pad) {
    const QPointer<QWidget> from = &control;
    from->setFocus();
    if (auto* tile = qobject_cast<QRadioButton*>(from)) {
        tile->setChecked(true); // As it was when the pad got there.
    }
    const int length = qobject_cast<QAbstractItemView*>(from) != nullptr ? 40 : 1;
    for (int tap = 0; tap < length && from != nullptr && from->hasFocus(); ++tap) {
        pad.tap(direction);
    }
}

/// The controls of the frontmost window that the keyboard reaches and the D-pad does not.
/// `restore` takes back whatever a step has changed on the screen.
QStringList outOfReach(Pad& pad, const std::function<void()>& restore = [] {}) {
    // Walking along a slider may enable more.
    QWidgetList enabled = QApplication::activeWindow()->findChildren<QWidget*>();
    enabled.removeIf([](const QWidget* control) { return !control->isEnabled(); });
    QList<QPointer<QWidget>> reached{QApplication::focusWidget()};
    for (qsizetype next = 0; next < reached.size(); ++next) {
        for (const Direction direction : allDirections) {
            if (const QPointer<QWidget> from = reached[next];
                from != nullptr && from->isVisible()) {
                leave(*from, direction, pad);
            }
            if (!reached.contains(QApplication::focusWidget())) {
                reached << QApplication::focusWidget();
            }
            restore();
        }
    }
    QStringList missed;
    for (QWidget* control : QApplication::activeWindow()->findChildren<QWidget*>()) {
        const bool isControl =
            (control->focusPolicy() & Qt::TabFocus) != 0 || control->property("checkable").toBool();
        if (isControl && control->isVisible() && control->isEnabled() &&
            enabled.contains(control) && control->focusProxy() == nullptr &&
            std::ranges::count(reached, stopOf(control), stopOf) == 0) {
            missed << control->metaObject()->className() + (' ' + control->accessibleName()) +
                          control->property("text").toString();
        }
    }
    return missed;
}

} // namespace

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    /// Keeps out any real pad, as only virtual ones have no maker.
    static void initTestCase() {
        qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
    }

    static void withoutAnActiveWindowTheFocusGoesNowhere() {
        QCOMPARE(QApplication::activeWindow(), nullptr);
        focusWalk::leave(Direction::Up);
        focusWalk::go(Direction::Up);
        focusWalk::choose();
        QCOMPARE(QApplication::focusWidget(), nullptr);
    }

    static void aTremblingStickPressesOnce() {
        media::PadTracker tracker;
        const auto tilt = [&](double x, double y) {
            return tracker.update({{.x = x, .y = y}}, 1ms);
        };
        tilt(0, 0);
        QCOMPARE(tilt(0.45, -0.3), Events{});
        QCOMPARE(tilt(0.52, 0), (Events{{Pressed, 0, PadButton::Right}}));
        QCOMPARE(tilt(0.45, 0), Events{});
        QCOMPARE(tilt(0.72, 0.68), (Events{{Leaned, 0, PadButton::Down}}));
        QCOMPARE(tilt(0.68, 0.72), Events{});
        QCOMPARE(tilt(0.5, 0.85), (Events{{Pressed, 0, PadButton::Down}}));
        QCOMPARE(tilt(0, 0),
                 (Events{{Released, 0, PadButton::Right}, {Released, 0, PadButton::Down}}));
    }

    static void aHeldButtonRepeatsUnlessItWasDownAlready() {
        using media::PadTracker;
        PadTracker tracker;
        const std::vector<media::PadState> up{{.buttons = 1}};
        QCOMPARE(tracker.update(up, 1s), Events{});
        QCOMPARE(tracker.update(up, 1s), Events{});
        tracker.update({media::PadState{}}, 1ms);
        QCOMPARE(tracker.update(up, 1ms), (Events{{Pressed}}));
        for (const auto wait : {PadTracker::repeatDelay, PadTracker::repeatInterval}) {
            QCOMPARE(tracker.update(up, wait - 1ms), Events{});
            QCOMPARE(tracker.update(up, 1ms), (Events{{Repeated}}));
        }
    }

    static void pollingFollowsPadsAndTheWindow() {
        PadRig rig;
        QVERIFY(rig.timer().isActive());
        QCOMPARE(rig.timer().interval(), 1000);
        {
            Pad pad(rig);
            QCOMPARE(rig.timer().interval(), 16);
            emit qGuiApp->applicationStateChanged(Qt::ApplicationInactive);
            QVERIFY(!rig.timer().isActive());
            pad.hold(south); // For another program.
            emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
            QVERIFY(rig.timer().isActive());
            rig.wait(1s);
            QVERIFY(!rig.find<QDialog>());
        }
        QCOMPARE(rig.timer().interval(), 1000);
    }

    static void everyGameIsReachedPlayedPausedAndLeft() {
        PadRig rig;
        Pad pad(rig);
        for (const std::string game : {"snake", "duel", "fish", "sokoban"}) {
            pad.tap(south);
            pad.tap(start);
            QCOMPARE(rig.replay().setup.category.game, game);
            QCOMPARE(rig.phase(), Phase::Ready);
            pad.tap(start);
            QVERIFY(rig.phase() != Phase::Ready);
            pad.tap(start);
            QCOMPARE(rig.phase(), Phase::Paused);
            pad.tap(south);
            QVERIFY(rig.phase() != Phase::Paused);
            pad.tap(start);
            pad.tap(east);
            QVERIFY(!rig.find<GameView>());
            pad.tap(Direction::Right);
        }
    }

    static void aDiagonalStickTurnsSnakeOnce() {
        PadRig rig;
        Pad pad(rig);
        rig.play("snake");
        const snake::Game& game = rig.get<snake::View>().game();
        pad.tilt(0.6, -0.8);
        rig.wait(4 * rig.get<GameView>().pace().step);
        QVERIFY(rig.steps() >= 3);
        QCOMPARE(game.heading(), Direction::Up);
        pad.tap(north);
        rig.wait(1s);
        QVERIFY(game.result().assisted);
    }

    static void aDiagonalStickLeadsFishBothWays() {
        PadRig rig;
        Pad pad(rig);
        rig.play("fish");
        const auto mother = [&] { return rig.get<fish::View>().sight().parents.front().position; };
        const fish::Point before = mother();
        pad.tilt(-0.8, 0.6);
        rig.wait(400ms);
        QVERIFY(mother().x < before.x - 10);
        QVERIFY(mother().y > before.y + 10);
        pad.tilt(0, 0);
        rig.wait(2s);
        const fish::Point resting = mother();
        rig.wait(400ms);
        QVERIFY(squaredDistance(mother(), resting) < 25);
    }

    static void sokobanIsSolvedWithUndoAndRedo() {
        PadRig rig;
        Pad pad(rig);
        rig.play("sokoban");
        const sokoban::Game& game = rig.get<sokoban::View>().game();
        for (const Direction direction : solutionOnScreen(rig)) {
            const int moves = game.moves();
            pad.tap(direction);
            if (moves == 0) {
                pad.tap(east);
                QCOMPARE(game.moves(), 0);
                pad.tap(west);
            }
            QCOMPARE(game.moves(), moves + 1);
        }
        rig.wait(PlayController::endingLength);
        pad.tap(south); // Too soon to be meant for the result.
        QVERIFY(rig.find<QDialog>());
        rig.waitForResult();
        pad.tap(south);
        QCOMPARE(rig.phase(), Phase::Ready);
    }

    static void twoPadsKeepTheirSeats() {
        PadRig rig;
        std::optional<Pad> blue(std::in_place, rig);
        Pad red(rig);
        Setup setup{rig.module("duel").rules().defaultCategory()};
        setup.participants = {Participant{}, Participant{}};
        rig.play(setup);
        blue.reset();
        blue.emplace(rig);
        const duel::Game& game = rig.get<duel::View>().game();
        red.tap(Direction::Down);
        rig.wait(1s);
        QCOMPARE(game.turns(), 0);
        blue->tap(Direction::Up);
        rig.wait(1s);
        QCOMPARE(rig.steps(), 1);
        QVERIFY(rig.replay().tracks == std::vector({Track::fromText("u"), Track::fromText("d")}));
    }

    static void unpluggingPausesEveryGame() {
        PadRig rig;
        for (const char* game : {"snake", "duel", "fish", "sokoban"}) {
            rig.play(game);
            {
                Pad pad(rig);
                pad.tap(south);
                QVERIFY(rig.phase() != Phase::Ready && rig.phase() != Phase::Paused);
            }
            QCOMPARE(rig.phase(), Phase::Paused);
        }
    }

    static void theMenuOpensAndCloses() {
        PadRig rig;
        Pad pad(rig);
        rig.play("snake");
        pad.tap(south);
        pad.tap(back);
        QVERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()));
        QCOMPARE(rig.phase(), Phase::Paused);
        pad.tap(east);
        QVERIFY(rig.get<GameView>().hasFocus());

        pad.tap(back);
        pad.tap(Direction::Down);
        pad.tap(south); // New game.
        QVERIFY(rig.find<QDialog>());
        pad.tap(east);
        QVERIFY(!rig.find<QDialog>());
    }

    static void settingsAreChangedRowByRow() {
        PadRig rig;
        Pad pad(rig);
        const int volume = rig.preferences().volume();
        rig.press(Qt::Key_Comma, Qt::ControlModifier);
        pad.tap(south);
        pad.tap(Direction::Down);
        pad.tap(south);
        QCOMPARE(rig.preferences().theme(), ThemeChoice::Dark);
        pad.tap(Direction::Down);
        pad.tap(Direction::Down);
        pad.tap(south);
        QVERIFY(rig.preferences().reducesMotion());
        pad.tap(Direction::Down);
        pad.tap(Direction::Left);
        QCOMPARE(rig.preferences().volume(), volume - 5);
    }

    static void aReplayIsSteppedThrough() {
        PadRig rig;
        Pad pad(rig);
        rig.play("snake");
        makeProgress(rig);
        playToEnd(rig);
        rig.window().watch(rig.replay());
        rig.settle();
        const auto& replay = *rig.window().findChild<ReplayController*>();
        pad.tap(south);
        QVERIFY(!replay.isPlaying());
        const int position = replay.position();
        pad.tap(Direction::Right);
        QCOMPARE(replay.position(), position + 1);
        pad.tap(east);
        QVERIFY(!rig.window().findChild<ReplayController*>());
    }

    static void hintsShowThePadsButtonsUntilAKeyIsPressed() {
        PadRig rig;
        Pad pad(rig);
        rig.press(Qt::Key_Left);
        pad.tap(south);
        pad.tap(start);
        const GameView& view = rig.get<GameView>();
        QCOMPARE(view.hint().keys, QList<KeyHint>({{{}, "or click", PadButton::Up},
                                                   {{}, "undo", PadButton::East},
                                                   {{}, "hint", PadButton::North}}));
        const auto& undo = dynamic_cast<QToolButton&>(rig.button("Undo"));
        QCOMPARE(undo.defaultAction()->data().value<PadButton>(), PadButton::East);
        rig.press(Qt::Key_Right);
        QCOMPARE(view.hint().keys.last(), KeyHint({"R"}, "restart"));
        QVERIFY(!undo.defaultAction()->data().isValid());
    }

    static void ofTwoPlayersOnlyTheOneWithThePadSeesIt() {
        PadRig rig;
        Pad pad(rig);
        Setup setup{rig.module("duel").rules().defaultCategory()};
        setup.participants = {Participant{}, Participant{}};
        rig.play(setup);
        pad.tap(Direction::Up);
        rig.press(Qt::Key_Down);
        QCOMPARE(rig.get<GameView>().hint().keys,
                 QList<KeyHint>({{{}, "Blue", PadButton::Up}, {{"↑", "←", "↓", "→"}, "Red"}}));
    }

    static void theControlsAroundAPausedBoardAndOnTheResultAreInReach() {
        PadRig rig;
        Pad pad(rig);
        rig.play("snake");
        pad.tap(north);
        pad.tap(start);
        QCOMPARE(outOfReach(pad).join(", "), "");
        pad.tap(start);
        QCOMPARE(rig.phase(), Phase::Countdown);

        rig.play("sokoban");
        makeProgress(rig);
        const auto pause = [&] { // Moving the slider resumes the game.
            if (rig.phase() != Phase::Paused) {
                pad.tap(start);
            }
        };
        pause();
        QCOMPARE(outOfReach(pad, pause).join(", "), "");
        rig.play("fish");
        makeProgress(rig);
        playToEnd(rig);
        rig.waitForResult();
        QCOMPARE(outOfReach(pad).join(", "), "");
    }

    static void everyControlIsInReach() {
        PadRig rig;
        Pad pad(rig);
        addProfile(rig.store(), "Ann");
        addDuel(rig.store(), duelBetween({}, builtIn("easy"), Outcome::Won));
        for (const char* game : {"snake", "duel", "fish", "sokoban"}) {
            rig.play(game);
            makeProgress(rig);
            rig.press(Qt::Key_N, Qt::ControlModifier);
            QCOMPARE(outOfReach(pad).join(", "), "");
            pad.tap(east);
        }
        rig.press(Qt::Key_N, Qt::ControlModifier);
        rig.click("Library and editor…");
        QCOMPARE(outOfReach(pad).join(", "), "");
        pad.tap(east);
        QVERIFY(rig.find<GameView>());
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6,
                                   Qt::Key_F1, Qt::Key_Comma}) {
            rig.press(page, page == Qt::Key_F1 ? Qt::NoModifier : Qt::ControlModifier);
            QCOMPARE(outOfReach(pad).join(", "), "");
            pad.tap(east);
        }
    }
};

} // namespace quartet::testing

QTEST_MAIN(quartet::testing::GamepadTest)
#include "gamepad_test.moc"
