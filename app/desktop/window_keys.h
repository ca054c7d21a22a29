#pragma once

#include "common/ui/game_module.h"

namespace quartet {

/// The action that leads to a page on the top bar.
QString actionIdOf(const PageEntry& page);

/// Every action there is, in the player's language: play's, the window's, each game's, the
/// viewer's.
QList<KeyGroup> allKeyGroups(const GameModules& games, const QList<PageEntry>& pages);

} // namespace quartet
