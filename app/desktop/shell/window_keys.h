#pragma once

#include "common/ui/play/game_module.h"

namespace quartet {

/// The action that leads to a page on the top bar.
QString actionIdOf(const PageEntry& page);

/// Every action there is, in the player's language: play's, the window's, the pages', each game's.
/// Of two that share a key, the earlier gets it.
QList<KeyGroup> allKeyGroups(const GameModules& games, const QList<PageEntry>& pages);

} // namespace quartet
