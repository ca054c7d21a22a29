#pragma once

#include <QtGlobal>

#include <array>

namespace quartet::sokoban {

/// The titles and tips in the bundled level file, repeated where lupdate finds them.
inline constexpr std::array levelTexts{
    QT_TRANSLATE_NOOP("Levels", "First Push"),
    QT_TRANSLATE_NOOP("Levels", "Walk into a crate to push it onto the goal."),
    QT_TRANSLATE_NOOP("Levels", "Roundabout"),
    QT_TRANSLATE_NOOP("Levels", "Walk round a crate to push it from the other side."),
    QT_TRANSLATE_NOOP("Levels", "Stop Short"),
    QT_TRANSLATE_NOOP("Levels", "Stop in time: corners and walls can trap a crate."),
    QT_TRANSLATE_NOOP("Levels", "Bottleneck"),
    QT_TRANSLATE_NOOP("Levels", "Fill the far goal first, or you will block the way."),
    QT_TRANSLATE_NOOP("Levels", "Elbow Room"),
    QT_TRANSLATE_NOOP("Levels", "Push a crate away from its goal first to make room."),
    QT_TRANSLATE_NOOP("Levels", "Doorstop"),
    QT_TRANSLATE_NOOP("Levels", "A crate that is on a goal may have to move off it."),
    QT_TRANSLATE_NOOP("Levels", "Three Abreast"),
    QT_TRANSLATE_NOOP("Levels", "Carousel"),
    QT_TRANSLATE_NOOP("Levels", "Side Door"),
    QT_TRANSLATE_NOOP("Levels", "Pinwheel"),
    QT_TRANSLATE_NOOP("Levels", "Snug Corner"),
    QT_TRANSLATE_NOOP("Levels", "Workbench"),
    QT_TRANSLATE_NOOP("Levels", "Windmill"),
    QT_TRANSLATE_NOOP("Levels", "Lantern"),
    QT_TRANSLATE_NOOP("Levels", "Back Room"),
    QT_TRANSLATE_NOOP("Levels", "Long Shelf"),
    QT_TRANSLATE_NOOP("Levels", "Staircase"),
    QT_TRANSLATE_NOOP("Levels", "The Vault"),
};

} // namespace quartet::sokoban
