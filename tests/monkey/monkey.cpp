#include "tests/monkey/monkey.h"

#include "games/catalogue.h"
#include "tests/support/files.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QWindow>

namespace quartet::testing {
namespace {

constexpr std::array steeringKeys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left,
                                  Qt::Key_W,  Qt::Key_D,     Qt::Key_S,    Qt::Key_A};
constexpr std::array otherKeys{Qt::Key_Return, Qt::Key_Space,     Qt::Key_Escape, Qt::Key_Tab,
                               Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Home,   Qt::Key_End,
                               Qt::Key_PageUp, Qt::Key_PageDown,  Qt::Key_Plus,   Qt::Key_Minus,
                               Qt::Key_Menu,   Qt::Key_F1,        Qt::Key_Left,   Qt::Key_Down};

QString describe(const QObject& thing) {
    return QString("%1 '%2'").arg(thing.metaObject()->className(),
                                  thing.property("text").toString().left(20));
}

bool isControl(const QWidget& widget) {
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget.parentWidget());
    return widget.focusPolicy() != Qt::NoFocus || widget.inherits("QAbstractButton") ||
           widget.inherits("QAbstractSlider") || (area != nullptr && area->viewport() == &widget);
}

void collectControls(const QWidget& parent, QList<QWidget*>& controls) {
    for (QObject* child : parent.children()) {
        auto* widget = qobject_cast<QWidget*>(child);
        if (widget != nullptr && widget->isVisible() && widget->isEnabled() &&
            !widget->isWindow()) {
            if (isControl(*widget)) {
                controls << widget;
            }
            collectControls(*widget, controls);
        }
    }
}

} // namespace

Monkey::Monkey(WindowRig& rig, Cage& cage, std::uint64_t seed)
    : rig_(rig), cage_(cage), random_(seed), launches_(random_.below(1000)) {}

QString Monkey::act() {
    QString deed;
    if (auto* picker = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
        deed = answer(*picker);
    } else if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        deed = actInMenu(*menu);
    } else if (&front() != &rig_.window() && random_.chance(0.1)) {
        // Or else the dialogs with many controls would take most of the events.
        deed = press(random_.chance(0.5) ? Qt::Key_Return : Qt::Key_Escape);
    } else {
        deed = actInWindow();
    }
    // Sometimes the next event comes before the window has had time for this one.
    if (random_.chance(0.6)) {
        const auto moment = 1ms * (1 + random_.below(200));
        rig_.wait(moment, 100ms);
    }
    if (!rig_.window().isVisible() || random_.chance(0.001)) {
        rig_.reopen();
    }
    return deed;
}

QString Monkey::actInWindow() {
    struct Habit {
        int percent;
        QString (Monkey::*deed)();
    };
    static constexpr std::array<Habit, 14> habits{{{36, &Monkey::click},
                                                   {20, &Monkey::steer},
                                                   {14, &Monkey::pressAnyKey},
                                                   {6, &Monkey::pressShortcut},
                                                   {5, &Monkey::drag},
                                                   {4, &Monkey::typeText},
                                                   {3, &Monkey::scroll},
                                                   {3, &Monkey::linger},
                                                   {3, &Monkey::openMenu},
                                                   {2, &Monkey::launchGame},
                                                   {1, &Monkey::resize},
                                                   {1, &Monkey::changeLooks},
                                                   {1, &Monkey::bringFile},
                                                   {1, &Monkey::switchAway}}};
    int draw = random_.below(100);
    const Habit& habit = *std::ranges::find_if(habits, [&](const Habit& candidate) {
        draw -= candidate.percent;
        return draw < 0;
    });
    return (this->*habit.deed)();
}

QString Monkey::actInMenu(QMenu& menu) {
    QList<QAction*> entries = menu.actions();
    entries.removeIf(
        [](const QAction* entry) { return entry->isSeparator() || !entry->isVisible(); });
    if (entries.isEmpty() || random_.chance(0.3)) {
        return pressAnyKey();
    }
    QAction* entry = leastTried(entries);
    QString deed = "pick " + describe(*entry);
    menu.setActiveAction(entry);
    press(Qt::Key_Return);
    return deed;
}

