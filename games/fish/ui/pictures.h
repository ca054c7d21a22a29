#pragma once

#include "common/ui/play/game_module.h"
#include "games/fish/rules/rules.h"

// Posed moments, painted by the game's own scene. A Picture keeps one once it is painted.
// Each suits any shape from square to twice as wide.
namespace quartet::fish::pictures {

/// Of Journey, Together or Calm on that reef, or of Classic.
PaintPicture ofMode(std::string_view mode, ReefKind reef = ReefKind::Coral);
PaintPicture ofCalmForTwo(ReefKind reef = ReefKind::Coral);
PaintPicture ofReef(ReefKind reef);
/// Its water, and what it brings.
PaintPicture ofTide(TidePlace place);

PaintPicture ofFeeding();
PaintPicture ofFullLoad();
PaintPicture ofTreats();
PaintPicture ofGifts();
PaintPicture ofStars();

} // namespace quartet::fish::pictures
