#pragma once

#include "tests/monkey/cage.h"
#include "tests/support/window_rig.h"

#include <QHash>

class QMenu;

namespace quartet::testing {

/// Uses the window at random. It prefers what it has tried least, so that it gets everywhere.
class Monkey {
public:
    Monkey(WindowRig& rig, Cage& cage, std::uint64_t seed);

    /// Sends one event, lets a moment pass, and says what the event was.
    QString act();

private:
    QString actInWindow();
    QString actInMenu(QMenu& menu);
    QString answer(QFileDialog& dialog);

    QString click();
    QString drag();
    QString scroll();
    QString pressAnyKey();
    QString steer();
    QString pressShortcut();
    QString typeText();
    QString openMenu();
    QString resize();
    QString changeLooks();
    QString bringFile();
    QString launchGame();
    QString linger();
    QString switchAway();

    QWidget& front();
    QString press(QKeyCombination key);
    /// What a player could point at in the frontmost window, or else that window.
    QWidget& chooseControl();
    QPoint pointIn(const QWidget& widget);
    template <typename Thing>
    Thing* leastTried(const QList<Thing*>& things);

    WindowRig& rig_;
    Cage& cage_;
    Random random_;
    QHash<QString, int> tries_;
    int launches_;
};

} // namespace quartet::testing
