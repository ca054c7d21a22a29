#pragma once

#include "app/desktop/shell/main_window.h"
#include "common/ui/play/game_view.h"
#include "common/ui/play/play_controller.h"
#include "common/ui/play/preferences.h"
#include "games/ui_catalogue.h"
#include "tests/support/stores.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QTemporaryDir>

namespace quartet::testing {

using namespace std::chrono_literals;

/// The real window on an empty data folder, with a clock that only wait() moves.
class WindowRig {
public:
    static constexpr std::uint64_t seed = 7;

    /// Without a folder, it makes a temporary one.
    explicit WindowRig(const QString& folder = {}, GameModules games = allModules());

    /// Closes the window and everything behind it, and starts again on the same folder.
    void reopen();

    MainWindow& window() { return running_->window; }
    Store& store() { return running_->store; }
    Preferences& preferences() { return running_->preferences; }
    const GameModule& module(std::string_view game) const;

    /// Goes straight to a board, as --game does.
    void play(std::string_view game, const std::function<void(Category&)>& adjust = {});
    void play(const Setup& wanted);
    void play(const Replay& saved);

    /// The first visible one of its kind that has this accessible name, if one is given; or null.
    template <typename Widget>
    Widget* find(const QString& name = {}) {
        const auto all = window().findChildren<Widget*>();
        const auto shown = std::ranges::find_if(all, [&](const Widget* widget) {
            return widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name);
        });
        return shown == all.end() ? nullptr : *shown;
    }

    /// The same, but it must be there.
    template <typename Widget>
    Widget& get(const QString& name = {}) {
        auto* widget = find<Widget>(name);
        if (widget == nullptr) {
            qFatal("no %s is on screen", Widget::staticMetaObject.className());
        }
        return *widget;
    }

    PlayController& controller();
    Phase phase() { return controller().phase(); }
    int steps() { return controller().session().steps(); }
    /// The game in play, so far.
    Replay replay() { return controller().session().replay(); }

    /// Lets time pass a frame at a time, firing the timers that are running.
    void wait(Duration time, Duration frame = 10ms);
    void waitForResult();
    void setToday(QDate today) { today_ = today; }
    int runningTimers();

    /// These go through the window that has the focus, as a keyboard's would.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// In any script, as an input method would.
    static void type(const QString& text);
    void hold(Qt::Key key);
    void release(Qt::Key key);
    void repeat(Qt::Key key);
    void press(Direction direction);
    /// With the scan code and text that a real keyboard adds.
    void pressNative(int key, quint32 scanCode, const QString& text,
                     Qt::KeyboardModifiers modifiers = {});

    /// The visible button with this text, in the frontmost window.
    QAbstractButton& button(const QString& text, QWidget* within = nullptr);
    void click(const QString& text, QWidget* within = nullptr);
    void pointAt(QWidget& widget, QPoint position);
    void triggerMenuEntry(const QString& text);
    /// Clicks the entry that starts with `text` in the menu that has popped up.
    void pick(const QString& text);
    /// Goes to an entry of a combo box by its keys.
    void choose(const QString& box, const QString& entry);
    /// Types into the file dialog that is open, and accepts it.
    void chooseFile(const QString& path);
    /// All visible labels of the frontmost window, a line each.
    QString texts();

    /// Delivers pending events, and hands out the focus as a window manager would.
    /// It also waits for whatever a progress dialog stands for, unless told not to.
    void settle();
    void sitOutProgress(bool waits) { sitsOutProgress_ = waits; }

private:
    struct Running {
        Running(const DataFolder& folder, const GameModules& games, Clock clock,
                const QDate& today);

        Store store;
        Preferences preferences;
        Appearance appearance;
        MainWindow window;
    };

    /// A widget that is shown before it has a parent flashes up as a window, and takes the focus.
    class StrayWindowGuard : public QObject {
    public:
        StrayWindowGuard();
        bool eventFilter(QObject* watched, QEvent* event) override;
    };

    QWidget& front();

    StrayWindowGuard guard_;
    QTemporaryDir scratch_;
    DataFolder folder_;
    GameModules games_;
    Duration now_{};
    bool sitsOutProgress_ = true;
    QDate today_{2030, 1, 7};
    std::unique_ptr<Running> running_;
};

QStringList cellsIn(const QAbstractItemView& view, int column);

} // namespace quartet::testing
