#include "tests/support/window_rig.h"

#include "app/desktop/home/game_card.h"
#include "app/desktop/play/play_page.h"
#include "common/ui/widgets/progress_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>

namespace quartet::testing {

WindowRig::Running::Running(const DataFolder& folder, const GameModules& games, Clock clock,
                            const QDate& today)
    : store(folder, suiteSchema()), preferences(folder.settingsFile()),
      appearance(preferences.theme(), preferences.language()),
      window({games, store, preferences, std::move(clock), seed, [&today] { return today; }},
             appearance) {}

WindowRig::StrayWindowGuard::StrayWindowGuard() {
    QCoreApplication::instance()->installEventFilter(this);
}

bool WindowRig::StrayWindowGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show) {
        const auto* widget = qobject_cast<QWidget*>(watched);
        if (widget != nullptr && widget->windowType() == Qt::Window &&
            qobject_cast<const MainWindow*>(widget) == nullptr) {
            qFatal("a %s is shown as a window of its own", widget->metaObject()->className());
        }
    }
    return false;
}

WindowRig::WindowRig(const QString& folder, GameModules games)
    : folder_{folder.isEmpty() ? scratch_.path() : folder}, games_(std::move(games)) {
    qputenv("QUARTET_NETWORK", "loopback");
    reopen();
}

void WindowRig::reopen() {
    if (running_) {
        window().close();
        running_.reset();
    }
    running_ = std::make_unique<Running>(folder_, games_, [this] { return now_; }, today_);
    window().show();
    settle();
}

const GameModule& WindowRig::module(std::string_view game) const {
    return **std::ranges::find(games_, game, [](const auto& module) { return module->rules().id; });
}

void WindowRig::play(std::string_view game, const std::function<void(Category&)>& adjust) {
    Category category = module(game).rules().defaultCategory();
    if (adjust) {
        adjust(category);
    }
    window().play(module(game), {category});
    settle();
}

void WindowRig::play(const Setup& wanted) {
    window().play(module(wanted.category.game), wanted);
    settle();
}

void WindowRig::play(const Replay& saved) {
    const std::string& game = saved.setup.category.game;
    TestSaves(store(), module(game).rules()).save(saved);
    triggerMenuEntry("Home");
    click("Continue", window().findChild<GameCard*>(QString::fromStdString(game)));
}

PlayController& WindowRig::controller() {
    return get<PlayPage>().controller();
}

void WindowRig::wait(Duration time, Duration frame) {
    for (const Duration end = now_ + time; now_ < end;) {
        now_ = std::min(end, now_ + frame);
        for (QTimer* timer : window().findChildren<QTimer*>()) {
            if (timer->isActive()) {
                QTimerEvent timeout(timer->timerId());
                QCoreApplication::sendEvent(timer, &timeout);
            }
        }
    }
    settle();
}

void WindowRig::waitForResult() {
    wait(PlayController::endingLength);
    wait(ScoreDialog::inputGuard);
}

int WindowRig::runningTimers() {
    return static_cast<int>(
        std::ranges::count_if(window().findChildren<QTimer*>(), &QTimer::isActive));
}

QWidget& WindowRig::front() {
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? *dialog : window();
}

void WindowRig::settle() {
    for (int round = 0; round < 2; ++round) {
        if (!front().isActiveWindow()) {
            front().activateWindow();
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (sitsOutProgress_) {
            QVERIFY(QTest::qWaitFor([this] { return find<ProgressDialog>() == nullptr; }, 120'000));
        }
    }
}

void WindowRig::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(front().windowHandle(), key, modifiers);
    settle();
}

void WindowRig::press(Direction direction) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    press(arrows.at(static_cast<std::size_t>(direction)));
}

void WindowRig::type(const QString& text) {
    QInputMethodEvent event;
    event.setCommitString(text);
    QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
}

void WindowRig::hold(Qt::Key key) {
    QTest::keyPress(front().windowHandle(), key);
}

void WindowRig::release(Qt::Key key) {
    QTest::keyRelease(front().windowHandle(), key);
}

void WindowRig::repeat(Qt::Key key) {
    for (const auto type : {QEvent::KeyRelease, QEvent::KeyPress}) {
        QKeyEvent event(type, key, {}, {}, true);
        QCoreApplication::sendEvent(front().windowHandle(), &event);
    }
}

void WindowRig::pressNative(int key, quint32 scanCode, const QString& text,
                            Qt::KeyboardModifiers modifiers) {
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, modifiers, scanCode, scanCode, 1, text);
        QCoreApplication::sendEvent(front().windowHandle(), &event);
    }
}

QAbstractButton& WindowRig::button(const QString& text, QWidget* within) {
    for (auto* candidate :
         (within != nullptr ? *within : front()).findChildren<QAbstractButton*>()) {
        if (candidate->isVisible() && candidate->text() == text) {
            return *candidate;
        }
    }
    qFatal("no button '%s' is on screen", qPrintable(text));
}

void WindowRig::click(const QString& text, QWidget* within) {
    const QAbstractButton& target = button(text, within);
    QTest::mouseClick(front().windowHandle(), Qt::LeftButton, {},
                      target.mapTo(&front(), target.rect().center()));
    settle();
}

void WindowRig::pointAt(QWidget& widget, QPoint position) {
    QTest::mouseMove(window().windowHandle(), widget.mapTo(&window(), position));
}

void WindowRig::triggerMenuEntry(const QString& text) {
    for (const QMenu* menu : window().findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text() == text) {
                action->trigger();
                settle();
                return;
            }
        }
    }
    qFatal("no menu has an entry '%s'", qPrintable(text));
}

void WindowRig::pick(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr) {
        qFatal("no menu is open");
    }
    for (QAction* action : menu->actions()) {
        if (action->text().startsWith(text) && action->isEnabled()) {
            const QMenu* submenu = action->menu();
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            // A submenu opens after a moment.
            QVERIFY(QTest::qWaitFor([&] { return submenu == nullptr || submenu->isVisible(); }));
            settle();
            return;
        }
    }
    qFatal("no open menu offers '%s'", qPrintable(text));
}

void WindowRig::choose(const QString& box, const QString& entry) {
    auto& choices = get<QComboBox>(box);
    choices.setFocus();
    press(Qt::Key_Home);
    for (int tried = 0; tried < choices.count() && choices.currentText() != entry; ++tried) {
        press(Qt::Key_Down);
    }
    QCOMPARE(choices.currentText(), entry);
}

void WindowRig::chooseFile(const QString& path) {
    get<QFileDialog>();
    press(Qt::Key_A, Qt::ControlModifier);
    type(path);
    press(Qt::Key_Return);
}

QStringList cellsIn(const QAbstractItemView& view, int column) {
    QStringList cells;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        cells << view.model()->index(row, column).data().toString();
    }
    return cells;
}

QString WindowRig::texts() {
    QString all;
    for (const QLabel* label : front().findChildren<QLabel*>()) {
        all += label->isVisible() ? label->text() + '\n' : QString();
    }
    return all;
}

} // namespace quartet::testing
