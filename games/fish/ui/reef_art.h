#pragma once

#include "games/fish/rules/reef.h"
#include "games/fish/ui/camera.h"

#include <QPainter>

namespace quartet::fish {

/// Paints anemones and fruit for one camera, in device pixels.
class ReefArt {
public:
    ReefArt(const Reef& reef, const Camera& camera);

    void paintAnemones(QPainter& painter, double seconds) const;
    /// `lag` is how many seconds the picture is behind the reef's last step.
    void paintFruit(QPainter& painter, const Reef& reef, double seconds, double lag) const;

private:
    struct Stalk {
        Anemone anemone;
        bool isInFront = false;
    };

    void paintStalk(QPainter& painter, const Stalk& stalk, double seconds) const;
    void paintSpriteAt(QPainter& painter, const QPixmap& sprite, Point place, double scale) const;

    Camera camera_;
    /// The back row first.
    std::vector<Stalk> stalks_;
    QPixmap backBulb_;
    QPixmap frontBulb_;
    QPixmap berry_;
    QPixmap star_;
};

} // namespace quartet::fish
