#pragma once

#include "common/ui/frame.h"
#include "common/ui/painting.h"
#include "games/fish/ui/effects.h"
#include "games/fish/ui/reef_art.h"
#include "games/fish/ui/swimmer.h"

namespace quartet::fish {

/// Draws a game of Fish, for the board and for its card on Home.
class Scene {
public:
    /// `subject` is the part of the world that must be in the picture.
    explicit Scene(const Game& game, const QRectF& subject = wholeWorld);

    /// To be called after each of the game's steps.
    void follow(const Game& game);
    /// Forgets all that it has followed.
    void rewind(const Game& game);

    /// `size` is in device pixels.
    void paint(QPainter& painter, QSize size, const Game& game, const Frame& frame);

private:
    struct Scenery {
        QPixmap water;
        QPixmap sand;
        ReefArt reef;
    };

    void paintFamily(QPainter& painter, const Game& game, const Frame& frame) const;

    QRectF subject_;
    Swimmer mother_;
    Swimmer baby_;
    Effects effects_;
    Cached<QSize, Scenery> scenery_;
};

} // namespace quartet::fish
