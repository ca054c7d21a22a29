#pragma once

#include "common/ui/play/game_parts.h"
#include "games/sokoban/levels/collections.h"

namespace quartet::sokoban {

class Series;

namespace editor {
struct LeftDraft;
}

/// What Sokoban's pages work with, and how they lead to one another.
struct SokobanContext {
    const GameModule& game;
    const FileHandler& files;
    Collections& collections;
    Series& series;
    AppServices services;

    void play(const Place& place) const;
    void browse(const Place& place) const;
    /// Saving replaces the level at `place`, if that is in one of the player's own collections.
    void edit(const Entry& level, const std::optional<Place>& place) const;
    void resume(const editor::LeftDraft& left) const;
    /// Shows a collection that has just been imported, or plays it if it is a single level.
    void present(const QString& shelf) const;
};

} // namespace quartet::sokoban
