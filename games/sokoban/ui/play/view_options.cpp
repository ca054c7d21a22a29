#include "games/sokoban/ui/play/view_options.h"

#include "games/sokoban/ui/keys.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace quartet::sokoban {
namespace {

constexpr const char* speedKey = "sokoban/speed";
constexpr const char* turnedBoardKey = "sokoban/turned-board";
constexpr const char* orientationKey = "sokoban/orientation";

Speed speedFor(int number) {
    return static_cast<Speed>(std::clamp(number, 0, static_cast<int>(Speed::Instant)));
}

} // namespace

ViewOptions::ViewOptions(View& view, QSettings& settings, QWidget& holder)
    : view_(view), settings_(settings) {
    const auto bind = [&](QAction& action, const QString& id, const auto& respond) {
        Keys::bind(action, id, view.keyMap(), holder);
        action.setAutoRepeat(false);
        connect(&action, &QAction::triggered, this, respond);
    };
    // An aid is on or off in the settings under its action's id.
    const auto bindAid = [&](QAction& action, const QString& id, bool usual) {
        action.setCheckable(true);
        action.setChecked(settings_.value(id, usual).toBool());
        bind(action, id, [this, id](bool isOn) {
            settings_.setValue(id, isOn);
            applyAids();
        });
    };
    bindAid(deadSquares_, "sokoban/dead-squares", View::Aids{}.marksDeadSquares);
    bindAid(warnings_, "sokoban/warnings", View::Aids{}.warns);
    bind(turn_, "sokoban/turn", [this] { orient({.turns = 1}); });
    bind(mirror_, "sokoban/mirror", [this] { orient({.isMirrored = true}); });
    bind(slower_, "sokoban/slower", [this] { setSpeed(static_cast<int>(view_.speed()) - 1); });
    bind(faster_, "sokoban/faster", [this] { setSpeed(static_cast<int>(view_.speed()) + 1); });

    applyAids();
    view.setSpeed(speedFor(settings.value(speedKey, static_cast<int>(Speed::Normal)).toInt()));
    if (settings.value(turnedBoardKey).toString().toStdString() == view.game().level().key()) {
        view.orient(Orientation::fromNumber(
            std::clamp(settings.value(orientationKey).toInt(), 0, Orientation::count - 1)));
    }
}

QString ViewOptions::nameOf(Speed speed) {
    return QStringList{tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")}.at(
        static_cast<int>(speed));
}

void ViewOptions::fill(QMenu& menu) {
    menu.addActions({&turn_, &mirror_});
    QMenu* speeds = menu.addMenu(tr("Speed of moves"));
    auto* group = new QActionGroup(speeds);
    for (const Speed speed : {Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant}) {
        QAction* entry = speeds->addAction(nameOf(speed), this,
                                           [this, speed] { setSpeed(static_cast<int>(speed)); });
        group->addAction(entry)->setCheckable(true);
        entry->setChecked(speed == view_.speed());
    }
    speeds->addSeparator();
    speeds->addActions({&slower_, &faster_});
    menu.addSeparator();
    menu.addActions({&deadSquares_, &warnings_});
}

void ViewOptions::applyAids() {
    view_.setAids({deadSquares_.isChecked(), warnings_.isChecked()});
}

void ViewOptions::setSpeed(int number) {
    view_.setSpeed(speedFor(number));
    settings_.setValue(speedKey, static_cast<int>(view_.speed()));
    view_.announce(tr("Speed of moves: %1").arg(nameOf(view_.speed())));
}

void ViewOptions::orient(Orientation change) {
    view_.orient(view_.orientation().then(change));
    settings_.setValue(turnedBoardKey, QString::fromStdString(view_.game().level().key()));
    settings_.setValue(orientationKey, view_.orientation().number());
}

} // namespace quartet::sokoban
