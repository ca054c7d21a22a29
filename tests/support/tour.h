#pragma once

#include "tests/support/window_rig.h"

namespace quartet::testing {

/// Returns what is wrong with the window or dialog in front.
using Inspection = std::function<QStringList(WindowRig& rig, QWidget& front)>;

struct TourSetting {
    const char* language = "en";
    QSize window{1100, 760};
    ThemeChoice theme = ThemeChoice::Light;
};

/// Visits every page and dialog, prints what is wrong with each, and returns how many faults there
/// were. With QUARTET_PICTURES naming a folder, it leaves a picture of each.
int tour(Inspection inspect, const TourSetting& setting = {});

/// An inspection for what is cut off, or does not fit the screen with a title bar.
QStringList faultsOfLayout(WindowRig& rig, QWidget& front);

QString describe(const QWidget* widget);
QWidgetList visibleIn(const QWidget& front);
QRect placeOf(const QWidget* widget);

} // namespace quartet::testing
