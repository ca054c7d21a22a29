#pragma once

#include "common/ui/play/frame.h"
#include "games/fish/art/darkness.h"
#include "games/fish/art/family.h"
#include "games/fish/art/ghost.h"
#include "games/fish/art/scenery.h"

#include <map>

namespace quartet::fish {

/// As opposed to a single tide, or the game of the day.
inline bool isWholeJourney(const Sight& sight) {
    return sight.lastTide - sight.firstTide + 1 == tidesToRaise;
}

/// Draws a game of Fish: for the board, for its card on Home, and for the pictures in its help.
class Scene {
public:
    /// It shows the whole world with the gauges or, given `closeUp`, only that part.
    Scene(Reef reef, Sight sight, std::optional<QRectF> closeUp = {});

    /// To be called after each of the game's steps.
    void follow(Sight sight);
    /// To be called with the start of a game to race, and after each of its steps.
    void followGhost(const Sight& ghost);
    /// Forgets all that it has followed.
    void rewind(Sight sight);

    const Sight& sight() const { return sight_; }
    Camera cameraFor(QSizeF size) const;

    /// `size` is in device pixels. The player's eye is drawn to `focus`, if there is one.
    void paint(QPainter& painter, QSize size, const Frame& frame, std::optional<Point> focus = {});

private:
    void followHazards();
    Lighting lighting() const;
    void paintFruits(Canvas& canvas, const Moment& moment, double lag) const;
    void paintHazards(Canvas& canvas, const Frame& frame, double opacity) const;
    void paintInterlude(Canvas& canvas, const Moment& moment, double lag) const;

    /// Only its anemones are used. The fruit is in the sight.
    Reef reef_;
    std::optional<QRectF> closeUp_;
    Sight sight_;
    Family family_;
    /// By the hazard's id.
    std::map<int, Swimmer> hazards_;
    std::optional<Ghost> ghost_;
    Effects effects_;
    /// When the last tide was finished.
    std::optional<double> starredAt_;
    Darkness darkness_;
    std::optional<Scenery> scenery_;
    SpriteCache<SpriteKey> sprites_;
};

} // namespace quartet::fish