QString Monkey::answer(QFileDialog& dialog) {
    if (random_.chance(0.2)) {
        dialog.reject();
        return "cancel the file dialog";
    }
    const QString path = cage_.answerTo(dialog);
    // Straight into the field: typing would need the focus, and could land anywhere without it.
    dialog.findChild<QObject*>("fileNameEdit")->setProperty("text", path);
    static_cast<QDialog&>(dialog).accept();
    return "choose " + path;
}

QString Monkey::click() {
    const QWidget& control = chooseControl();
    QString deed = "click " + describe(control);
    const QPointer<QWindow> window = front().windowHandle();
    const QPoint point = pointIn(control);
    const Qt::MouseButton button = random_.chance(0.9) ? Qt::LeftButton : Qt::RightButton;
    if (random_.chance(0.1)) {
        QTest::mouseDClick(window, button, {}, point);
    } else {
        QTest::mouseClick(window, button, {}, point);
    }
    return deed;
}

QString Monkey::drag() {
    const QWidget& control = chooseControl();
    QString deed = "drag over " + describe(control);
    const QPointer<QWindow> window = front().windowHandle();
    const std::array path{pointIn(control), pointIn(control), pointIn(front())};
    const auto button = oneOf(
        random_, std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    QTest::mousePress(window, button, {}, path.front());
    for (const QPoint point : path) {
        if (!window.isNull()) {
            QTest::mouseMove(window, point);
        }
    }
    QTest::mouseRelease(window.isNull() ? front().windowHandle() : window.get(), button, {},
                        path.back());
    return deed;
}

QString Monkey::scroll() {
    QWidget& control = chooseControl();
    QString deed = "scroll " + describe(control);
    const QPoint point = control.rect().center();
    const QPoint turn(0, 120 * (random_.below(7) - 3));
    QWheelEvent wheel(point, control.mapToGlobal(point), {}, turn, {},
                      random_.chance(0.3) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(&control, &wheel);
    return deed;
}

QString Monkey::pressAnyKey() {
    const auto printable = static_cast<Qt::Key>(
        random_.chance(0.8) ? Qt::Key_A + random_.below(26) : Qt::Key_0 + random_.below(10));
    const Qt::Key key = random_.chance(0.6) ? oneOf(random_, otherKeys) : printable;
    const auto modifier =
        oneOf(random_, std::array{Qt::ControlModifier, Qt::ShiftModifier, Qt::AltModifier});
    return press(QKeyCombination(random_.chance(0.2) ? modifier : Qt::NoModifier, key));
}

QString Monkey::steer() {
    const Qt::Key key = oneOf(random_, steeringKeys);
    if (random_.chance(0.8)) {
        return press(key);
    }
    if (random_.chance(0.5)) {
        rig_.hold(key);
    } else {
        rig_.repeat(key);
    }
    return "hold " + QKeySequence(key).toString();
}

QString Monkey::pressShortcut() {
    QList<QAction*> actions = front().findChildren<QAction*>();
    actions.removeIf([](const QAction* action) { return action->shortcut().isEmpty(); });
    return actions.isEmpty() ? click() : press(leastTried(actions)->shortcut()[0]);
}

QString Monkey::typeText() {
    const QWidget* field = QApplication::focusWidget();
    if (field == nullptr || !field->testAttribute(Qt::WA_InputMethodEnabled)) {
        return steer();
    }
    const QString text =
        oneOf(random_, QStringList{"Ada", "7", " ", "小明", "<b>&amp;", "%1 %s %n", "'; --",
                                   "#@$.#", "🐍", "../..", QString(300, 'W')});
    WindowRig::type(text);
    return "type " + text.left(20);
}

QString Monkey::openMenu() {
    if (&front() != &rig_.window()) {
        return click();
    }
    const QMenuBar* bar = rig_.window().menuBar();
    // The first menu holds the actions of whatever page is in front.
    QAction* title = random_.chance(0.6) ? bar->actions().first() : oneOf(random_, bar->actions());
    QTest::mouseClick(front().windowHandle(), Qt::LeftButton, {},
                      bar->mapTo(&front(), bar->actionGeometry(title).center()));
    return "open " + describe(*title);
}

QString Monkey::resize() {
    // Mostly small, which is cheap to paint.
    const int range = random_.chance(0.05) ? 1200 : 100;
    const int width = 760 + random_.below(range);
    const int height = 560 + random_.below(range);
    rig_.window().resize(width, height);
    return QString("resize to %1 x %2").arg(width).arg(height);
}

QString Monkey::changeLooks() {
    if (random_.chance(0.5)) {
        rig_.preferences().setTheme(
            oneOf(random_, std::array{ThemeChoice::System, ThemeChoice::Dark, ThemeChoice::Light}));
        return "change the theme";
    }
    rig_.preferences().setLanguage(oneOf(random_, Appearance::languages()));
    return "change the language";
}

QString Monkey::bringFile() {
    const QString path = cage_.anyFile();
    auto data = std::make_unique<QMimeData>();
    if (random_.chance(0.5)) {
        data->setUrls({QUrl::fromLocalFile(path)});
    } else {
        data->setText(contentsOf(path));
    }
    QGuiApplication::clipboard()->setMimeData(data.release());
    press(Qt::CTRL | Qt::Key_V);
    return "paste " + path;
}

/// Goes through every mode in turn, as --game and --mode would, and gets the game going.
QString Monkey::launchGame() {
    if (&front() != &rig_.window() || random_.chance(0.5)) {
        return click();
    }
    std::vector<Category> categories;
    for (const GameRules& rules : allRules()) {
        for (const auto& [name, variant] : rules.variants()) {
            categories.push_back(variant);
        }
    }
    Category category = categories.at(static_cast<std::size_t>(++launches_) % categories.size());
    category.difficulty = random_.chance(0.8) ? Difficulty::Easy : oneOf(random_, allDifficulties);
    rig_.play(Setup{category});
    steer();
    linger();
    return QString::fromStdString("launch " + category.game + ' ' + category.mode);
}

QString Monkey::linger() {
    rig_.wait(100ms * (1 + random_.below(40)), 100ms);
    return "wait";
}

QString Monkey::switchAway() {
    QWindow other;
    other.show();
    other.requestActivate();
    QCoreApplication::processEvents();
    rig_.settle();
    return "switch to another window";
}

QWidget& Monkey::front() {
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? *dialog : rig_.window();
}

QString Monkey::press(QKeyCombination key) {
    // An earlier part of this deed may have opened one.
    if (qobject_cast<QFileDialog*>(&front()) == nullptr) {
        // Not keyClick(), which goes on sending to a window that a modifier's own event has closed.
        const char letter = QTest::keyToAscii(key.key());
        const QString text = letter == 0 ? QString() : QString(QLatin1Char(letter));
        const QPointer<QWindow> window = front().windowHandle();
        for (const bool isDown : {true, false}) {
            if (!window.isNull()) {
                QTest::simulateEvent(window, isDown, key.key(), key.keyboardModifiers(), text,
                                     false);
            }
        }
    }
    return "press " + QKeySequence(key).toString();
}

QWidget& Monkey::chooseControl() {
    QList<QWidget*> controls;
    collectControls(front(), controls);
    return controls.isEmpty() ? front() : *leastTried(controls);
}

/// In the frontmost window, and inside it. Never its corner, which QTest takes for the middle.
QPoint Monkey::pointIn(const QWidget& widget) {
    const int x = random_.below(std::max(1, widget.width()));
    const int y = random_.below(std::max(1, widget.height()));
    const QPoint point = widget.mapTo(&front(), QPoint(x, y));
    return {std::clamp(point.x(), 1, front().width() - 1),
            std::clamp(point.y(), 1, front().height() - 1)};
}

template <typename Thing>
Thing* Monkey::leastTried(const QList<Thing*>& things) {
    const std::array drawn{oneOf(random_, things), oneOf(random_, things)};
    Thing* chosen = std::ranges::min(
        drawn, {}, [this](const Thing* thing) { return tries_.value(describe(*thing)); });
    ++tries_[describe(*chosen)];
    return chosen;
}

} // namespace quartet::testing
